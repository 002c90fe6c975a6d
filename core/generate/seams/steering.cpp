#include "core/generate/seams/steering.h"

#include "core/level/seams.h"
#include "core/nav/route.h"

namespace oddfloor {
namespace {

/// In tiles.
constexpr int kClearLead = 12;
constexpr int kMostClosures = 24;

CellRoute cellRouteOf(const TileMap& map, const std::vector<Spot>& way) {
    CellRoute course;
    for (size_t i = 0, jumps = 0; i < way.size(); ++i) {
        if (i > 0 && triggerBetween(map, way[i - 1], way[i])) ++jumps;
        if (i > 0 && cellOf(way[i].tile) == course.cells.back()) continue;
        course.cells.push_back(cellOf(way[i].tile));
        course.jumps.push_back(static_cast<int>(jumps));
    }
    return course;
}

bool staysClear(const TileMap& map, Spot start, Spot exit) {
    const Distances fromStart(map, {start});
    const Distances fromExit(map, {exit});
    return std::ranges::none_of(map.triggers(), [&](const Trigger& trigger) {
        const Point tile = trigger.from.tiles.origin();
        return fromStart.to({tile, trigger.from.layer}) + fromExit.to(trigger.landingFrom(tile)) <
               fromStart.to(exit) + kClearLead;
    });
}

/// A way to the exit that misses a seam, and that `placement` does not allow; empty if there is none.
CellRoute findWayRound(const TileMap& map, Spot start, Spot exit, SeamPlacement placement) {
    const int shortest = Distances(map, {start}).to(exit);
    for (const Seam& seam : map.level().seams) {
        const Distances round(map, {start}, &seam);
        if (round.to(exit) != Distances::kUnreached &&
            (placement == SeamPlacement::Unavoidable || round.to(exit) < shortest + kClearLead))
            return cellRouteOf(map, round.wayTo(exit));
    }
    return {};
}

/// Leaves no door that leads nowhere.
bool closeJoint(Network& network, Joint joint) {
    Network trial = network;
    trial.part(joint.cell, joint.side);
    for (const Point end : {joint.cell, joint.cell + joint.side})
        if (trial.cells()[trimDeadEnd(trial, end)].open.size() < 2) return false;
    network = std::move(trial);
    return true;
}

bool closeWay(Network& network, const CellRoute& way, const Network& before, std::span<const Joint> kept) {
    std::vector<Joint> joints = way.joints(network);
    std::erase_if(joints, [&](Joint joint) {
        const auto isSame = [&](Joint other) {
            return (other.cell == joint.cell && other.side == joint.side) ||
                   (other.cell == joint.cell + joint.side && other.side == opposite(joint.side));
        };
        return !before.cells()[joint.cell].open.has(joint.side) || std::ranges::any_of(kept, isSame);
    });
    std::ranges::stable_partition(joints, [&](Joint joint) { return !isInHall(network, joint); });
    return std::ranges::any_of(joints, [&](Joint joint) { return closeJoint(network, joint); });
}

}  // namespace

CellRoute::CellRoute(const Level& level) {
    const TileMap map(level);
    *this = cellRouteOf(map, shortestRoute(map));
}

std::vector<Joint> CellRoute::joints(const Network& network) const {
    std::vector<Joint> found;
    for (size_t i = 1; i < cells.size(); ++i)
        if (jumps[i] == jumps[i - 1] && network.isFree(cells[i - 1]) && network.isFree(cells[i]))
            found.push_back({cells[i - 1], headingOf(cells[i] - cells[i - 1])});
    return found;
}

void writeCorridors(const Network& network, Level& level) {
    level.corridors = network.corridors();
    for (const Seam& seam : level.seams) std::ranges::copy(ringOf(seam), std::back_inserter(level.corridors));
}

void divertRoute(Network& network, Level& level, StreamKey key) {
    writeCorridors(network, level);
    std::vector<Joint> joints = CellRoute(level).joints(network);
    Random(key).shuffle(joints);
    for (const Joint joint : joints) {
        Network trial = network;
        if (isInHall(network, joint) || !closeJoint(trial, joint)) continue;
        writeCorridors(trial, level);
        if (CellRoute(level).cells.empty()) continue;
        network = std::move(trial);
        return;
    }
}

bool steer(Network& network, Level& level, SeamPlacement placement, const Network& before,
           std::span<const Joint> kept) {
    const Spot start = *spotOf(level, MarkerKind::Start);
    const Spot exit = *spotOf(level, MarkerKind::Exit);
    for (int closed = 0; closed <= kMostClosures; ++closed) {
        writeCorridors(network, level);
        const TileMap map(level);
        if (placement == SeamPlacement::OffRoute) return staysClear(map, start, exit);
        const CellRoute round = findWayRound(map, start, exit, placement);
        if (round.cells.empty()) return !shortestRoute(map).empty();
        if (!closeWay(network, round, before, kept)) return false;
    }
    return false;
}

}  // namespace oddfloor
