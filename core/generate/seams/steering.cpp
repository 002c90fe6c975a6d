#include "core/generate/seams/steering.h"

#include "core/generate/seams/room_stairs.h"
#include "core/level/seams.h"
#include "core/nav/route.h"

namespace oddfloor {
namespace {

/// In tiles.
constexpr int kClearLead = 12;
constexpr int kMostClosures = 24;

bool staysClear(const LevelMap& map) {
    const Location start = *locationOf(map.level(), MarkerKind::Start);
    const Location exit = *locationOf(map.level(), MarkerKind::Exit);
    const Distances fromStart(map, {start});
    const Distances fromExit(map, {exit});
    return std::ranges::none_of(map[kSeamStorey].triggers(), [&](const Trigger& trigger) {
        const Point tile = trigger.from.tiles.origin();
        return fromStart.to({kSeamStorey, {tile, trigger.from.layer}}) + fromExit.to(trigger.landingFrom(tile)) <
               fromStart.to(exit) + kClearLead;
    });
}

/// Changes nothing if it would leave a door that leads nowhere.
bool closeJoint(Network& network, Joint joint) {
    const Network::Checkpoint before = network.checkpoint();
    network.part(joint.cell, joint.side);
    const auto leadsOn = [&](Point end) { return network.cells()[trimDeadEnd(network, end)].open.size() >= 2; };
    if (leadsOn(joint.cell) && leadsOn(joint.cell + joint.side)) return true;

    network.rollBackTo(before);
    return false;
}

/// Returns the joint that it closed: the first that can be, and one in a hall only if there is no other.
std::optional<Joint> closeWay(Network& network, const CellRoute& way, const Grid<DirSet>& kept) {
    const std::vector<Joint> joints = way.joints(network);
    for (const bool inHall : {false, true})
        for (const Joint joint : joints)
            if (!kept[joint.cell].has(joint.side) && isInHall(network, joint) == inHall && closeJoint(network, joint))
                return joint;
    return {};
}

/// Closes ways to the exit that miss seams, in the network and on the map alike. The dead ends that the network loses
/// stay on the map, as no shortest way enters one.
class WayCloser {
public:
    WayCloser(Network& network, LevelMap& map, const Grid<DirSet>& kept)
        : network_(network),
          map_(map),
          kept_(kept),
          start_(*locationOf(map.level(), MarkerKind::Start)),
          exit_(*locationOf(map.level(), MarkerKind::Exit)),
          round_(map) {}

    /// A way that is closed stays closed, so a seam that cannot be avoided needs no second look.
    bool makeUnavoidable(const Seam& seam) {
        round_.restart({start_}, {.avoided = &seam, .goal = exit_});
        while (round_.to(exit_) != Distances::kUnreached) {
            const std::optional<int> nearestWall = closeWayRound();
            if (!nearestWall) return false;
            round_.searchAgainFrom(*nearestWall);
        }
        return true;
    }

    /// Closing one way may lengthen the route, so all the seams are looked at again after each.
    bool keepOnRoute(std::span<const Seam> seams) {
        const auto hasShortWayRound = [&] {
            round_.restart({start_}, {.goal = exit_});
            const int longest = round_.to(exit_) + kClearLead - 1;
            return std::ranges::any_of(seams, [&](const Seam& seam) {
                round_.restart({start_}, {.avoided = &seam, .farthest = longest, .goal = exit_});
                return round_.to(exit_) != Distances::kUnreached;
            });
        };
        while (hasShortWayRound())
            if (!closeWayRound()) return false;
        return true;
    }

private:
    /// Returns how far from the start the new wall is.
    std::optional<int> closeWayRound() {
        if (++closures_ > kMostClosures) return {};
        const std::optional<Joint> joint = closeWay(network_, CellRoute(map_, round_.wayTo(exit_)), kept_);
        if (!joint) return {};

        map_.wallOff(kSeamStorey, tilesOf(joint->cell), joint->side);
        int nearest = INT_MAX;
        for (const Point tile : tilesOf(Rect::spanning(joint->cell, joint->cell + joint->side)))
            if (const int steps = round_.to({kSeamStorey, {tile}}); steps != Distances::kUnreached)
                nearest = std::min(nearest, steps);
        return nearest;
    }

