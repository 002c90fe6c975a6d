#include "core/rules/project.h"

#include <set>

#include "core/base/text.h"

namespace oddfloor {
namespace {

template <class Entries, class Entry = std::ranges::range_value_t<Entries>>
const Entry* findByName(const Entries& entries, std::string_view name) {
    const auto found = std::ranges::find(entries, name, &Entry::name);
    return found == entries.end() ? nullptr : &*found;
}

template <class Entries, class Entry = std::ranges::range_value_t<Entries>>
std::vector<std::string> namesIn(const Entries& entries) {
    std::vector<std::string> names(entries.size());
    std::ranges::transform(entries, names.begin(), &Entry::name);
    return names;
}

}  // namespace

const RoomTemplate* Project::findTemplate(std::string_view name) const {
    return findByName(templates, name);
}

const LevelRules* Project::findLevel(std::string_view name) const {
    return findByName(levels, name);
}

const Campaign* Project::findCampaign(std::string_view name) const {
    return findByName(campaigns, name);
}

std::vector<std::string> Project::templateNames() const {
    return namesIn(templates);
}

std::vector<std::string> Project::templateNames(TemplateType type) const {
    std::vector<std::string> names;
    for (const RoomTemplate& entry : templates)
        if (entry.type == type) names.push_back(entry.name);
    return names;
}

Furnishing Project::furnishingOf(const std::string& theme, Chance share) const {
    return {share, blocks.contains(theme) ? blocks.at(theme) : nullptr};
}

Furnishing Project::furnishingOf(const std::string& theme, Chance share, const std::string& standIn) const {
    if (blocks.contains(theme)) return furnishingOf(theme, share);
    return {share, builtInBlocks.at(builtInBlocks.contains(theme) ? theme : standIn)};
}

std::vector<std::string> Project::levelNames() const {
    return namesIn(levels);
}

std::vector<std::string> Project::namesOf(Referent referent) const {
    if (referent == Referent::Template) return templateNames(TemplateType::Room);
    if (referent == Referent::Layout) return templateNames(TemplateType::Layout);
    if (referent == Referent::Faction) return namesIn(factions);
    if (referent == Referent::Level) return levelNames();
    if (referent == Referent::Modifier) return namesIn(modifiers);
    if (referent == Referent::Quest) return namesIn(quests);
    if (referent == Referent::Campaign) return namesIn(campaigns);
    if (referent == Referent::Kit) return namesIn(kits);
    if (referent == Referent::Theme) return keysOf(catalog.themes);
    if (referent != Referent::ObjectKind) return {};
    std::vector<std::string> names = keysOf(catalog.objects);
    names.push_back(kEnemyPoint);
    return names;
}

std::vector<std::string> Project::kinds() const {
    std::set<std::string> found;
    for (const RoomTemplate& room : templates)
        if (room.isRoom()) found.insert(room.kind);
    return {found.begin(), found.end()};
}

bool Project::isMisread(const JsonPath& path) const {
    return std::ranges::any_of(problems, [&](const Problem& problem) {
        return problem.severity == Severity::Error && problem.place.isWithin(path);
    });
}

}  // namespace oddfloor
