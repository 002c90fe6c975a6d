#include "core/edit/stars.h"

#include "core/base/json.h"
#include "core/rules/level_rules.h"

namespace oddfloor {
namespace {

constexpr std::array kNoRules{"seed", "stars", "kept"};

Json rulesOf(const Json& document, const std::string& level) {
    const Json* found = find(document, levelPath(level));
    Json rules = found && found->is_object() ? *found : Json::object();
    for (const char* key : kNoRules) rules.erase(key);
    return rules;
}

/// Each value that is no object, by its dotted path; the level's own rules go without the level's name.
std::map<std::string, Json> settingsOf(const Json& version) {
    std::map<std::string, Json> settings;
    std::vector<std::pair<std::string, const Json*>> pending{{"", &version}};
    while (!pending.empty()) {
        const auto [path, value] = pending.back();
        pending.pop_back();
        if (path == "levels.")
            pending.emplace_back("", &value->front());
        else if (!value->is_object() || path == "kept.")
            settings[path.substr(0, path.size() - 1)] = *value;
        else
            for (const auto& item : value->items()) pending.emplace_back(path + item.key() + '.', &item.value());
    }
    return settings;
}

}  // namespace

Json versionOf(const Json& document, const std::string& level) {
    Json version = Json::object();
    for (const auto& item : document.items())
        if (item.key() != "levels" && item.key() != "campaigns" && item.key() != "kits")
            version[item.key()] = item.value();
    setAt(version, levelPath(level), rulesOf(document, level));
    if (const Json* kept = find(document, levelPath(level) / "kept")) setAt(version, levelPath(level) / "kept", *kept);
    return version;
}

std::vector<std::string> changesBetween(const Json& before, const Json& after) {
    constexpr size_t kLongestShown = 24;
    std::map<std::string, std::array<Json, 2>> both;
    for (const auto& [path, value] : settingsOf(before)) both[path][0] = value;
    for (const auto& [path, value] : settingsOf(after)) both[path][1] = value;
    const auto shown = [](const Json& value) { return value.is_null() ? "default" : excerpt(value); };
    std::vector<std::string> lines;
    for (const auto& [path, values] : both) {
        const auto& [was, is] = values;
        if (was == is) continue;
        const bool prepared = std::max(shown(was).size(), shown(is).size()) <= kLongestShown;
        lines.push_back(prepared ? path + ": " + shown(was) + " → " + shown(is) : path);
    }
    return lines;
}

bool isOfOtherLevel(const Star* star, const std::string& hash) {
    return star && !star->hash.empty() && star->hash != hash;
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