    Network& network_;
    LevelMap& map_;
    const Grid<DirSet>& kept_;
    Location start_;
    Location exit_;
    Distances round_;
    int closures_ = 0;
};

}  // namespace

CellRoute::CellRoute(const LevelMap& map, const std::vector<Location>& way) {
    for (size_t i = 0, teleports = 0; i < way.size(); ++i) {
        if (way[i].storey != kSeamStorey) continue;
        if (i > 0 && (way[i - 1].storey != kSeamStorey || triggerBetween(map, way[i - 1], way[i]))) ++teleports;
        if (!cells.empty() && cellOf(way[i].spot.tile) == cells.back()) continue;
        cells.push_back(cellOf(way[i].spot.tile));
        jumps.push_back(static_cast<int>(teleports));
    }
}

std::vector<Joint> CellRoute::joints(const Network& network) const {
    std::vector<Joint> found;
    for (size_t i = 1; i < cells.size(); ++i)
        if (jumps[i] == jumps[i - 1] && network.isFree(cells[i - 1]) && network.isFree(cells[i]))
            found.push_back({cells[i - 1], headingOf(cells[i] - cells[i - 1])});
    return found;
}

Point CellRoute::stretchOf(Point cell, const Network& network) const {
    auto at = static_cast<size_t>(std::ranges::find(cells, cell) - cells.begin());
    if (at == cells.size()) return cell;
    while (at > 0 && network.isPlain(cells[at]) && network.isFree(cells[at - 1]) && jumps[at - 1] == jumps[at]) --at;
    return cells[at];
}

void writeCorridors(const Network& network, Level& level) {
    level.storeys[kSeamStorey].corridors = network.corridors();
    for (const Seam& seam : level.storeys[kSeamStorey].seams)
        std::ranges::copy(ringOf(seam), std::back_inserter(level.storeys[kSeamStorey].corridors));
}

void divertRoute(Network& network, Level& level, StreamKey key) {
    writeCorridors(network, level);
    std::vector<Joint> joints = CellRoute(LevelMap(level)).joints(network);
    Random(key).shuffle(joints);
    for (const Joint joint : joints) {
        const Network::Checkpoint before = network.checkpoint();
        if (isInHall(network, joint) || !closeJoint(network, joint)) continue;

        writeCorridors(network, level);
        if (!shortestRoute(LevelMap(level)).empty()) return;
        network.rollBackTo(before);
    }
}

std::optional<CellRoute> steer(Network& network, Level& level, SeamPlacement placement, const CellRoute& routeBefore,
                               const Grid<DirSet>& kept) {
    writeCorridors(network, level);
    LevelMap map(level);
    if (placement == SeamPlacement::OffRoute) return staysClear(map) ? std::optional(CellRoute(map)) : std::nullopt;

    // A new seam joins two places between the same two teleports of the route, so it leads round no other seam.
    const std::span<const Seam> avoidable =
        std::span(level.storeys[kSeamStorey].seams)
            .last(routeBefore.cells.empty() ? level.storeys[kSeamStorey].seams.size() : 1);
    WayCloser closer(network, map, kept);
    const bool obeys =
        placement == SeamPlacement::OnRoute
            ? closer.keepOnRoute(level.storeys[kSeamStorey].seams)
            : std::ranges::all_of(avoidable, [&](const Seam& seam) { return closer.makeUnavoidable(seam); });
    if (!obeys) return {};

    CellRoute route(map);
    return route.cells.empty() ? std::nullopt : std::optional(std::move(route));
}

}  // namespace oddfloor
