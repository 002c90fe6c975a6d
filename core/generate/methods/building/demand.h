#pragma once

#include "core/generate/methods/building/stances.h"

namespace oddfloor {

/// A room that is to have a place in a row.
struct Tenant {
    std::string id{};
    const RoomTemplate* room = nullptr;
    const Stances* stances = nullptr;
    /// Null for a pinned room of a kind that has no rule.
    const RoomRule* rule = nullptr;
    /// Null unless it must stand where it is pinned.
    const PinnedRoom* pinned = nullptr;

    /// As its rule says, or else as its windows want.
    RoomPlace place() const;
};

/// For each storey.
using Tenants = std::vector<std::vector<Tenant>>;

/// The rooms of one level that has that end of each count, and the same whatever is pinned. Each `round` deals them
/// over the storeys in another way.
Tenants sampleTenants(const PreparedRules& prepared, int Range::*count, int round);

/// What the rooms ask of an outline, in tiles.
struct Demand {
    /// Of a corridor.
    int width = 0;
    /// Of the rows that suit most rooms.
    int depth = 0;
    /// Of a row for the rooms that are deeper than that; 0 if there are none.
    int deepDepth = 0;
    int deepLength = 0;
    /// Of a row away from the outer walls; 0 if no room asks for one.
    int insideDepth = 0;
    /// What the corners of the building keep free of stairs and lifts.
    int cornerLength = 0;
    /// Of the other rooms of the fullest storey, side by side.
    int length = 0;
    /// Of all the rooms of the fullest storey.
    int area = 0;
    /// For each end of a corridor that a storey needs, the rooms that may get it.
    std::vector<std::vector<const Stances*>> ends{};
};

/// Enough for each of the samples.
Demand demandOf(std::span<const Tenants> samples, const LevelRules& rules);

/// Whether the room reaches up through so many storeys' floors.
bool risesThrough(const RoomTemplate& room, int floors, const LevelRules& rules);

}  // namespace oddfloor
