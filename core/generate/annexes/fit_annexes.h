#pragma once

#include "core/generate/layout/prepared_rules.h"
#include "core/generate/populate/enemies.h"
#include "core/generate/seams/fit_seams.h"
#include "core/nav/level_index.h"

namespace oddfloor {

/// Adds to a furnished and locked level the portals of its graph's links, and each request that its corridors have not
/// taken. The enemy points of new rooms are added to the others.
MissingSeams fitAnnexes(Draft& draft, LevelIndex& index, std::vector<SeamRequest> requests,
                        const PreparedRules& prepared, EnemyPoints& enemyPoints, StreamKey key);

/// For a level that has no draft, such as a kept one. The seam is not yet dressed.
MissingSeams fitAnnex(Level& level, const SeamRequest& request, const PreparedRules& prepared, StreamKey key);

}  // namespace oddfloor
