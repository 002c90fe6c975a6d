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

/// The storey of one of a rule's rooms. They go round those of the rule from `first` on.
int storeyInTurn(const RoomRule& rule, int first, int ordinal);

/// For each storey, its rooms. Draws how many of each kind there are, and for each its template, its door count, and
/// then a turn and shift that offer those doors. The ground also has a room for each shaft. Pinned rooms are left out,
/// and pinning a room changes no other's draw.
std::vector<std::vector<ListedRoom>> rollRoomLists(const PreparedRules& prepared, const Draft& draft, StreamKey key,
                                                   SpaceSaving saving);

/// Only the fragments of the entrance.
std::vector<ListedRoom> rollFragments(const PreparedRules& prepared, const Draft& draft, StreamKey key);

/// Rolls those lists, and lays each out from the ground up.
Result<void> layOutEachStorey(const PreparedRules& prepared, const Attempt& attempt, Draft& draft,
                              Result<void> (*layOut)(const PreparedRules&, const Attempt&, int storey,
                                                     std::vector<ListedRoom>&, Draft&));

/// How many of a supply's rooms one storey gets.
Range countOn(const KindSupply& supply, int storey);

/// A story room takes the most out-of-the-way of this many places.
inline constexpr int kStoryPlacesTried = 24;
/// How far out of the way from the anchor to the end room, or else to the way up, a cell lies; only for comparing.
int64_t detourTo(Point cell, const Storey& storey, const LevelRules& rules);

}  // namespace oddfloor
