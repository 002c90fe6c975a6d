#pragma once

#include <set>

#include "core/nav/level_map.h"

// The one notion of how a player gets about. Tiles are wider than the player, so only heights decide.
namespace oddfloor {

inline constexpr int kStandingHeight = 180;
inline constexpr int kCrouchingHeight = 110;
/// Under an obstacle that is to be crouched under.
inline constexpr int kCrawlHeight = 120;
inline constexpr int kHighestStep = 30;
inline constexpr int kHighestJump = 100;
inline constexpr int kDeepestDrop = 400;

enum class Gait : uint8_t { Walk, Crouch, Jump, Drop, Unlock, Teleport, Ride };

struct Move {
    Location to;
    /// There is no way back from a Drop; a step down that can be jumped back up is a Jump.
    Gait gait;
    /// What bars an Unlock, or perhaps a Teleport. No move leads the wrong way through a one-way door.
    Approach door{};
    /// What a Teleport crosses.
    const Trigger* trigger = nullptr;

    /// In steps: more than one into a loop or in a lift.
    int length = 1;
};

/// The way into a loop counts for all of its laps but the last, which is walked in its illusion space.
int stepsThrough(const Trigger& trigger);
/// A ride counts for the metres that it climbs.
int stepsOfRide(const Level& level, int from, int to);

/// The moves that a level allows. The map must outlive it.
class Movement {
public:
    explicit Movement(const LevelMap& map)
        : map_(&map), plainSteps_(map.plainSteps().data()), row_(map.bounds().width) {}

    /// North first and then clockwise. `from` must exist.
    template <class Visit>
    void forEachMove(Location from, Visit visit) const {
        const TileMap& map = (*map_)[from.storey];
        const TileMap::Tile& here = map.within(from.spot.tile);
        for (const Dir dir : kDirs) {
            const TileMap::Tile& there = map.within(from.spot.tile + dir);
            if (here.plain && here.walls.has(dir)) continue;
            if (here.plain && there.plain) {
                visit(Move{{from.storey, {from.spot.tile + dir}}, Gait::Walk});
            } else if (here.gates.has(dir)) {
                // Nobody walks on through a trigger's plane, so nobody comes back through it either.
                if (const auto move = throughGate(from, dir)) visit(*move);
            } else if (there.surfaceCount > there.blockedLayers || there.surfaceCount > 1) {
                for (int layer = 0; layer < there.surfaceCount; ++layer)
                    if (const auto move = stepTo(map, from.spot, dir, layer)) visit(*move);
            }
        }
        if (!here.inShaft()) return;
        for (const Connector* connector : map.connectors())
            if (const auto move = rideFrom(from, *connector)) visit(*move);
    }

    static constexpr int kUnmarked = -1;

    /// One step of every search and flood, on the numbers of locations. Each unmarked one that is one move from `from`
    /// gets `mark` and is written at `end`, which must have room for one more. Returns the new end. A move other than a
    /// plain step is taken only if `takes` it.
    template <class Takes>
    int* spread(int from, int mark, int* marks, int* end, Takes takes) const {
        const unsigned steps = plainSteps_[from];
        // Without a branch: which way a corridor turns cannot be predicted.
        const auto reach = [&](int to, bool isOpen) {
            const int isNew = allHold(isOpen, marks[to] == kUnmarked);
            marks[to] += (mark - kUnmarked) & -isNew;
            *end = to;
            end += isNew;
        };

        if (steps == TileMap::kNeedsCloserLook) [[unlikely]] {
            forEachMove(map_->locationNumbered(from), [&](const Move& move) {
                if (takes(move)) reach(map_->numberOf(move.to), true);
            });
            return end;
        }
        reach(from + row_, (steps & 1) != 0);
        reach(from + 1, (steps & 2) != 0);
        reach(from - row_, (steps & 4) != 0);
        reach(from - 1, (steps & 8) != 0);
        return end;
    }

private:
    std::optional<Move> throughGate(Location from, Dir dir) const;
    std::optional<Move> rideFrom(Location from, const Connector& connector) const;
    static std::optional<Move> stepTo(const TileMap& map, Spot from, Dir dir, int layer);

    const LevelMap* map_;
    const uint8_t* plainSteps_;
    int row_;
};

}  // namespace oddfloor
