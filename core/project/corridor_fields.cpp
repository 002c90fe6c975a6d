#include "core/project/level_fields.h"

namespace oddfloor {

void addCorridorFields(LevelTable& table) {
    table.within({methodsWith(&MethodTraits::routesCorridors), "it routes and grows no corridors"});
    table.add(
        [](LevelRules& rules) -> auto& { return rules.corridors.system; },
        {.key = "corridors.system",
         .label = "System",
         .type = FieldType::Choice,
         .choices = namesOf<CorridorSystem>(),
         .fallback = R"("routed")",
         .help = "Routed finds a path for each link between doors. Grown spreads from every door until all meet."});
    const Condition whenGrown{.key = "corridors.system", .values = anyOf({CorridorSystem::Grown}), .mayRest = true};
    table.add([](LevelRules& rules) -> auto& { return rules.corridors.growth; },
              {.key = "corridors.growth",
               .label = "Growth",
               .type = FieldType::Count,
               .least = 1,
               .most = 100,
               .unit = "cells",
               .fallback = "[4, 8]",
               .when = whenGrown,
               .help = "How far a corridor grows from its door, or from an end, at a time."});
    table.add([](LevelRules& rules) -> auto& { return rules.corridors.branching; },
              {.key = "corridors.branching",
               .label = "Branching",
               .type = FieldType::Chance,
               .fallback = "0.2",
               .when = whenGrown,
               .help = "The chance that a growing cell becomes a three-way or a four-way."});
    table.add([](LevelRules& rules) -> auto& { return rules.corridors.turning; },
              {.key = "corridors.turning",
               .label = "Turning",
               .type = FieldType::Chance,
               .fallback = "0.1",
               .when = whenGrown,
               .help = "The chance that a growing cell becomes a corner."});
    table.add([](LevelRules& rules) -> auto& { return rules.corridors.keepEnds; },
              {.key = "corridors.keep_ends",
               .label = "Keep ends",
               .type = FieldType::Chance,
               .fallback = "0.1",
               .when = whenGrown,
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
               .scope = {methodsWith(&MethodTraits::hasCorridors), "its rooms open straight into each other"},
               .help = "The colours of the corridors and hallways."});
    table.within(fieldNamed(table.fields(), "corridors.theme").scope);
    table.add([](LevelRules& rules) -> auto& { return rules.corridors.width; },
              {.key = "corridors.width",
               .label = "Width",
               .least = 1,
               .most = 4,
               .unit = "cells",
               .fallback = "1",
               .help = "How wide corridors are. Where rooms or seams leave less space, they narrow."});
    table.add(
        [](LevelRules& rules) -> auto& { return rules.corridors.blocks; },
        {.key = "corridors.blocks",
         .label = "Blocks",
         .type = FieldType::Chance,
         .whenAbsent = "0.05 in a building, else 0",
         .help = "How much of their floor is filled with furnishing blocks of their theme. The way stays clear."});
}

}  // namespace oddfloor
