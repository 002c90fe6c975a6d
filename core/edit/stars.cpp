#include "core/edit/stars.h"

#include "core/base/json.h"
#include "core/project/level_rules.h"

namespace oddfloor {
namespace {

constexpr std::array kNoRules{"seed", "stars", "kept"};

Json rulesOf(const Json& document, const std::string& level) {
    const Json* found = find(document, levelPath(level));
    Json rules = found && found->is_object() ? *found : Json::object();
    for (const char* key : kNoRules) rules.erase(key);
    return rules;
}

}  // namespace

Json versionOf(const Json& document, const std::string& level) {
    Json version = Json::object();
    for (const auto& item : document.items())
        if (item.key() != "levels") version[item.key()] = item.value();
    setAt(version, levelPath(level), rulesOf(document, level));
    if (const Json* kept = find(document, levelPath(level) / "kept")) setAt(version, levelPath(level) / "kept", *kept);
    return version;
}

void writeStar(Json& document, const std::string& level, const Star& star) {
    Json written = Json::object();
    if (!star.note.empty()) written["note"] = star.note;
    written["hash"] = star.hash;
    written["rules"] = rulesOf(document, level);
    setAt(document, starPath(level, star.seed), std::move(written));
}

void setStarNote(Json& document, const std::string& level, Seed seed, const std::string& note) {
    if (note.empty())
        eraseAt(document, starPath(level, seed) / "note");
    else
        setAt(document, starPath(level, seed) / "note", note);
}

void removeStar(Json& document, const std::string& level, Seed seed) {
    eraseAt(document, starPath(level, seed));
    if (keysAt(document, levelPath(level) / "stars").empty()) eraseAt(document, levelPath(level) / "stars");
}

bool hasOtherRules(const Json& document, const std::string& level, Seed seed) {
    const Json* rules = find(document, starPath(level, seed) / "rules");
    // Whatever the order of their keys.
    return rules && rules->is_object() && nlohmann::json(*rules) != nlohmann::json(rulesOf(document, level));
}

void restoreRules(Json& document, const std::string& level, Seed seed) {
    if (!hasOtherRules(document, level, seed)) return;
    Json restored = *find(document, starPath(level, seed) / "rules");
    for (const char* key : kNoRules)
        if (const Json* own = find(document, levelPath(level) / key)) restored[key] = *own;
    restored["seed"] = seed;
    setAt(document, levelPath(level), std::move(restored));
}

}  // namespace oddfloor
