#pragma once

#include "core/base/disjoint_sets.h"
#include "core/base/random.h"
#include "core/generate/corridors/network.h"

namespace oddfloor {

/// Two terminals that are to be joined, by index.
struct Link {
    int from;
    int to;
};

struct Linking {
    std::vector<Link> links;
    /// A door that no corridor can join to the rest of the level.
    const Door* cutOff = nullptr;
};

/// What it takes to join all rooms, given the terminals that are `joined` already, shortest link first:
/// a spanning tree within each zone; then a tree over all rooms, for parts that are still apart and doors that lead
/// to no other; then the extra links. Two doors of one room are linked only if nothing else joins them.
/// Without `oneNetwork`, only the second of these.
Linking chooseLinks(const Network& network, const Storey& storey, DisjointSets joined, bool oneNetwork,
                    Chance extraLinks, StreamKey key);
/// Of the storey's doors, those that it takes to join the rooms that are apart and to give each `wanted` one somewhere
/// to lead, and those of extra links between rooms that are apart.
std::vector<Door> doorsThatJoin(const Storey& storey, const Zones& zones, std::span<const Door> wanted,
                                Chance extraLinks, StreamKey key);

}  // namespace oddfloor
