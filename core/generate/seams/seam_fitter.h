#pragma once

#include <set>

#include "core/base/cancellation.h"
#include "core/generate/seams/recesses.h"
#include "core/generate/seams/room_stairs.h"
#include "core/generate/seams/seam_requests.h"
#include "core/generate/seams/steering.h"

namespace oddfloor {

/// Adds seams to a furnished level one at a time, each in the cells `allowed` and obeying the placement. A call that
/// returns false has changed nothing but the level's corridors; network() has the right ones.
class SeamFitter {
public:
    SeamFitter(Level& level, Network network, std::span<const Marker> enemyPoints, SeamPlacement placement,
               const Cancellation& cancellation);

    /// `seam` has all but its path and its illusion.
    bool fitHairpin(Seam seam, HairpinShape shape, const Mask& allowed, StreamKey key);
    bool fitInRoom(Seam seam, const Mask& allowed, StreamKey key);
    bool fitPortal(Seam seam, const Mask& allowed, StreamKey key);

    /// Those of the cells over which no storey is in the way of stairs.
    Mask withHeadroom(Mask cells) const;

    Network network() && { return std::move(network_); }

private:
    struct RankedJoint {
        /// The lowest is tried first, and no two are equal.
        int64_t rank;
        Joint joint;
    };

    std::vector<RankedJoint> rankJoints(HairpinShape shape, const Mask& allowed, StreamKey key) const;

    /// Those of the route between two teleports, if seams must be passed.
    std::vector<Point> rootsForPortal(Random& random) const;

    Point illusionFor(const Seam& loop) const;
    /// Adds the seam, for which the network has been reshaped since `before`, or else rolls the network back.
    bool accept(Seam seam, Network::Checkpoint before, std::span<const Joint> kept);
    void noteCrowding(const Seam& seam);

    Level& level_;
    Network network_;
    std::span<const Marker> enemyPoints_;
    SeamPlacement placement_;
    /// Once it is requested, nothing more fits.
    const Cancellation& cancellation_;
    /// Empty if seams may go anywhere.
    CellRoute route_;
    /// Stretches of the route with too many ways round them to close. That holds for any hairpin, anywhere in them.
    std::set<Point> avoidable_;
    std::optional<RoomStairs> roomStairs_;
    /// The cells from each to the nearest end of a seam, up to a distance beyond which it does not matter.
    Grid<uint8_t> clearance_;
};

}  // namespace oddfloor
