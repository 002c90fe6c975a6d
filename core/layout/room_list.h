#pragma once

#include "core/layout/draft_rooms.h"
#include "core/layout/method.h"

namespace oddfloor {

/// A room that has been drawn but has no place yet.
struct ListedRoom {
    std::string id;
    const RoomRule* rule;
    const Candidate* candidate;
    int doorCount;
    Placement placement;

    const RoomTemplate& room() const { return *candidate->room; }
};

/// How far to lean towards what takes little space. Every choice stays within the rules.
enum class Thrift : uint8_t { None, TightestShift, FewestAndSmallest };

/// None for the first third of the attempts, and most for the last.
Thrift thriftOf(const Attempt& attempt);

/// Draws how many rooms of each kind there are, and for each its template, its door count, and then a turn and shift
/// that offer those doors. Pinned rooms are left out, and pinning a room changes no other's draw.
std::vector<ListedRoom> rollRoomList(const Brief& brief, StreamKey key, Thrift thrift);

/// A story room takes the most out-of-the-way of this many places.
inline constexpr int kStoryPlacesTried = 24;
/// How far out of the way from the anchor to the end room a cell lies; only for comparing.
int64_t detourTo(Point cell, const Draft& draft, const LevelRules& rules);

}  // namespace oddfloor
