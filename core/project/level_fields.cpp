#include "core/project/level_fields.h"

#include "core/level/seams.h"

namespace oddfloor {
namespace {

using Table = FieldTable<LevelRules>;

void addGeneralFields(Table& table) {
    table.add(&LevelRules::method,
              {.key = "method",
               .label = "Method",
               .type = FieldType::Choice,
               .choices = namesOf<Method>(),
               .fallback = R"("matrix")",
               .help = "How rooms are laid out. Matrix scatters them; grid puts them on a checkerboard."});
    table.add(&LevelRules::size, {.key = "size",
                                  .label = "Size",
                                  .type = FieldType::Size,
                                  .least = 4,
                                  .most = kLargestLevelSide,
                                  .unit = "cells",
                                  .fallback = "[32, 32]",
                                  .help = "The width and depth of the matrix. A cell is 2 x 2 m."});
    table.add(&LevelRules::seed, {.key = "seed",
                                  .label = "Seed",
                                  .most = UINT32_MAX,
                                  .fallback = "1",
                                  .help = "The same project and seed always give the same level."});
    table.add(&LevelRules::anchor, {.key = "anchor",
                                    .label = "Anchor",
                                    .most = kLargestLevelSide - 1,
                                    .unit = "cells",
                                    .fallback = "0",
                                    .help = "How far east along the south edge the entrance opens into the matrix."});
    table.add(&LevelRules::wallHeight, {.key = "wall_height",
                                        .label = "Wall height",
                                        .type = FieldType::Height,
                                        .least = 200,
                                        .most = 2000,
                                        .unit = "m",
                                        .fallback = "3",
                                        .help = "The height of corridors, and of rooms that set none."});
    table.add(&LevelRules::doorHeight, {.key = "door_height",
                                        .label = "Door height",
                                        .type = FieldType::Height,
                                        .least = 200,
                                        .most = 2000,
                                        .unit = "m",
                                        .fallback = "2.2",
                                        .help = "The height of every doorway; the wall goes on above it."});
}

void addEntranceFields(Table& table) {
    table.add(
        &LevelRules::entrance,
        {.key = "entrance.type",
         .label = "Type",
         .type = FieldType::Choice,
         .choices = namesOf<Entrance>(),
         .fallback = R"("room")",
         .help = "Where the player starts: in one start room, or at the far end of the front or the back entrance."});
    table.add(
        &LevelRules::backRoute,
        {.key = "entrance.back_route",
         .label = "Back route",
         .type = FieldType::Choice,
         .choices = namesOf<BackRoute>(),
         .fallback = R"("either")",
         .when = {.key = "entrance.type", .value = nameOf(Entrance::Back), .mayRest = true},
         .help = "Whether the corridor from the back entrance leads to the front lobby or straight into the office."});
}

void addGridFields(Table& table) {
    constexpr Condition kGrid{.key = "method", .value = nameOf(Method::Grid), .mayRest = true};
    table.add([](LevelRules& rules) -> auto& { return rules.grid.square; },
              {.key = "grid.square",
               .label = "Square",
               .least = 2,
               .most = 200,
               .unit = "cells",
               .whenAbsent = "to fit the rooms",
               .when = kGrid,
               .help = "The side of each square of the checkerboard."});
    table.add(
        [](LevelRules& rules) -> auto& { return rules.grid.overrides; },
        {.key = "grid.overrides",
         .label = "Overrides",
         .type = FieldType::Chance,
         .fallback = "0",
         .when = kGrid,
         .help = "The chance that an unpainted square breaks the pattern, as a room, corridor space or nothing."});
    table.add({.key = "grid.squares",
               .label = "Painted squares",
               .type = FieldType::Rows,
               .most = kLargestLevelSide,
               .fallback = "[]",
               .when = kGrid,
               .help = "Ending with the south row: R room, S story room, C corridor, X nothing, space unpainted."});
}

void addPopulationFields(Table& table) {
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
}

void addCorridorFields(Table& table) {
    table.add(
        [](LevelRules& rules) -> auto& { return rules.corridors.system; },
        {.key = "corridors.system",
         .label = "System",
         .type = FieldType::Choice,
         .choices = namesOf<CorridorSystem>(),
         .fallback = R"("routed")",
         .help = "Routed finds a path for each link between doors. Grown spreads from every door until all meet."});
    constexpr Condition kGrown{.key = "corridors.system", .value = nameOf(CorridorSystem::Grown), .mayRest = true};
    table.add([](LevelRules& rules) -> auto& { return rules.corridors.growth; },
              {.key = "corridors.growth",
               .label = "Growth",
               .type = FieldType::Count,
               .least = 1,
               .most = 100,
               .unit = "cells",
               .fallback = "[4, 8]",
               .when = kGrown,
               .help = "How far a corridor grows from its door, or from an end, at a time."});
    table.add([](LevelRules& rules) -> auto& { return rules.corridors.branching; },
              {.key = "corridors.branching",
               .label = "Branching",
               .type = FieldType::Chance,
               .fallback = "0.2",
               .when = kGrown,
               .help = "The chance that a growing cell becomes a three-way or a four-way."});
    table.add([](LevelRules& rules) -> auto& { return rules.corridors.turning; },
              {.key = "corridors.turning",
               .label = "Turning",
               .type = FieldType::Chance,
               .fallback = "0.1",
               .when = kGrown,
               .help = "The chance that a growing cell becomes a corner."});
    table.add([](LevelRules& rules) -> auto& { return rules.corridors.keepEnds; },
              {.key = "corridors.keep_ends",
               .label = "Keep ends",
               .type = FieldType::Chance,
               .fallback = "0.1",
               .when = kGrown,
               .help = "The chance that a branch which met nothing stays up to its first turn, as a dead end."});
    table.add([](LevelRules& rules) -> auto& { return rules.corridors.extraLinks; },
              {.key = "corridors.extra_links",
               .label = "Extra links",
               .type = FieldType::Chance,
               .fallback = "0.2",
               .help = "The chance of a further link between two neighbouring doors, which makes a circuit."});
    table.add([](LevelRules& rules) -> auto& { return rules.corridors.turnCost; },
              {.key = "corridors.turn_cost",
               .label = "Turn cost",
               .most = 20,
               .unit = "cells",
               .fallback = "2",
               .help = "The detour that a corridor takes to save one turn. Higher is straighter."});
    table.add([](LevelRules& rules) -> auto& { return rules.corridors.reuseDiscount; },
              {.key = "corridors.reuse_discount",
               .label = "Reuse discount",
               .type = FieldType::Chance,
               .fallback = "0.5",
               .help = "How much cheaper a corridor that is already there is than a new one."});
    table.add([](LevelRules& rules) -> auto& { return rules.corridors.halls; },
              {.key = "corridors.halls",
               .label = "Halls",
               .type = FieldType::Chance,
               .fallback = "0.1",
               .help = "The chance that a junction widens into a hall, where there is space."});
    table.add(
        [](LevelRules& rules) -> auto& { return rules.corridors.deadEnds; },
        {.key = "corridors.dead_ends",
         .label = "Dead ends",
         .type = FieldType::Chance,
         .fallback = "0",
         .help = "The chance that a straight cell grows a short branch that leads nowhere, where there is space."});
    table.add(
        [](LevelRules& rules) -> auto& { return rules.corridors.merge; },
        {.key = "corridors.merge",
         .label = "Merging",
         .type = FieldType::Chance,
         .fallback = "0.6",
         .help =
             "The chance that a cell opens to all corridors beside it. Where four such cells meet, no pillar stands."});
    table.add([](LevelRules& rules) -> auto& { return rules.corridors.theme; },
              {.key = "corridors.theme",
               .label = "Theme",
               .type = FieldType::Reference,
               .refersTo = Referent::Theme,
               .fallback = R"("corridor")",
               .help = "The colours of the corridors."});
}

void addAnomalyFields(Table& table) {
    constexpr Condition kBlobs{.key = "anomalies.painter", .value = nameOf(Painter::Blobs), .mayRest = true};
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.painter; },
              {.key = "anomalies.painter",
               .label = "Painter",
               .type = FieldType::Choice,
               .choices = namesOf<Painter>(),
               .fallback = R"("none")",
               .help = "What paints Space and Time under the hand paint. It moves no room."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.spaceBlobs; },
              {.key = "anomalies.space_blobs",
               .label = "Space blobs",
               .type = FieldType::Count,
               .most = 500,
               .fallback = "[1, 2]",
               .when = kBlobs,
               .help = "Patches in which the office turns alien."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.timeBlobs; },
              {.key = "anomalies.time_blobs",
               .label = "Time blobs",
               .type = FieldType::Count,
               .most = 500,
               .fallback = "[1, 2]",
               .when = kBlobs,
               .help = "Patches in which the office has aged."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.blobRadius; },
              {.key = "anomalies.blob_radius",
               .label = "Blob radius",
               .type = FieldType::Count,
               .least = 1,
               .most = 100,
               .unit = "cells",
               .fallback = "[3, 5]",
               .when = kBlobs,
               .help = "How far a blob reaches from its middle."});
    constexpr Condition kByShare{.key = "anomalies.painter", .value = "noise or bands or distance", .mayRest = true};
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.spaceShare; },
              {.key = "anomalies.space_share",
               .label = "Space share",
               .type = FieldType::Chance,
               .fallback = "0.2",
               .when = kByShare,
               .help = "How much of the matrix is Space."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.timeShare; },
              {.key = "anomalies.time_share",
               .label = "Time share",
               .type = FieldType::Chance,
               .fallback = "0.2",
               .when = kByShare,
               .help = "How much of the matrix is Time."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.scale; },
              {.key = "anomalies.scale",
               .label = "Scale",
               .least = 2,
               .most = 200,
               .unit = "cells",
               .fallback = "8",
               .when = kByShare,
               .help = "About how wide a patch is, or the gap between two bands."});
    table.add({.key = "anomalies.map",
               .label = "Hand paint",
               .type = FieldType::Rows,
               .most = kLargestLevelSide,
               .fallback = "[]",
               .help = "Cells painted by hand, ending with the south row: S Space, T Time, . plain, space unpainted."});
}

