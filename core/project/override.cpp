#include "core/project/override.h"

#include <fmt/format.h>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/edit/method_change.h"
#include "core/project/level_rules.h"

namespace oddfloor {
namespace {

/// A kind of room may have dots in its name, so the kinds that the level has are tried first.
JsonPath pathOfRule(const Json& level, std::string_view dotted) {
    for (const std::string& kind : keysAt(level, {"rooms"})) {
        const std::string prefix = "rooms." + kind + ".";
        if (dotted.starts_with(prefix) && dotted.find('.', prefix.size()) == std::string_view::npos)
            return JsonPath{"rooms"} / kind / dotted.substr(prefix.size());
    }
    return below({}, dotted);
}

}  // namespace

Result<void> setRule(Json& rules, const JsonPath& path, const Json& value, const std::string& level) {
    const Field& method = fieldNamed(levelFields(), "method");
    // Judged on its own, so that a fault elsewhere in the level is not blamed on it.
    Json alone{{"method", std::get<std::string>(valueIn(rules, method))}};
    setAt(alone, path, value);
    Problems problems;
    const LevelRules read = readLevelRules(level, alone, problems);
    if (!problems.empty()) return tl::unexpected(problems.front());
    if (path == JsonPath{"method"})
        setMethod(rules, read.method);
    else
        setAt(rules, path, value);
    return {};
}

Result<void> applyOverride(Json& document, const std::string& level, std::string_view assignment) {
    const size_t equals = assignment.find('=');
    if (equals == std::string_view::npos)
        return failure({}, fmt::format("\"{}\" sets nothing.", assignment), "Write PATH=VALUE, as in size=[64,64].");
    const std::string_view text = assignment.substr(equals + 1);
    Json& rules = *find(document, levelPath(level));
    return setRule(rules, pathOfRule(rules, assignment.substr(0, equals)), parseJson(text).value_or(Json(text)), level);
}

}  // namespace oddfloor
