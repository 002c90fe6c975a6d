#include "core/project/faction_json.h"

#include <fmt/format.h>

#include "core/project/field_table.h"

namespace oddfloor {
namespace {

const FieldTable<Faction>& factionTable() {
    static const auto table = [] {
        FieldTable<Faction> t;
        t.add(&Faction::weight, {.key = "weight",
                                 .label = "Weight",
                                 .most = 1000,
                                 .fallback = "1",
                                 .help = "How often an enemy is of this faction."});
        t.add(&Faction::range, {.key = "range",
                                .label = "Range",
                                .type = FieldType::Choice,
                                .choices = namesOf<CombatRange>(),
                                .fallback = R"("melee")",
                                .help = "How it fights. The game reads it from the marker."});
        t.add(&Faction::barricadeChance,
              {.key = "barricade_chance",
               .label = "Barricades",
               .type = FieldType::Chance,
               .fallback = "0.25",
               .help = "The chance that one barricades itself facing a door, where there is space and material."});
        t.add(&Faction::barricadeStyle,
              {.key = "barricade_style",
               .label = "Style",
               .type = FieldType::Choice,
               .choices = namesOf<BarricadeStyle>(),
               .fallback = R"("drawers")",
               .help = "Whether it tips over the room's single drawers or brings its own barricade."});
        t.add(&Faction::drawers,
              {.key = "drawers",
               .label = "Drawers",
               .least = 1,
               .most = 5,
               .fallback = "2",
               .when = {.key = "barricade_style", .values = anyOf({BarricadeStyle::Drawers}), .mayRest = true},
               .help = "How many single drawers a barricade takes from the room. Each makes it a tile wider."});
        t.add(&Faction::portableKind,
              {.key = "portable_kind",
               .label = "Portable kind",
               .type = FieldType::Reference,
               .refersTo = Referent::ObjectKind,
               .fallback = R"("portable_barricade")",
               .when = {.key = "barricade_style", .values = anyOf({BarricadeStyle::Portable}), .mayRest = true},
               .help = "The kind of object that it sets up."});
        t.add(&Faction::properties, {.key = "properties",
                                     .label = "Properties",
                                     .type = FieldType::Properties,
                                     .fallback = "{}",
                                     .help = "Handed on to the game, on the marker of each of its enemies."});
        return t;
    }();
    return table;
}

}  // namespace

Fields factionFields() {
    return factionTable().fields();
}

Faction readFaction(const std::string& name, const Json& json, Problems& problems) {
    const JsonPath path = JsonPath{"factions"} / name;
    Faction faction = factionTable().read(json, path, problems);
    faction.name = name;
    for (const char* taken : {"kind", "room", "faction", "range", "cover", "barricade", "patrol", "solid", "pass"})
        if (faction.properties.contains(taken))
            problems.push_back(error("reserved_property", {path / "properties"},
                                     fmt::format("Exports give \"{}\" a meaning of their own.", taken),
                                     "Rename the property."));
    if (faction.portableKind == "enemy")
        problems.push_back(error("wrong_value", {path / "portable_kind"}, "An enemy point cannot be a barricade.",
                                 "Name a piece of furniture."));
    return faction;
}

}  // namespace oddfloor
