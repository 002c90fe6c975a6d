#include "core/project/level_fields.h"

namespace oddfloor {
namespace {

struct PatternField {
    std::string_view key;
    std::string_view label;
    std::string_view fallback;
    std::string_view help;
};

/// By CyclePattern.
constexpr std::array<PatternField, kNames<CyclePattern>.size()> kPatternFields{
    {{"mission.patterns.two_ways", "Two ways", "2", "The weight of a cycle whose two ways are both open."},
     {"mission.patterns.lock_and_key", "Lock and key", "2",
      "The weight of a cycle that leads from a lock to its key, and by a one-way door back. It takes one of the "
      "locks."},
     {"mission.patterns.hidden_shortcut", "Hidden shortcut", "1",
      "The weight of a cycle with a long way and a secret short one."},
     {"mission.patterns.goal_seen_early", "Goal seen early", "1",
      "The weight of a cycle that shows a room through a grille, which opens once the player has gone round."},
     {"mission.patterns.blocked_retreat", "Blocked retreat", "1",
      "The weight of a cycle in which a door shuts behind the player, who must go on to get back."},
     {"mission.patterns.false_goal", "False goal", "1",
      "The weight of a cycle in which a near room leads only through a one-way door, onto the long way."}}};

}  // namespace

void addMissionFields(LevelTable& table) {
    table.within({MethodSet{Method::Flow}, "it follows no graph"});
    table.add(
        [](LevelRules& rules) -> auto& { return rules.mission.rooms; },
        {.key = "mission.rooms",
         .label = "Rooms",
         .type = FieldType::Count,
         .most = kMostNodes,
         .fallback = "0",
         .help = "Above 0, each seed grows a graph of so many rooms round the nodes that are drawn, which count too."});
    table.add([](LevelRules& rules) -> auto& { return rules.mission.kinds; },
              {.key = "mission.kinds",
               .label = "Kinds",
               .type = FieldType::Names,
               .most = 100,
               .fallback = "[]",
               .help = "They are dealt evenly over the grown rooms, and one that is named twice gets twice as many. "
                       "None means the kind with most templates."});
    table.add([](LevelRules& rules) -> auto& { return rules.mission.sidePaths; },
              {.key = "mission.side_paths",
               .label = "Side paths",
               .type = FieldType::Count,
               .most = kMostNodes,
               .whenAbsent = "1 in 7 rooms",
               .help = "Branches that end in a room of their own. Keys lie in those first."});
    table.add([](LevelRules& rules) -> auto& { return rules.mission.locks; },
              {.key = "mission.locks",
               .label = "Locks",
               .type = FieldType::Count,
               .most = 50,
               .whenAbsent = "1 in 10 rooms",
               .help = "Locked doors with no way round, each with its key before it."});
    table.add(
        [](LevelRules& rules) -> auto& { return rules.mission.keys; },
        {.key = "mission.keys",
         .label = "Key names",
         .type = FieldType::Names,
         .most = 100,
         .fallback = "[]",
         .help = "The locks take these names in turn, and then colours. A name whose keys are used up comes again."});
    table.add([](LevelRules& rules) -> auto& { return rules.mission.cycles; },
              {.key = "mission.cycles",
               .label = "Cycles",
               .type = FieldType::Count,
               .most = 100,
               .whenAbsent = "1 in 10 rooms",
               .help = "Each makes two ways of one link, and may lie within another."});
    for (size_t index = 0; const PatternField& pattern : kPatternFields)
        table.add([own = index++](LevelRules& rules) -> auto& { return rules.mission.weights.at(own); },
                  {.key = pattern.key,
                   .label = pattern.label,
                   .most = 100,
                   .fallback = pattern.fallback,
                   .help = pattern.help});
    table.add([](LevelRules& rules) -> auto& { return rules.mission.falseGoal; },
              {.key = "mission.false_goal",
               .label = "False goal's kind",
               .type = FieldType::Name,
               .whenAbsent = "any of the kinds",
               .help = "The kind of room that passes for the goal. It needs two doors, and has no exit."});
}

}  // namespace oddfloor
