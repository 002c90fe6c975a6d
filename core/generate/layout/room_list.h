#pragma once

#include "core/generate/layout/draft_rooms.h"
#include "core/generate/layout/method.h"

namespace oddfloor {

/// A room that has been drawn but has no place yet.
struct ListedRoom {
    std::string id;
    const RoomRule* rule;
    const Candidate* candidate;
    int doorCount;
    CellPlacement placement;

    const RoomTemplate& room() const { return *candidate->room; }
};

/// How far to lean towards what takes little space. Every choice stays within the rules.
enum class SpaceSaving : uint8_t { None, TightestShift, FewestAndSmallest };

/// None for the first third of the attempts, and most for the last.
SpaceSaving spaceSavingOf(const Attempt& attempt);

/// Draws how many rooms of each kind there are, and for each its template, its door count, and then a turn and shift
/// that offer those doors. Pinned rooms are left out, and pinning a room changes no other's draw.
std::vector<ListedRoom> rollRoomList(const PreparedRules& prepared, StreamKey key, SpaceSaving saving);

/// A story room takes the most out-of-the-way of this many places.
inline constexpr int kStoryPlacesTried = 24;
/// How far out of the way from the anchor to the end room a cell lies; only for comparing.
int64_t detourTo(Point cell, const Draft& draft, const LevelRules& rules);

}  // namespace oddfloor