void addSeamFields(Table& table) {
    constexpr int kMostOfAKind = 50;
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.loops; },
              {.key = "anomalies.loops",
               .label = "Loops",
               .type = FieldType::Count,
               .most = kMostOfAKind,
               .fallback = "0",
               .help = "Hairpin bends that lead round and round before they let the player on. Like all seams, they go "
                       "only in Space."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.laps; },
              {.key = "anomalies.laps",
               .label = "Laps",
               .type = FieldType::Count,
               .least = 1,
               .most = kMostLaps,
               .fallback = "[2, 3]",
               .help = "How often the player goes round a loop."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.loopLength; },
              {.key = "anomalies.loop_length",
               .label = "Loop length",
               .type = FieldType::Count,
               .least = 4,
               .most = 16,
               .unit = "cells",
               .fallback = "[4, 6]",
               .help = "The long side of a loop that is not compact."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.compactLoops; },
              {.key = "anomalies.compact_loops",
               .label = "Compact loops",
               .type = FieldType::Chance,
               .fallback = "0.25",
               .help = "The chance that a loop is the compact one of 2 x 2 cells. Above 0, that also serves where no "
                       "longer one fits."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.stairs; },
              {.key = "anomalies.stairs",
               .label = "Stairs",
               .type = FieldType::Count,
               .most = kMostOfAKind,
               .fallback = "0",
               .help = "Flights that the player climbs, to arrive on the floor that they left."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.stairType; },
              {.key = "anomalies.stair_type",
               .label = "Stair type",
               .type = FieldType::Choice,
               .choices = namesOf<StairType>(),
               .fallback = R"("both")",
               .help = "The pipe has one straight flight, and the U one in each leg. Both takes them in turn."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.stairsInRooms; },
              {.key = "anomalies.stairs_in_rooms",
               .label = "Stairs in rooms",
               .type = FieldType::Chance,
               .fallback = "0.5",
               .help = "The chance that a U stands inside a room, if one has 8 x 5 tiles of bare floor."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.portals; },
              {.key = "anomalies.portals",
               .label = "Portals",
               .type = FieldType::Count,
               .most = kMostOfAKind,
               .fallback = "0",
               .help = "Pairs of doorways, each of which shows and leads to the view out of the other."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.placement; },
              {.key = "anomalies.placement",
               .label = "Placement",
               .type = FieldType::Choice,
               .choices = namesOf<SeamPlacement>(),
               .fallback = R"("anywhere")",
               .help = "Where loops, stairs and portals lie, as to the shortest route from the start to the exit."});
}

}  // namespace

const FieldTable<LevelRules>& levelTable() {
    static const auto table = [] {
        Table t;
        addGeneralFields(t);
        addEntranceFields(t);
        addGridFields(t);
        t.add({.key = "rooms",
               .label = "Rooms",
               .type = FieldType::Entries,
               .fallback = "{}",
               .help = "A rule for each kind of room. The entrance and an end are placed unasked."});
        addCorridorFields(t);
        addPopulationFields(t);
        addAnomalyFields(t);
        addSeamFields(t);
        t.add({.key = "pins",
               .label = "Pins",
               .type = FieldType::Entries,
               .fallback = "{}",
               .help = "Rooms that stay as they are on every seed, by id. Each counts towards the rule for its kind."});
        t.add({.key = "kept",
               .label = "Kept level",
               .type = FieldType::Entries,
               .whenAbsent = "none",
               .help = "A whole level, stored by the editor's Keep command. While it is there, no rule and no seed "
                       "changes the level."});
        t.add({.key = "stars",
               .label = "Stars",
               .type = FieldType::Entries,
               .fallback = "{}",
               .help = "Seeds that are worth keeping, by number. They change no level."});
        return t;
    }();
    return table;
}

}  // namespace oddfloor
