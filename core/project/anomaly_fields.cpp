#include "core/level/seams.h"
#include "core/project/level_fields.h"

namespace oddfloor {

void addAnomalyFields(LevelTable& table) {
    const Condition whenBlobs{.key = "anomalies.painter", .values = anyOf({Painter::Blobs}), .mayRest = true};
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
               .when = whenBlobs,
               .help = "Patches in which the office turns alien."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.timeBlobs; },
              {.key = "anomalies.time_blobs",
               .label = "Time blobs",
               .type = FieldType::Count,
               .most = 500,
               .fallback = "[1, 2]",
               .when = whenBlobs,
               .help = "Patches in which the office has aged."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.blobRadius; },
              {.key = "anomalies.blob_radius",
               .label = "Blob radius",
               .type = FieldType::Count,
               .least = 1,
               .most = 100,
               .unit = "cells",
               .fallback = "[3, 5]",
               .when = whenBlobs,
               .help = "How far a blob reaches from its middle."});
    const Condition whenByShare{.key = "anomalies.painter",
                                .values = anyOf({Painter::Noise, Painter::Bands, Painter::Distance}),
                                .mayRest = true};
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.spaceShare; },
              {.key = "anomalies.space_share",
               .label = "Space share",
               .type = FieldType::Chance,
               .fallback = "0.2",
               .when = whenByShare,
               .help = "How much of the matrix is Space."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.timeShare; },
              {.key = "anomalies.time_share",
               .label = "Time share",
               .type = FieldType::Chance,
               .fallback = "0.2",
               .when = whenByShare,
               .help = "How much of the matrix is Time."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.scale; },
              {.key = "anomalies.scale",
               .label = "Scale",
               .least = 2,
               .most = 200,
               .unit = "cells",
               .fallback = "8",
               .when = whenByShare,
               .help = "About how wide a patch is, or the gap between two bands."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.swap; },
              {.key = "anomalies.swap",
               .label = "Swap",
               .type = FieldType::Flag,
               .fallback = "false",
               .help = "Space and Time change places, in the painter's rules and in the hand paint."});
    table.add({.key = "anomalies.map",
               .label = "Hand paint",
               .type = FieldType::Rows,
               .most = kLargestLevelSide,
               .fallback = "[]",
               .help = "Cells painted by hand, ending with the south row: S Space, T Time, . plain, space unpainted."});
    table.add({.key = "anomalies.upper_maps",
               .label = "Hand paint above",
               .type = FieldType::Entries,
               .fallback = "{}",
               .help = "The same for the storeys above the ground, by their numbers."});
}

void addSeamFields(LevelTable& table) {
    table.within({methodsWith(&MethodTraits::routesCorridors),
                  "seams are made by reshaping corridors, and it has none that may change"});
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

}  // namespace oddfloor
