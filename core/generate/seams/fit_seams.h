#pragma once

#include <span>

#include "core/base/cancellation.h"
#include "core/base/random.h"
#include "core/generate/corridors/network.h"
#include "core/generate/seams/seam_requests.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

/// What the rules asked for and the level has no place for.
struct MissingSeams {
    Problems problems{};
    /// Where those would go if Space were painted there.
    std::vector<Seam> wouldFit{};
    /// There is no painter, and they would all fit if all were Space. What is painted has no part in that.
    bool lacksPaint = false;
};

/// Whether its hairpin or its recesses are to be fitted into the level's own corridors. That spares a game the drawing
/// of portals, but takes corridors that can be reshaped, and nothing beneath them.
bool goesIntoCorridors(const SeamRequest& request, const LevelRules& rules);

/// Whether it gets an annex if the corridors have no place for it.
bool mayFallBack(const SeamRequest& request, const LevelRules& rules);

/// Adds those of the requests that go into corridors to a furnished level, and reshapes its corridors for them. With a
/// painter they may go wherever no hand paint forbids it; without one or a disguise, only in hand-painted Space.
MissingSeams fitSeams(Level& level, const Network& network, std::vector<SeamRequest> requests,
                      std::span<const Marker> enemyPoints, const LevelRules& rules, StreamKey key,
                      const Cancellation& cancellation);

}  // namespace oddfloor
