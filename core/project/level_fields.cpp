#include "core/project/level_fields.h"

namespace oddfloor {
namespace {

Scope forAnchored() {
    return {methodsWith(&MethodTraits::hasAnchor),
            "its start is a room within the layout, not an entrance at an anchor"};
}

void addGeneralFields(LevelTable& table) {
    table.add(&LevelRules::method, {.key = "method",
                                    .label = "Method",
                                    .type = FieldType::Choice,
                                    .choices = namesOf<Method>(),
                                    .fallback = R"("matrix")",
                                    .help = "How rooms are laid out. Each method has rules of its own."});
    table.add(&LevelRules::size, {.key = "size",
                                  .label = "Size",
                                  .type = FieldType::Size,
                                  .least = 4,
                                  .most = kLargestLevelSide,
                                  .unit = "cells",
                                  .fallback = "[32, 32]",
                                  .scope = {methodsWith(&MethodTraits::takesSize), "its rooms decide how large it is"},
                                  .help = "The width and depth of the matrix. A cell is 2 x 2 m. A flow or a building "
                                          "that leaves it out takes the room it needs."});
    table.add(&LevelRules::seed, {.key = "seed",
                                  .label = "Seed",
                                  .most = UINT32_MAX,
                                  .fallback = "1",
                                  .help = "The same project and seed always give the same level."});
    table.add(
        &LevelRules::difficulty,
        {.key = "difficulty",
         .label = "Difficulty",
         .least = 1,
         .most = 5,
         .fallback = "3",
         .help = "Counts are written for 3. Each step adds or takes a fifth of the enemies and a third of the traps."});
    table.add(&LevelRules::anchor, {.key = "anchor",
                                    .label = "Anchor",
                                    .most = kLargestLevelSide - 1,
                                    .unit = "cells",
                                    .fallback = "0",
                                    .scope = forAnchored(),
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
    table.add(&LevelRules::thinWalls,
              {.key = "thin_walls",
               .label = "Thin walls",
               .type = FieldType::Flag,
               .fallback = "false",
               .scope = {methodsWith(&MethodTraits::finishesUnasked, false), "its walls are always thin"},
               .help = "Rooms get walls of 0.2 m in place of a tile, and the floor that this frees."});
    table.add(
        &LevelRules::requirements,
        {.key = "requirements",
         .label = "Requirements",
         .type = FieldType::Text,
         .fallback = R"("")",
         .help =
             "A filter that every seed meets, such as route_length > 150. A seed is laid out again until it does."});
    table.add(&LevelRules::modifiers, {.key = "modifiers",
                                       .label = "Modifiers",
                                       .type = FieldType::References,
                                       .most = 1000,
                                       .refersTo = Referent::Modifier,
                                       .fallback = "[]",
                                       .help = "Named changes to these rules, applied in order."});
    table.add(&LevelRules::quests, {.key = "quests",
                                    .label = "Quests",
                                    .type = FieldType::References,
                                    .most = 100,
                                    .refersTo = Referent::Quest,
                                    .fallback = "[]",
                                    .help = "Each puts its objectives into the rooms that it names."});
}

void addStoreyFields(LevelTable& table) {
    table.add([](LevelRules& rules) -> auto& { return rules.storeys.count; },
              {.key = "storeys.count",
               .label = "Count",
               .least = 1,
               .most = kMostStoreys,
               .fallback = "1",
               .help = "How many storeys there are. They count from 0, and share the level's size and its rooms."});
    constexpr int kMostShafts = 16;
    table.within(
        {methodsWith(&MethodTraits::takesGraph, false), "each link between two storeys is its stairs or lift"});
    table.add([](LevelRules& rules) -> auto& { return rules.storeys.stairwells; },
              {.key = "storeys.stairwells",
               .label = "Stairwells",
               .most = kMostShafts,
               .fallback = "1",
               .help = "Each leads through all the storeys."});
    table.add([](LevelRules& rules) -> auto& { return rules.storeys.lifts; },
              {.key = "storeys.lifts",
               .label = "Lifts",
               .most = kMostShafts,
               .fallback = "0",
               .help = "Each stops at all the storeys."});
}

void addEntranceFields(LevelTable& table) {
    table.within(
        {methodsWith(&MethodTraits::takesEntrance), "it begins in the room that is painted or drawn as its start"});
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
         .when = {.key = "entrance.type", .values = anyOf({Entrance::Back}), .mayRest = true},
         .help = "Whether the corridor from the back entrance leads to the front lobby or straight into the office."});
}

}  // namespace

const LevelTable& levelTable() {
    static const auto table = [] {
        LevelTable t;
        const auto addGroups = [&](auto... add) { ((add(t), t.within({})), ...); };
        addGroups(addGeneralFields, addStoreyFields, addEntranceFields, addGridFields, addFigureEightFields,
                  addGrowthFields, addSocketFields, addHallwayFields, addBuildingFields, addFlowFields,
                  addMissionFields);
        t.add({.key = "boxes",
               .label = "Boxes",
               .type = FieldType::Entries,
               .fallback = "{}",
               .scope = {methodsWith(&MethodTraits::takesBoxes), "it places its rooms itself"},
               .help = "The boxes that were dragged out on the plan, by id."});
        t.add({.key = "rooms",
               .label = "Rooms",
               .type = FieldType::Entries,
               .fallback = "{}",
               .scope = {methodsWith(&MethodTraits::takesGraph, false),
                         "its graph decides which rooms and locks there are"},
               .help = "A rule for each kind of room. The start or entrance and an end are placed unasked."});
        addGroups(addCorridorFields, addFurnishingFields, addPopulationFields, addLockFields, addDoorFields,
                  addStealthFields, addAnomalyFields, addSeamFields);
        t.add({.key = "pins",
               .label = "Pins",
               .type = FieldType::Entries,
               .fallback = "{}",
               .scope = {methodsWith(&MethodTraits::takesPins),
                         "it cannot build round a pinned room, so the level is kept to be changed by hand"},
               .help = "Rooms that stay as they are on every seed, by id. Each counts towards the rule for its kind."});
        t.add({.key = "set_aside",
               .label = "Set aside",
               .type = FieldType::Entries,
               .fallback = "{}",
               .help = "Rules that the editor took out when the method was changed. They decide nothing, and come back "
                       "with a method that has a use for them."});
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
