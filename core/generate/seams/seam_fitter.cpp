#include "core/generate/seams/seam_fitter.h"

#include <set>

#include "core/level/seams.h"

namespace oddfloor {
namespace {

struct Effort {
    int reach;
    size_t joints;
};

/// The smallest change to the corridors is tried first.
constexpr std::array<Effort, 4> kEfforts{{{2, 24}, {5, 100}, {12, 200}, {40, 40}}};
constexpr int kPortalTries = 32;
constexpr int kAmpleClearance = 10;

Point firstTileOf(Point cell) {
    return cell * kTilesPerCell;
}

/// In steps to the nearest marked cell; empty if there is none.
Grid<int> distancesTo(const Mask& marked) {
    std::vector<Point> cells = marked.pointsWhere([](uint8_t mark) { return mark != 0; });
    return cells.empty() ? Grid<int>() : stepsFrom(cells, marked.bounds(), INT_MAX, [](Point) { return true; });
}

std::vector<Joint> allJoints(const Network& network, Random& random) {
    const std::vector<Point> laid = network.laidCells();
    std::vector<Joint> joints(2 * laid.size() + 1);
    Joint* end = joints.data();
    // Without a branch on the sides or on the draw, as neither can be predicted.
    for (const Point cell : laid) {
        for (const Dir side : {Dir::North, Dir::East}) {
            *end = {cell, side};
            end += allHold(network.cells()[cell].open.has(side), network.isFree(cell), network.isFree(cell + side));
        }
    }
    joints.resize(end - joints.data());

    for (Joint& joint : joints) {
        const int isReversed = 1 - random.below(2);
        joint = {joint.cell + step(joint.side) * isReversed, turnedRight(joint.side, 2 * isReversed)};
    }
    return joints;
}

}  // namespace

SeamFitter::SeamFitter(Level& level, Network network, std::span<const Marker> enemyPoints, SeamPlacement placement,
                       const Cancellation& cancellation)
    : level_(level),
      network_(std::move(network)),
      enemyPoints_(enemyPoints),
      placement_(placement),
      cancellation_(cancellation),
      clearance_(network_.cells().bounds(), kAmpleClearance) {
    for (const Seam& seam : level.storeys[kSeamStorey].seams) noteCrowding(seam);
    if (placement == SeamPlacement::Anywhere) return;
    writeCorridors(network_, level);
    route_ = CellRoute(LevelMap(level));
}

bool SeamFitter::fitHairpin(Seam seam, HairpinShape shape, const Mask& allowed, StreamKey key) {
    std::vector<RankedJoint> joints = rankJoints(shape, allowed, key);
    const std::vector<Joint> route = route_.joints(network_);
    for (const Effort effort : kEfforts) {
        const std::span best = std::span(joints).first(std::min(joints.size(), effort.joints));
        std::ranges::partial_sort(joints, joints.begin() + std::ssize(best), {}, &RankedJoint::rank);
        for (const auto& [rank, joint] : best) {
            if (cancellation_.requested()) return false;
            const Point stretch = route_.stretchOf(joint.cell, network_);
            if (avoidable_.contains(stretch)) continue;
            const Network::Checkpoint before = network_.checkpoint();
            seam.path = spliceHairpin(network_, joint, shape, allowed, effort.reach, key / joint.cell);
            if (seam.path.empty()) {
                network_.rollBackTo(before);
                continue;
            }
            std::ranges::transform(seam.path, seam.path.begin(), firstTileOf);
            if (seam.kind == SeamKind::Loop) seam.illusion = illusionFor(seam);
            if (accept(seam, before, route)) return true;
            if (placement_ == SeamPlacement::Unavoidable) avoidable_.insert(stretch);
        }
    }
    return false;
}

bool SeamFitter::fitInRoom(Seam seam, const Mask& allowed, StreamKey key) {
    // One can always walk round it.
    if (mustBePassed(placement_) || cancellation_.requested()) return false;
    if (!roomStairs_) roomStairs_.emplace(level_, enemyPoints_);
    for (std::vector<Point>& path : roomStairs_->findPaths(allowed, key)) {
        seam.path = std::move(path);
        if (accept(seam, network_.checkpoint(), {})) return true;
    }
    return false;
}

bool SeamFitter::fitPortal(Seam seam, const Mask& allowed, StreamKey key) {
    for (int attempt = 0; attempt < kPortalTries && !cancellation_.requested(); ++attempt) {
        Random random(key / attempt);
        std::vector<Point> roots = rootsForPortal(random);
        // As far apart as is plainly impossible, and less choosy with each try.
        const int apart = (level_.size.width + level_.size.height) / (3 + attempt);
        const int clear = kAmpleClearance / (1 + attempt);
        const auto rankBy = [&](auto shortfall) {
            return [&, shortfall](Point cell, bool hasView) {
                return int64_t{shortfall(cell) + (hasView ? 0 : clear / 2)} * INT16_MAX + random.below(INT16_MAX);
            };
        };
        const auto crowding = [&](Point cell) { return std::max(clear - clearance_[cell], 0); };
        std::vector<Joint> kept = route_.joints(network_);
        const Network::Checkpoint before = network_.checkpoint();
        auto in = layRecess(network_, roots, allowed, rankBy(crowding));
        if (!in) continue;
        std::erase(roots, in->front);
        auto out = layRecess(network_, roots, allowed, rankBy([&](Point cell) {
                                 return std::max(apart - manhattan(cell, in->cell), 0) + crowding(cell);
                             }));
        if (!out) {
            network_.rollBackTo(before);
            continue;
        }

        const auto placeOnRoute = [&](const Recess& end) { return std::ranges::find(route_.cells, end.root); };
        if (placeOnRoute(*out) < placeOnRoute(*in)) std::swap(in, out);
        const std::set<Point> skipped(placeOnRoute(*in), placeOnRoute(*out));
        std::erase_if(kept, [&](Joint joint) { return skipped.contains(joint.cell); });
        seam.path = {firstTileOf(in->front), firstTileOf(in->cell), firstTileOf(out->cell), firstTileOf(out->front)};
        if (accept(seam, before, kept)) return true;
    }
    return false;
}

Mask SeamFitter::withHeadroom(Mask cells) const {
    for (const Storey& above : std::span(level_.storeys).subspan(kSeamStorey + 1)) {
        if (above.elevation >= kStairwellTop) break;
        for (const Room& room : above.rooms) cells.fill(cellsAround(room.tiles.bounds()), 0);
        for (const Corridor& corridor : above.corridors) cells.fill(Rect::at(corridor.cell), 0);
    }
    return cells;
}

std::vector<SeamFitter::RankedJoint> SeamFitter::rankJoints(HairpinShape shape, const Mask& allowed,
                                                            StreamKey key) const {
    constexpr int kAsNear = 3;
    // Where paint confines it, the joints near to where it could stand come first.
    const bool confined = std::ranges::find(allowed.values(), 0) != allowed.values().end();
    const Grid<int> away = confined ? distancesTo(hairpinGround(network_, shape, allowed)) : Grid<int>();
    if (confined && away.bounds().empty()) return {};
    Mask onRoute(network_.cells().bounds());
    for (const Point cell : route_.cells) onRoute.fill(Rect::at(cell), 1);
    Random random(key / "joints");
    const std::vector<Joint> all = mustBePassed(placement_) ? route_.joints(network_) : allJoints(network_, random);
    std::vector<RankedJoint> ranked;
    ranked.reserve(all.size());
    for (const Joint& joint : all) {
        if (isInHall(network_, joint) || !allowed.contains(joint.cell)) continue;
        if (!mustBePassed(placement_) && onRoute[joint.cell] && onRoute[joint.cell + joint.side]) continue;
        const int64_t rank = away.valueOr(joint.cell) / kAsNear * (kAmpleClearance + 1) - clearance_[joint.cell];
        const int64_t lot = rank * INT16_MAX + random.below(INT16_MAX);
        ranked.push_back({lot * std::ssize(all) + std::ssize(ranked), joint});
    }
    return ranked;
}

std::vector<Point> SeamFitter::rootsForPortal(Random& random) const {
    std::vector<Point> roots;
    if (mustBePassed(placement_) && !route_.cells.empty()) {
        const int stretch = random.pick(route_.jumps);
        for (size_t i = 0; i < route_.cells.size(); ++i)
            if (route_.jumps[i] == stretch) roots.push_back(route_.cells[i]);
    } else {
        roots = network_.laidCells();
    }
    std::erase_if(roots, [&](Point cell) { return !network_.isFree(cell); });
    return roots;
}

void SeamFitter::noteCrowding(const Seam& seam) {
    for (const Point end : {cellOf(seam.path.front()), cellOf(seam.path.back())})
        for (const Point cell : Rect::at(end).grown(kAmpleClearance).clipped(clearance_.bounds()))
            clearance_[cell] = std::min<int>(clearance_[cell], manhattan(cell, end));
}

// In columns east of the matrix, a cell apart.
Point SeamFitter::illusionFor(const Seam& loop) const {
    Seam unmoved = loop;
    unmoved.illusion = {};
    const Rect ring = illusionOf(unmoved);
    Point corner{(level_.size.width + 1) * kTilesPerCell, 0};
    int nextColumn = corner.x;
    for (const Seam& other : level_.storeys[kSeamStorey].seams) {
        const Rect earlier = illusionOf(other);
        if (earlier.empty()) continue;
        corner = {earlier.x, earlier.endY() + kTilesPerCell};
        nextColumn = std::max(nextColumn, earlier.endX() + kTilesPerCell);
    }
    if (corner.y + ring.height > level_.size.height * kTilesPerCell) corner = {nextColumn, 0};
    return corner - ring.origin();
}

bool SeamFitter::accept(Seam seam, Network::Checkpoint before, std::span<const Joint> kept) {
    level_.storeys[kSeamStorey].seams.push_back(std::move(seam));
    if (placement_ != SeamPlacement::Anywhere) {
        Grid<DirSet> keptSides = network_.openedSince(before);
        for (const Joint joint : kept) {
            keptSides[joint.cell].add(joint.side);
            keptSides[joint.cell + joint.side].add(opposite(joint.side));
        }

        std::optional<CellRoute> route = steer(network_, level_, placement_, route_, keptSides);
        if (!route) {
            level_.storeys[kSeamStorey].seams.pop_back();
            network_.rollBackTo(before);
            return false;
        }
        route_ = std::move(*route);
        avoidable_.clear();
    }
    noteCrowding(level_.storeys[kSeamStorey].seams.back());
    return true;
}

}  // namespace oddfloor
