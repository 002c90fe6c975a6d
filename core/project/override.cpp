#include "core/project/override.h"

#include <fmt/format.h>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/project/level_rules_json.h"
#include "core/project/method_change.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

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
        return failure("bad_argument", {}, fmt::format("\"{}\" sets nothing.", assignment),
                       "Write PATH=VALUE, as in size=[64,64].");
    const std::string_view text = assignment.substr(equals + 1);
    Json& rules = *find(document, levelPath(level));
    return setRule(rules, pathOfRule(std::string(assignment.substr(0, equals))), parseJson(text).value_or(Json(text)),
                   level);
}

}  // namespace oddfloor
