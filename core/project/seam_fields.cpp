#include "core/level/seams.h"
#include "core/project/level_fields.h"

namespace oddfloor {

void addSeamFields(LevelTable& table) {
    const Scope forReshaped{methodsWith(&MethodTraits::routesCorridors), "its loops and stairs all lie in annexes"};
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.disguise; },
              {.key = "anomalies.disguise",
               .label = "Disguise",
               .type = FieldType::Flag,
               .fallback = "false",
               .help = "Seams look like the corridors round them, and need no Space."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.loops; },
              {.key = "anomalies.loops",
               .label = "Loops",
               .type = FieldType::Count,
               .most = kMostSeamsOfAKind,
               .fallback = "0",
               .help = "Hairpin bends that lead round and round before they let the player on."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.laps; },
              {.key = "anomalies.laps",
               .label = "Laps",
               .type = FieldType::Count,
               .least = 1,
               .most = kMostLaps,
               .fallback = "[2, 3]",
               .help = "How often the player goes round a loop."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.lapChanges; },
              {.key = "anomalies.lap_changes",
               .label = "Lap changes",
               .type = FieldType::Count,
               .most = 8,
               .fallback = "0",
               .help = "How many things appear, vanish, move or turn from one lap to the next, unseen."});
    table.add(
        [](LevelRules& rules) -> auto& { return rules.anomalies.lapObjects; },
        {.key = "anomalies.lap_objects",
         .label = "Lap objects",
         .type = FieldType::References,
         .most = 1000,
         .refersTo = Referent::ObjectKind,
         .fallback = "[]",
         .help =
             "The kinds of furniture, one tile deep, that may appear on a lap. Left empty, those of the corridor."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.tests; },
              {.key = "anomalies.tests",
               .label = "Tests",
               .type = FieldType::Chance,
               .fallback = "0",
               .help = "The chance that a loop is a test: the player must turn back on each lap that differs from the "
                       "first, and go on through the others. It has 3 laps or more."});
    table.add(
        [](LevelRules& rules) -> auto& { return rules.anomalies.loopLength; },
        {.key = "anomalies.loop_length",
         .label = "Loop length",
         .type = FieldType::Count,
         .least = kLoopLengths.least,
         .most = kLoopLengths.most,
         .unit = "cells",
         .fallback = "[4, 6]",
         .help = "The long side of a loop that is not compact. In a wider corridor it is so many times the width."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.compactLoops; },
              {.key = "anomalies.compact_loops",
               .label = "Compact loops",
               .type = FieldType::Chance,
               .fallback = "0.25",
               .scope = forReshaped,
               .help = "The chance that a loop is the compact one of 2 x 2 cells. Above 0, that also serves where no "
                       "longer one fits."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.stairs; },
              {.key = "anomalies.stairs",
               .label = "Stairs",
               .type = FieldType::Count,
               .most = kMostSeamsOfAKind,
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
               .scope = forReshaped,
               .help = "The chance that a U stands inside a room, if one has 8 x 5 tiles of bare floor."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.portals; },
              {.key = "anomalies.portals",
               .label = "Portals",
               .type = FieldType::Count,
               .most = kMostSeamsOfAKind,
               .fallback = "0",
               .help = "Pairs of doorways, each of which shows and leads to the view out of the other."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.biggerInside; },
              {.key = "anomalies.bigger_inside",
               .label = "Bigger inside",
               .type = FieldType::Count,
               .most = kMostSeamsOfAKind,
               .fallback = "0",
               .help = "Small doors and booths that lead into a room which could not fit there."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.insideTemplates; },
              {.key = "anomalies.inside_templates",
               .label = "Inside templates",
               .type = FieldType::References,
               .most = 1000,
               .refersTo = Referent::Template,
               .fallback = "[]",
               .help = "What those rooms are drawn from. Left empty, the three largest that suit."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.secondDoors; },
              {.key = "anomalies.second_doors",
               .label = "Second doors",
               .type = FieldType::Chance,
               .fallback = "0.5",
               .help = "The chance that such a room has a second door, which comes out somewhere else."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.extraCorners; },
              {.key = "anomalies.extra_corners",
               .label = "Extra corners",
               .type = FieldType::Count,
               .most = kMostSeamsOfAKind,
               .fallback = "0",
               .help = "Corridors round a block that has too many corners, or too few."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.corners; },
              {.key = "anomalies.corners",
               .label = "Corners",
               .type = FieldType::Choices,
               .choices = namesOf<CornerCount>(),
               .fallback = R"(["three", "five", "six"])",
               .help = "How many turns it may take to go round such a block."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.turnbacks; },
              {.key = "anomalies.turnbacks",
               .label = "Turnbacks",
               .type = FieldType::Count,
               .most = kMostSeamsOfAKind,
               .fallback = "0",
               .help = "Pairs of bends. Who turns back after one comes out before the other."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.storeys; },
              {.key = "anomalies.storeys",
               .label = "Storeys",
               .type = FieldType::Numbers,
               .most = kMostStoreys - 1,
               .fallback = "[]",
               .help = "The storeys, from 0, that seams are dealt over. Left empty, all."});
    table.add([](LevelRules& rules) -> auto& { return rules.anomalies.placement; },
              {.key = "anomalies.placement",
               .label = "Placement",
               .type = FieldType::Choice,
               .choices = namesOf<SeamPlacement>(),
               .fallback = R"("anywhere")",
               .help = "Where seams lie, as to the shortest route from the start to the exit."});
    table.add({.key = "seam_pins",
               .label = "Seam pins",
               .type = FieldType::Entries,
               .fallback = "{}",
               .help = "Seams that were placed by hand, by id. Each counts towards the rule for its kind."});
}

}  // namespace oddfloor
