#pragma once

#include "core/base/random.h"
#include "core/generate/methods/flow/planarity.h"

namespace oddfloor {

/// A chain of new rooms from one that is placed. With one link more than it has rooms, it ends on a placed room too,
/// and closes a circuit that lies to its left.
struct Step {
    int from = 0;
    std::vector<int> links{};
    std::vector<int> rooms{};

    bool closes() const { return links.size() > rooms.size(); }
};

/// An order in which a graph can be built outwards: whatever a circuit holds is placed before it is closed, so all that
/// is still to come lies in the open.
struct Schedule {
    int root = 0;
    std::vector<Step> steps{};
    /// For each node, its links in clockwise order.
    std::vector<std::vector<int>> around{};
    /// For each node, how many rooms hang from it.
    std::vector<int> beyond{};
};

/// The graph must be connected.
Schedule drawSchedule(std::span<const Edge> links, const Embedding& embedding, Random& random);

}  // namespace oddfloor
