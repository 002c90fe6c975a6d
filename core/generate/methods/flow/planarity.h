#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/base/random.h"

// Graph theory, over nodes and links that are numbered from 0. No link joins a node to itself or repeats another.

namespace oddfloor {

struct Edge {
    int from;
    int to;

    int otherEnd(int node) const { return node == from ? to : from; }
};

/// One way for a graph to lie flat.
struct Embedding {
    /// For each node, its links in order round it.
    std::vector<std::vector<int>> around;
    /// For each link. Links share a block if they share a circuit; one that is in no circuit has a block of its own.
    std::vector<int> blockOf;
    int blocks = 0;
};

/// One of its ways. Empty if it has none.
std::optional<Embedding> embed(int nodes, std::span<const Edge> links, Random& random);
/// Of a graph that cannot lie flat: links of which some must cross, and which would lie flat without any one of them.
/// They are in order, so the last is the first link that the graph cannot take.
std::vector<int> crossingLinks(int nodes, std::span<const Edge> links);
/// Those without any one of which the whole graph would lie flat, in order.
std::vector<int> linksThatHelpAlone(int nodes, std::span<const Edge> links);

/// Of a graph that cannot lie flat: as few links as it can find, without which the rest would. They are the fewest of
/// all unless the graph is large and far from flat.
std::vector<int> linksInTheWay(int nodes, std::span<const Edge> links);

}  // namespace oddfloor
