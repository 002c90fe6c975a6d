#include "core/project/project_file.h"

#include <fmt/format.h>

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/project/project_json.h"
#include "core/project/references.h"
#include "core/rules/project.h"

namespace oddfloor {

Result<Json> parseProject(std::string_view text) {
    Result<Json> document = parseJson(text);
    if (!document) return document;
    const Json* format = find(*document, {"format"});
    if (!format || !decodeValue(fieldNamed(projectFields(), "format"), *format))
        return failure("wrong_format", {{"format"}}, "This is not an Oddfloor project.",
                       fmt::format(R"(A project begins with "format": "{}".)", kProjectFormat));
    if (const Json* version = find(*document, {"version"});
        version && version->is_number() && *version > kProjectVersion)
        return failure("newer_version", {{"version"}},
                       fmt::format("The project has format version {}, and this Oddfloor reads up to {}.",
                                   excerpt(*version), kProjectVersion),
                       "Open it with a newer Oddfloor.");
    respell(*document);
    return document;
}

Result<Json> loadProject(const std::filesystem::path& path) {
    return readFile(path).and_then(parseProject);
}

std::string formatProject(const Json& document, std::string_view before) {
    std::string text = formatJson(document);
    return before.find("\r\n") == std::string_view::npos ? text : joined(split(text, '\n'), "\r\n");
}

Result<void> saveProject(const std::filesystem::path& path, std::string text) {
    if (const Result<void> readable = checkJson(text); !readable)
        return failure("past_limit", {}, "Saved, the project could not be opened again. " + readable.error().message,
                       "Remove some of it, such as a kept level.");
    return writeFile(path, std::move(text));
}

Result<void> changeProject(const std::filesystem::path& path, const std::function<Result<void>(Json&)>& change) {
    return takingTurnsAt(path, [&] {
        const Result<std::string> text = readFile(path);
        return text.and_then(parseProject).and_then([&](Json document) {
            return checkWritable(path).and_then([&] { return change(document); }).and_then([&] {
                return saveProject(path, formatProject(document, *text));
            });
        });
    });
}

Result<std::string> chooseLevelName(const std::vector<std::string>& names, const std::optional<std::string>& wanted) {
    if (names.empty()) return failure("no_levels", {{"levels"}}, "The project has no level.", "Add one.");
    const std::string name = wanted.value_or(names.front());
    if (std::ranges::count(names, name) > 0) return name;
    return failure("unknown_name", {{"levels"}}, fmt::format("There is no level \"{}\".", name),
                   fmt::format("Did you mean \"{}\"?", nearest(name, names)));
}

}  // namespace oddfloor
