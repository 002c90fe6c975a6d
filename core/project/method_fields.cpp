#include "core/project/level_fields.h"

namespace oddfloor {

void addGridFields(LevelTable& table) {
    table.within({MethodSet{Method::Grid}, "it has no checkerboard"});
    table.add([](LevelRules& rules) -> auto& { return rules.grid.square; },
              {.key = "grid.square",
               .label = "Square",
               .least = 2,
               .most = 200,
               .unit = "cells",
               .whenAbsent = "to fit the rooms",
               .help = "The side of each square of the checkerboard."});
    table.add(
        [](LevelRules& rules) -> auto& { return rules.grid.overrides; },
        {.key = "grid.overrides",
         .label = "Overrides",
         .type = FieldType::Chance,
         .fallback = "0",
         .help = "The chance that an unpainted square breaks the pattern, as a room, corridor space or nothing."});
    table.add({.key = "grid.squares",
               .label = "Painted squares",
               .type = FieldType::Rows,
               .most = kLargestLevelSide,
               .fallback = "[]",
               .help = "Ending with the south row: R room, S story room, C corridor, X nothing, space unpainted."});
}

void addFigureEightFields(LevelTable& table) {
    table.within({MethodSet{Method::FigureEight}, "it lays no figure eight"});
    table.add([](LevelRules& rules) -> auto& { return rules.figureEight.squares; },
              {.key = "figure_eight.squares",
               .label = "Squares",
               .type = FieldType::Size,
               .least = 4,
               .most = 200,
               .fallback = "[5, 5]",
               .help = "The columns and rows of its grid. Each square is as wide as the start room."});
    table.add([](LevelRules& rules) -> auto& { return rules.figureEight.lap; },
              {.key = "figure_eight.lap",
               .label = "Lap",
               .least = 1,
               .most = 1'000'000,
               .fallback = "1",
               .help = "Each lap keeps the start room, changes the space, and moves the key and its door."});
}

void addGrowthFields(LevelTable& table) {
    table.within({MethodSet{Method::Growth}, "its rooms do not grow from each other"});
    table.add([](LevelRules& rules) -> auto& { return rules.growth.branching; },
              {.key = "growth.branching",
               .label = "Branching",
               .type = FieldType::Chance,
               .fallback = "0.25",
               .help = "The chance that a room opens one more door, for each free side. Low gives long arms."});
    table.add([](LevelRules& rules) -> auto& { return rules.growth.circuits; },
              {.key = "growth.circuits",
               .label = "Circuits",
               .type = FieldType::Chance,
               .fallback = "0.15",
               .help = "The chance that two rooms which meet side by side also get a door between them."});
}

void addSocketFields(LevelTable& table) {
    table.within({MethodSet{Method::Sockets}, "it fills no painted layout"});
    table.add(&LevelRules::layouts, {.key = "sockets.layouts",
                                     .label = "Layouts",
                                     .type = FieldType::References,
                                     .most = 10'000,
                                     .refersTo = Referent::Layout,
                                     .fallback = "[]",
                                     .help = "The layouts that one is drawn from, by weight. None means all."});
    table.add(&LevelRules::socketsRepeat, {.key = "sockets.repeats",
                                           .label = "Repeats",
                                           .type = FieldType::Flag,
                                           .fallback = "false",
                                           .scope = fieldNamed(table.fields(), "sockets.layouts").scope,
                                           .help = "Whether a template may come twice on a storey."});
}

void addHallwayFields(LevelTable& table) {
    table.within({MethodSet{Method::Hallways}, "it cuts no hallways through an outline"});
    table.add([](LevelRules& rules) -> auto& { return rules.hallways.share; },
              {.key = "hallways.share",
               .label = "Share",
               .type = FieldType::Chance,
               .fallback = "0.15",
               .help = "Hallways are cut until they take this much of the area, or no cut leaves the smallest room."});
    table.add([](LevelRules& rules) -> auto& { return rules.hallways.width; },
              {.key = "hallways.width",
               .label = "Width",
               .least = 1,
               .most = 4,
               .unit = "cells",
               .fallback = "1",
               .help = "How wide each hallway is."});
    table.add([](LevelRules& rules) -> auto& { return rules.hallways.roomSize; },
              {.key = "hallways.room_size",
               .label = "Room size",
               .type = FieldType::Count,
               .least = 3,
               .most = 200,
               .unit = "tiles",
               .fallback = "[4, 10]",
               .help = "The shortest and longest side of a floor. The longest is at least twice the shortest."});
    table.add(
        [](LevelRules& rules) -> auto& { return rules.hallways.sizeStep; },
        {.key = "hallways.size_step",
         .label = "Size step",
         .most = 100,
         .unit = "cells",
         .fallback = "0",
         .help = "Each step of difficulty above 3 adds this to the width and depth, and each below takes it off."});
    table.add([](LevelRules& rules) -> auto& { return rules.hallways.secondDoors; },
              {.key = "hallways.second_doors",
               .label = "Second doors",
               .type = FieldType::Chance,
               .fallback = "0.25",
               .help = "The chance that a room opens another doorway, to a hallway or the next room."});
    table.add([](LevelRules& rules) -> auto& { return rules.hallways.themes; },
              {.key = "hallways.themes",
               .label = "Themes",
               .type = FieldType::References,
               .most = 10'000,
               .refersTo = Referent::Theme,
               .fallback = "[]",
               .help = "They are dealt out evenly over the rooms. None means all that have furnishing blocks, but for "
                       "those of the start and the end."});
    table.add([](LevelRules& rules) -> auto& { return rules.hallways.startTheme; },
              {.key = "hallways.start_theme",
               .label = "Start theme",
               .type = FieldType::Reference,
               .refersTo = Referent::Theme,
               .whenAbsent = "as the others",
               .help = "That of the start room, which lies to the south."});
    table.add([](LevelRules& rules) -> auto& { return rules.hallways.endTheme; },
              {.key = "hallways.end_theme",
               .label = "End theme",
               .type = FieldType::Reference,
               .refersTo = Referent::Theme,
               .whenAbsent = "as the others",
               .help = "That of the end room, which lies far from the start."});
    table.add([](LevelRules& rules) -> auto& { return rules.hallways.blocks; },
              {.key = "hallways.blocks",
               .label = "Blocks",
               .type = FieldType::Chance,
               .fallback = "0.4",
               .help = "How much of each floor is filled with furnishing blocks of its theme, as far as they fit."});
}

void addBuildingFields(LevelTable& table) {
    table.within({MethodSet{Method::Building}, "it fills no outline with rows of rooms"});
    table.add(
        [](LevelRules& rules) -> auto& { return rules.building.outline; },
        {.key = "building.outline",
         .label = "Outline",
         .type = FieldType::Choice,
         .choices = namesOf<OutlineShape>(),
         .fallback = R"("bar")",
         .help = "The shape of the building from above. A ring has a courtyard, and its corridor leads all round."});
    table.add({.key = "building.cells",
               .label = "Painted outline",
               .type = FieldType::Rows,
               .most = kLargestLevelSide,
               .fallback = "[]",
               .when = {.key = "building.outline", .values = anyOf({OutlineShape::Painted}), .mayRest = true},
               .help = "Ending with the south row: # is a cell of the building, and a space is outside."});
    table.add([](LevelRules& rules) -> auto& { return rules.building.spareThemes; },
              {.key = "building.spare_themes",
               .label = "Spare themes",
               .type = FieldType::References,
               .most = 10'000,
               .refersTo = Referent::Theme,
               .fallback = "[]",
               .help = "Space that is left over becomes rooms of these themes, with their blocks. None means stores, "
                       "offices and lounges."});
}

void addFlowFields(LevelTable& table) {
    table.within({MethodSet{Method::Flow}, "it follows no graph"});
    table.add({.key = "graph.nodes",
               .label = "Nodes",
               .type = FieldType::Entries,
               .fallback = "{}",
               .help = "The rooms, by id."});
    table.add({.key = "graph.links",
               .label = "Links",
               .type = FieldType::List,
               .fallback = "[]",
               .help = "Each joins two rooms by a corridor of its own."});
    table.add(&LevelRules::flowSpacing, {.key = "flow.spacing",
                                         .label = "Spacing",
                                         .most = 20,
                                         .unit = "cells",
                                         .fallback = "2",
                                         .help = "How long corridors are at least, as far as circuits allow. At 0, "
                                                 "rooms meet door to door where they can."});
}

}  // namespace oddfloor
