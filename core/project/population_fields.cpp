#include "core/project/level_fields.h"

namespace oddfloor {

void addFurnishingFields(LevelTable& table) {
    table.add([](LevelRules& rules) -> auto& { return rules.furnishing.walls; },
              {.key = "furnishing.walls",
               .label = "On walls",
               .type = FieldType::Chance,
               .whenAbsent = "0.35 in a building, else 0",
               .help = "How much of a room's bare wall has something hung on it, as far as there are kinds that go "
                       "with the room."});
    table.add([](LevelRules& rules) -> auto& { return rules.furnishing.surfaces; },
              {.key = "furnishing.surfaces",
               .label = "On surfaces",
               .type = FieldType::Chance,
               .whenAbsent = "0.8 in a building, else 0",
               .help = "The chance that something stands on a tile of furniture that has a flat top."});
}

void addPopulationFields(LevelTable& table) {
    table.add(&LevelRules::enemyCount,
              {.key = "enemies.count",
               .label = "Count",
               .type = FieldType::Count,
               .most = 100'000,
               .fallback = "0",
               .help = "How many enemies the level has. Each stands on an enemy point of a room."});
    table.add(&LevelRules::factions, {.key = "enemies.factions",
                                      .label = "Factions",
                                      .type = FieldType::References,
                                      .most = 10'000,
                                      .refersTo = Referent::Faction,
                                      .fallback = "[]",
                                      .help = "The factions that they are drawn from, by weight. None means all."});
    table.add(&LevelRules::collectibleCount,
              {.key = "collectibles.count",
               .label = "Count",
               .type = FieldType::Count,
               .most = 100'000,
               .fallback = "0",
               .help = "How many lie in the rooms. They favour places far from the shortest route to the exit."});
    table.add(&LevelRules::bossStages,
              {.key = "boss.stages",
               .label = "Stages",
               .least = 1,
               .most = 20,
               .fallback = "3",
               .help = "Handed on to the game, on the marker of each boss that the rooms have."});
}

void addLockFields(LevelTable& table) {
    table.within({methodsWith(&MethodTraits::takesGraph, false), "its locks are on the links of its graph"});
    table.add(
        [](LevelRules& rules) -> auto& { return rules.locks.count; },
        {.key = "locks.count",
         .label = "Count",
         .type = FieldType::Count,
         .most = 50,
         .fallback = "0",
         .help = "How many rooms are locked, each by a key of its own that lies before it. The way out is the first."});
    table.add([](LevelRules& rules) -> auto& { return rules.locks.nesting; },
              {.key = "locks.nesting",
               .label = "Nesting",
               .type = FieldType::Chance,
               .fallback = "0.5",
               .help = "The chance that a key lies in the room that the key before it opened."});
    table.within({});
    table.add([](LevelRules& rules) -> auto& { return rules.locks.switches; },
              {.key = "locks.switches",
               .label = "Switches",
               .type = FieldType::Chance,
               .fallback = "0",
               .help = "The chance that a switch opens a lock that the generator has placed, and not a key."});
    table.add({.key = "keys",
               .label = "Keys",
               .type = FieldType::Entries,
               .fallback = "{}",
               .help = "How the keys of each lock behave, by its name."});
}

void addDoorFields(LevelTable& table) {
    constexpr int kMostDoors = 1000;
    table.within({methodsWith(&MethodTraits::takesGraph, false), "its doors are the links of its graph"});
    table.add(
        [](LevelRules& rules) -> auto& { return rules.doors.shortcuts; },
        {.key = "doors.shortcuts",
         .label = "Shortcuts",
         .type = FieldType::Count,
         .most = kMostDoors,
         .fallback = "0",
         .help = "Doors on circuits that open only from the side that is farther from the start, and then stay open."});
    table.add([](LevelRules& rules) -> auto& { return rules.doors.oneWay; },
              {.key = "doors.one_way",
               .label = "One way",
               .type = FieldType::Count,
               .most = kMostDoors,
               .fallback = "0",
               .help = "Doors on circuits that lead away from the start and shut behind the player."});
    table.add([](LevelRules& rules) -> auto& { return rules.doors.secret; },
              {.key = "doors.secret",
               .label = "Secret",
               .type = FieldType::Count,
               .most = kMostDoors,
               .fallback = "0",
               .help = "Doors that look like wall. None hides the exit or a key."});
}

void addStealthFields(LevelTable& table) {
    const Condition whenOn{.key = "stealth.on", .values = {"true"}, .mayRest = true};
    table.add([](LevelRules& rules) -> auto& { return rules.stealth.on; },
              {.key = "stealth.on",
               .label = "On",
               .type = FieldType::Flag,
               .fallback = "false",
               .help = "Adds waypoints, a patrol for each enemy, traps and loose props."});
    table.add([](LevelRules& rules) -> auto& { return rules.stealth.waypoints; },
              {.key = "stealth.waypoints",
               .label = "Waypoints",
               .type = FieldType::Count,
               .least = 2,
               .most = 100'000,
               .fallback = "[20, 30]",
               .when = whenOn,
               .help = "How many are spread over the rooms and corridors."});
    table.add([](LevelRules& rules) -> auto& { return rules.stealth.patrolStops; },
              {.key = "stealth.patrol_stops",
               .label = "Patrol stops",
               .type = FieldType::Count,
               .least = 1,
               .most = 20,
               .fallback = "[3, 4]",
               .when = whenOn,
               .help = "How many waypoints a guard passes on its round."});
    table.add([](LevelRules& rules) -> auto& { return rules.stealth.trapSpots; },
              {.key = "stealth.trap_spots",
               .label = "Trap spots",
               .type = FieldType::Count,
               .most = 100'000,
               .fallback = "[10, 15]",
               .when = whenOn,
               .help = "Places for a laser across a passage, a camera in a corner, or a hackable door."});
    table.add([](LevelRules& rules) -> auto& { return rules.stealth.traps; },
              {.key = "stealth.traps",
               .label = "Traps",
               .most = 100'000,
               .fallback = "6",
               .when = whenOn,
               .help = "How many spots have a trap at difficulty 3. Each step of difficulty is a third of this."});
    table.add([](LevelRules& rules) -> auto& { return rules.stealth.props; },
              {.key = "stealth.props",
               .label = "Loose props",
               .type = FieldType::Count,
               .most = 100'000,
               .fallback = "[4, 8]",
               .when = whenOn,
               .help = "Things to throw or knock over. Where one lies is its home."});
    table.add([](LevelRules& rules) -> auto& { return rules.stealth.propWeight; },
              {.key = "stealth.prop_weight",
               .label = "Prop weight",
               .type = FieldType::Count,
               .least = 1,
               .most = 1000,
               .unit = "kg",
               .fallback = "[2, 8]",
               .when = whenOn,
               .help = "It sets how far a prop is heard."});
    table.add([](LevelRules& rules) -> auto& { return rules.stealth.propDurability; },
              {.key = "stealth.prop_durability",
               .label = "Durability",
               .type = FieldType::Count,
               .least = 1,
               .most = 1000,
               .fallback = "[1, 5]",
               .when = whenOn,
               .help = "How many knocks a prop takes. The game reads it from the marker."});
    table.add([](LevelRules& rules) -> auto& { return rules.stealth.noisePerKilogram; },
              {.key = "stealth.noise",
               .label = "Noise per kg",
               .type = FieldType::Height,
               .least = 10,
               .most = 2000,
               .unit = "m",
               .fallback = "0.6",
               .when = whenOn,
               .help = "What each kilogram adds to the radius in which a prop is heard, through walls too."});
}

}  // namespace oddfloor
