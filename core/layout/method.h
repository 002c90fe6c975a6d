#pragma once

#include <functional>

#include "core/corridors/network.h"
#include "core/layout/brief.h"

namespace oddfloor {

enum class Stage : uint8_t { EndRoom, Rooms, Corridors, Merging, Anomalies, Population };
template <>
inline constexpr auto kNames<Stage> = nameList("end_room", "rooms", "corridors", "merging", "anomalies", "population");

/// Where a room came from.
struct Origin {
    Placement placement;
    /// Some of its fit's.
    std::vector<Door> doors;
};

/// A level in the making.
struct Draft {
    Level level{};
    /// One for each of the level's rooms.
    std::vector<Origin> origins{};
    Zones zones{};
    std::string startRoom{};
    /// Once the corridors are laid.
    std::optional<Network> network{};
};

struct Attempt {
    StreamKey key;
    /// From 0 to kMostAttempts - 1. A method may try harder as it rises.
    int number;
    /// To be called as the draft gets there.
    const std::function<void(Stage)>& reached;
    /// Whether anyone looks at the draft then.
    bool watched;
};

inline constexpr int kMostAttempts = 30;

/// A way to decide where rooms go.
struct LayoutMethod {
    /// The cells that a room keeps clear around it.
    int margin;
    /// Takes away the placements of a template that the method cannot use, and fails if none is left.
    Result<void> (*narrow)(const LevelRules& rules, const RoomTemplate& room, std::vector<Placement>& placements);
    /// Refuses rules that arithmetic shows cannot be met.
    Problems (*check)(const Brief& brief);
    /// Adds the zones, and all rooms but the pinned ones, which are there already. On failure, the draft shows how far
    /// it got.
    Result<void> (*layOut)(const Brief& brief, const Attempt& attempt, Draft& draft);
};

const LayoutMethod& methodFor(Method method);

}  // namespace oddfloor
