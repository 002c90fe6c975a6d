#pragma once

#include <span>

#include "core/base/cancellation.h"
#include "core/base/random.h"
#include "core/generate/corridors/network.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

/// What the rules asked for and the level has no place for.
struct MissingSeams {
    Problems problems;
    /// Where those would go if Space were painted there.
    std::vector<Seam> wouldFit;
    /// There is no painter, and they would all fit if all were Space. What is painted has no part in that.
    bool lacksPaint = false;
};

/// Chooses a painter, with which every seed gets Space where its seams are.
Fix painterFix(const LevelRules& rules);

/// Adds the loops, stairs and portals that the rules ask for to a furnished level, and reshapes its corridors for them.
/// With a painter they may go wherever no hand paint forbids it; without one, only in hand-painted Space.
MissingSeams fitSeams(Level& level, const Network& network, std::span<const Marker> enemyPoints,
                      const LevelRules& rules, StreamKey key, const Cancellation& cancellation);

}  // namespace oddfloor
