#include "core/kit/kit_checks.h"

#include <fmt/format.h>

#include "core/base/fixes.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/kit/prefab.h"
#include "core/level/level_json.h"
#include "core/level/triggers.h"

namespace oddfloor {
namespace {

/// Each property that such a part can have, with its values where those are known.
using Known = std::map<std::string, std::vector<std::string>>;

Known propertiesOf(const Project& project, KitList list, const std::string& subject) {
    if (list == KitList::Templates) return {{kShapeProperty, {}}, {kHeightProperty, {}}};
    if (list == KitList::Triggers)
        return subject == kLockedDoor
                   ? Known{{"lock", {}}, {"door", {"locked", "one_way", "shortcut", "secret"}}, {"width", {"1", "2"}}}
                   : Known{{"side", namesOf<Side>()}};
    Known known{{kRangeProperty, namesOf<CombatRange>()},
                {"faction", project.namesOf(Referent::Faction)},
                {kQuestProperty, project.namesOf(Referent::Quest)}};
    for (const char* key : {"cover", "barricade", "opens", "type", "length", "spot", "weight", "durability",
                            "noise_radius", "step", "stages", "difficulty"})
        known[key];
    const auto add = [&](const Properties& properties) {
        for (const auto& property : properties) known[property.first].clear();
    };
    for (const Faction& faction : project.factions) add(faction.properties);
    for (const Quest& quest : project.quests) add(quest.properties);
    for (const auto& kind : project.catalog.objects) add(kind.second.properties);
    return known;
}

void checkConditions(const Known& known, const KitRow& row, const JsonPath& path, Problems& problems) {
    for (const auto& [key, value] : row.where) {
        const auto values = known.find(key);
        if (values == known.end())
            problems.push_back(warning(
                "row_never_used", {path},
                fmt::format("No {} has a property {}, so this row is never used.", spaced(row.subject), excerpt(key)),
                didYouMean(key, keysOf(known)) + "Correct it."));
        else if (!values->second.empty() &&
                 std::ranges::count(values->second, lowerCase(toText(value)), lowerCase) == 0)
            problems.push_back(
                warning("row_never_used", {path},
                        fmt::format("No {} is {}, so this row is never used.", key, excerpt(toText(value))),
                        didYouMean(toText(value), values->second) + "Write one of " + joined(values->second) + '.'));
    }
}

void checkShape(const RoomTemplate* room, const KitRow& row, const JsonPath& path, Problems& problems) {
    const auto shape = row.where.find(kShapeProperty);
    if (!room || shape == row.where.end() || toText(shape->second) == shapeOf(*room)) return;
    problems.push_back(warning(
        "prefab_outdated", {path},
        fmt::format("{} has changed since its prefab was chosen, so its rooms are built from pieces.", room->name),
        fmt::format("Update the prefab, and set shape to {}.", shapeOf(*room))));
    Json where{{kShapeProperty, shapeOf(*room)}};
    // A height of the template's own is part of its shape.
    if (const auto height = row.where.find(kHeightProperty); height != row.where.end() && !room->height)
        where[kHeightProperty] = toJson(height->second);
    problems.back().fixes = {{"The prefab is up to date", path, where.dump()}};
}

}  // namespace

Problems checkKit(const Project& project, const Kit& kit) {
    Problems problems;
    for (const KitList list : valuesOf<KitList>()) {
        for (int index = 0; const KitRow& row : kit.rows(list)) {
            const JsonPath path = kitPath(kit.name) / nameOf(list) / std::to_string(index++) / "where";
            if (row.where.empty()) continue;
            checkConditions(propertiesOf(project, list, row.subject), row, path, problems);
            if (list == KitList::Templates) checkShape(project.findTemplate(row.subject), row, path, problems);
        }
    }
    return problems;
}

}  // namespace oddfloor
