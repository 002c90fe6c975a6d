#pragma once

#include <span>

#include "core/nav/lock_graph.h"

namespace oddfloor {

/// Proves that, however scarce keys are spent from here on, the player never lacks one for a door before they get to a
/// goal. It is exact where the doors form a tree, and elsewhere errs towards false. The player must have taken every
/// key in reach, and is taken to be able to come back through any one-way door. `staysShut` is by door, for doors of
/// one key.
bool keysCannotRunOut(const LockGraph& graph, const LockGraph::Reach& reach, std::span<const uint8_t> isGoal,
                      std::span<const uint8_t> staysShut = {});

}  // namespace oddfloor
