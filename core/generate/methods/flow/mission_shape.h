#pragma once

#include "core/base/random.h"
#include "core/generate/methods/flow/growing_graph.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

struct MissionCounts {
    int rooms = 0;
    int cycles = 0;
    int sidePaths = 0;
    int locks = 0;

    /// How many must be grown for the rest.
    int roomsNeeded() const { return 2 * cycles + sidePaths + locks; }
};

/// A lock of a link, whose key is yet to be placed.
struct OwedKey {
    size_t link;
    std::string lock;
};

/// Joins the drawn parts into a main path from `start` to `end`, and adds locks, side paths and cycles until there are
/// that many rooms. It places the keys of lock-and-key cycles, and adds the others to `owed`. Returns what it found
/// space for.
MissionCounts shapeMission(GrowingGraph& graph, const std::string& start, const std::string& end, MissionCounts wanted,
                           std::vector<OwedKey>& owed, const LevelRules& rules, Random& random);

/// A key, or by chance a switch.
void giveKey(GraphNode& node, const std::string& lock, const LevelRules& rules, Random& random);

}  // namespace oddfloor
