#pragma once

#include <set>

#include "core/nav/tile_map.h"

// The one notion of how a player gets about. Tiles are wider than the player, so only heights decide.
namespace oddfloor {

inline constexpr int kStandingHeight = 180;
inline constexpr int kCrouchingHeight = 110;
/// Under an obstacle that is to be crouched under.
inline constexpr int kCrawlHeight = 120;
inline constexpr int kHighestStep = 30;
inline constexpr int kHighestJump = 100;
inline constexpr int kDeepestDrop = 400;

/// By the locks that they open.
using Keys = std::set<std::string_view>;

enum class Gait : uint8_t { Walk, Crouch, Jump, Drop, Unlock, Teleport };

struct Move {
    Spot to;
    /// There is no way back from a Drop; a step down that can be jumped back up is a Jump.
    Gait gait;
    /// The key that an Unlock needs.
    std::string_view lock{};
    /// What a Teleport crosses.
    const Trigger* trigger = nullptr;

    /// In steps. The way into a loop counts for all of its laps but the last, which is walked in its illusion space.
    int length() const;
    /// Null stands for all keys.
    bool isOpenTo(const Keys* keys) const { return lock.empty() || !keys || keys->contains(lock); }
};

class Movement {
public:
    explicit Movement(const TileMap& map);

    /// `from` must exist.
    template <class Visit>
    void forEachMove(Spot from, Visit visit) const {
        const TileMap::Tile& here = map_->within(from.tile);
        for (const Dir dir : kDirs) {
            const TileMap::Tile& there = map_->within(from.tile + dir);
            if (here.plain && there.plain) {
                if (!here.walls.has(dir)) visit(Move{{from.tile + dir}, Gait::Walk});
            } else if (there.surfaceCount > there.blockedLayers || there.surfaceCount > 1) {
                for (const Move& move : movesTowards(from, dir)) visit(move);
            }
        }
    }

private:
    std::vector<Move> movesTowards(Spot from, Dir dir) const;
    std::optional<Gait> gaitBetween(Spot from, Dir dir, Spot to) const;
    std::string_view lockAt(Point tile) const;

    const TileMap* map_;
    std::map<Point, std::string_view> locks_;
};

}  // namespace oddfloor
