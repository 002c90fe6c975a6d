#include <fmt/format.h>

#include "app/cli/commands.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/edit/merge.h"
#include "core/kit/assets/missing_assets.h"
#include "core/project/campaign_levels.h"
#include "core/project/project_file.h"
#include "core/project/project_json.h"
#include "core/project/reference.h"
#include "core/project/samples.h"
#include "core/project/schema.h"
#include "core/sweep/project_check.h"

namespace oddfloor::cli {

Status runNew(const Options& options, const Console& console) {
    const std::filesystem::path path = pathFromUtf8(options.project);
    const Result<void> written = takingTurnsAt(path, [&]() -> Result<void> {
        if (std::error_code unreadable; !options.force && std::filesystem::exists(path, unreadable))
            return failure("exists_already", {}, options.project + " exists already.",
                           "Choose another name, or pass --force.");
        return sampleText(options.sample.empty() ? sampleNames().front() : options.sample)
            .and_then([&](const std::string& text) { return writeFile(path, text); });
    });
    if (!written) return report(console, written.error(), kBadUsage);
    console.out << "Wrote " << options.project << '\n';
    return kDone;
}

Status runLevels(const Options& options, const Console& console) {
    const Result<Json> document = loadProject(pathFromUtf8(options.project));
    if (!document) return report(console, document.error(), kBadUsage);
    const Project project = readProject(*document);
    for (const std::string& name : project.levelNames()) console.out << name << '\n';
    report(console, project.problems);
    return hasErrors(project.problems) ? kFailed : kDone;
}

Status runCheck(const Options& options, const Console& console) {
    const Result<Json> document = loadProject(pathFromUtf8(options.project));
    if (!document) return report(console, document.error(), kBadUsage);
    const Project project = readProject(*document);
    Problems problems = checkWithCampaigns(*document, project);
    append(problems, checkAssets(project, {pathFromUtf8(options.project)}));
    report(console, problems);
    const auto errors = std::ranges::count(problems, Severity::Error, &Problem::severity);
    console.out << fmt::format("{} and {}: {}, {}\n", counted(std::ssize(project.templates), "template"),
                               counted(std::ssize(project.levels), "level"), counted(errors, "error"),
                               counted(std::ssize(problems) - errors, "warning"));
    return errors > 0 ? kFailed : kDone;
}

Status runMerge(const Options& options, const Console& console) {
    const std::filesystem::path path = pathFromUtf8(options.project);
    Status onFailure = kBadUsage;
    const Result<void> written = changeProject(path, [&](Json& document) -> Result<void> {
        const std::array others{loadProject(pathFromUtf8(options.base)), loadProject(pathFromUtf8(options.theirs))};
        for (const Result<Json>& version : others)
            if (!version) return tl::unexpected(version.error());
        Result<Json> merged = mergeProjects(*others[0], document, *others[1]);
        if (!merged) onFailure = kFailed;
        return std::move(merged).map([&](Json json) { document = std::move(json); });
    });
    return written ? kDone : report(console, written.error(), onFailure);
}

Status runSchema(const Options& /*options*/, const Console& console) {
    console.out << projectSchema();
    return kDone;
}

Status runReference(const Options& /*options*/, const Console& console) {
    console.out << rulesReference();
    return kDone;
}

}  // namespace oddfloor::cli
