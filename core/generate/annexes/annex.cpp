#include "core/generate/annexes/annex.h"

#include <map>

#include "core/level/extent.h"
#include "core/level/seams.h"
#include "core/level/storeys.h"
#include "core/rules/seam_rules.h"

namespace oddfloor {
namespace {

/// Lays corridor block by block, as a pen draws. It counts in cells.
class Carver {
public:
    Carver(Seam seam, const Site& cut, Point origin)
        : seam(std::move(seam)), storey_(cut.end.storey), width_(cut.width), origin_(origin) {}

    void beginAt(Point blocks) { lay(block_ = Rect::at(origin_ + blocks * width_, {width_, width_})); }

    /// Returns the south-west tile of the block that it ends in.
    Point go(Dir dir, int blocks = 1) {
        for (; blocks > 0; --blocks) goOnInto(block_.moved(step(dir) * block_.width), dir);
        return tilesOf(block_).origin();
    }

    /// Goes on one cell wide, along one wall, and then as wide as before.
    void narrow(Dir heading, Dir wall) { block_ = edgeOf(edgeOf(block_, heading), wall); }
    void widen(Dir heading, Dir wall) {
        const Point corner = block_.origin() + heading;
        goOnInto(Rect::spanning(corner, corner + (step(heading) - step(wall)) * (width_ - 1)), heading);
    }

    /// Ends the corridor in a portal that is as large as `like`, or as the corridor itself. A row of cells lies behind
    /// it.
    PortalEnd end(Dir side, const Site* like = nullptr) {
        const Rect last = block_;
        const Rect stub = edgeOf(last, side).moved(step(side));
        const Rect tiles = edgeOf(tilesOf(last), side);
        if (!like || !like->isDoorway()) {
            goOnInto(stub, side);
            block_ = last;
            return {storey_, tiles, side};
        }
        lay(stub);
        const Point along = runsNorthSouth(side) ? Point{1, 0} : Point{0, 1};
        const Point first = tiles.origin() + along * ((tiles.size().area() - like->tilesAcross()) / 2);
        return {storey_, Rect::spanning(first, first + along * (like->tilesAcross() - 1)), side, true};
    }

    /// The same, at the end of a branch of one block.
    PortalEnd branch(Dir side, const Site& like) {
        const Rect junction = block_;
        go(side);
        const PortalEnd found = end(side, &like);
        block_ = junction;
        return found;
    }

    void splice(const Site& cut, const PortalEnd& entry, const PortalEnd& exit) {
        seam.portals.push_back({cut.end, entry, cut.isDoorway()});
        seam.portals.push_back({exit, cut.end.reversed(), cut.isDoorway()});
    }

    Rect cells() const {
        Rect all = seam.kind == SeamKind::Loop ? cellsAround(ringBoundsOf(seam)) : Rect{};
        for (const auto& [cell, open] : laid_) all = all.united(Rect::at(cell));
        return all;
    }

    void addTo(Level& level) && {
        Storey& storey = level.storeys[storey_];
        const bool bendsHavePillars = seam.disguised && seam.theme.empty() && width_ == 1;
        for (const auto& [cell, open] : laid_) {
            const bool isStairwell = isStairs(seam.kind) && std::ranges::count(seam.path, tilesOf(cell).origin()) > 0;
            storey.corridors.push_back(corridorsIn(tilesOf(cell), open, bendsHavePillars && !isStairwell).front());
        }
        std::ranges::copy(ringOf(seam), std::back_inserter(storey.corridors));
        seam.annex = tilesOf(cells());
        storey.seams.push_back(std::move(seam));
    }

    Seam seam;

private:
    void lay(Rect cells) {
        for (const Corridor& corridor : corridorsIn(tilesOf(cells), {}, false)) laid_[corridor.cell] = corridor.open;
    }

    void goOnInto(Rect next, Dir dir) {
        lay(next);
        for (const Point cell : edgeOf(block_, dir)) {
            laid_[cell].add(dir);
            laid_[cell + dir].add(opposite(dir));
        }
        block_ = next;
    }

    int storey_;
    int width_;
    Point origin_;
    Rect block_;
    std::map<Point, DirSet> laid_;
};

/// Draws it once to measure it, and again where it fits.
template <class Draw>
void carve(Level& level, const Seam& seam, const Site& cut, Draw draw) {
    Carver sketch(seam, cut, {});
    draw(sketch);
    Carver carver(seam, cut, placeForAnnex(level, sketch.cells().size()) - sketch.cells().origin());
    draw(carver);
    std::move(carver).addTo(level);
}

struct Hairpin {
    /// The ways that its first leg and its base run.
    Dir in;
    Dir along;
    int length;
    /// The blocks between each portal and the first bend.
    int lead = 1;
};

/// It leaves heading as it came, so that its portals only shift the player. The cut must not head against `in`. Returns
/// the hairpin's path.
std::vector<Point> spliceHairpinInto(Carver& carver, const Site& cut, Hairpin shape) {
    const Dir heading = cut.end.heading;
    const Dir out = opposite(shape.in);
    const bool narrows = isStairs(carver.seam.kind) && cut.width > 1;
    const PortalEnd entry = carver.end(opposite(heading), &cut);
    if (narrows) carver.narrow(heading, shape.in);
    carver.go(heading, shape.lead);

    std::vector<Point> path{carver.go(shape.in)};
    for (int i = 0; i < shape.length; ++i) path.push_back(carver.go(i == 0 ? shape.in : shape.along));
    path.push_back(carver.go(out));

    // It must clear the way in, or its own leg.
    carver.go(out, heading == opposite(shape.along) ? 3 : 1);
    if (heading == shape.in) carver.go(shape.along, 2);
    if (narrows)
        carver.widen(heading, shape.in);
    else
        carver.go(heading, shape.lead);
    carver.splice(cut, entry, carver.end(heading, &cut));
    return path;
}

/// A part of the way round a block: it begins and ends in the middle of a side.
struct Arc {
    PortalEnd first;
    PortalEnd last;
    /// Outwards, from the middle of each side that it has whole.
    std::vector<PortalEnd> branches;
};

Arc carveArc(Carver& carver, const Site& cut, Dir heading, int corners, int branches) {
    constexpr int kHalfSide = 2;
    Arc arc{carver.end(opposite(heading)), {}, {}};
    carver.go(heading, kHalfSide);
    for (int side = 1; side < corners; ++side) {
        carver.go(turnedRight(heading, side), kHalfSide);
        if (side <= branches) arc.branches.push_back(carver.branch(turnedRight(heading, side - 1), cut));
        carver.go(turnedRight(heading, side), kHalfSide);
    }
    carver.go(turnedRight(heading, corners), kHalfSide - 1);
    arc.last = carver.end(turnedRight(heading, corners));
    return arc;
}

}  // namespace

Point placeForAnnex(const Level& level, Size cells) {
    // Room for the plan's labels.
    constexpr int kGap = 2;
    Rect built = Rect::at({}, level.size);
    std::vector<Rect> taken;
    for (int storey = 0; storey < level.storeyCount(); ++storey) {
        const auto add = [&](Rect tiles) {
            if (!built.contains(cellsAround(tiles)) && !level.illusionAt(storey, tiles.origin()))
                built = built.united(cellsAround(tiles));
        };
        for (const Room& room : level.storeys[storey].rooms) add(room.tiles.bounds());
        for (const Corridor& corridor : level.storeys[storey].corridors) add(tilesOf(corridor.cell));
        for (const Seam& seam : level.storeys[storey].seams)
            if (const Rect space = illusionOf(seam); !space.empty()) taken.push_back(cellsAround(space).grown(kGap));
    }

    const Point first{built.endX() + kGap, 0};
    std::vector<Point> corners{first};
    for (const Rect other : taken)
        corners.insert(corners.end(), {{other.endX(), other.y + kGap},
                                       {std::max(other.x + kGap, first.x), other.endY()},
                                       {first.x, other.endY()},
                                       {other.endX(), 0}});
    // It fills a column as high as the level, and then grows north and east alike.
    std::ranges::sort(corners, {}, [&](Point corner) {
        return std::pair{std::max(corner.x - first.x + cells.width, corner.y + cells.height - built.endY()), corner};
    });
    return *std::ranges::find_if(corners, [&](Point corner) {
        return corner.x >= first.x &&
               std::ranges::all_of(taken, [&](Rect other) { return other.clipped(Rect::at(corner, cells)).empty(); });
    });
}

void addHairpinAnnex(Level& level, Seam seam, const Site& cut, int length, Random& random) {
    const Dir heading = cut.end.heading;
    const Dir in = random.pick(std::array{turnedLeft(heading), turnedRight(heading)});
    const Hairpin shape{in, heading, length, random.in({1, 3})};
    if (isStairs(seam.kind)) seam.width = 1;
    carve(level, seam, cut, [&](Carver& carver) {
        // The three rows of a ring, and one between.
        constexpr int kBlocksToRing = 4;
        carver.beginAt({});
        carver.seam.path = spliceHairpinInto(carver, cut, shape);
        if (seam.kind == SeamKind::Loop) carver.seam.illusion = step(in) * (kBlocksToRing * kTilesPerCell * seam.width);
    });
}

void addExtraCorner(Level& level, Seam seam, const Site& cut) {
    constexpr int kCornersOfArc = 3;
    // Side by side with the first, turned about.
    const Point secondArc = step(cut.end.heading) * 5 + step(turnedLeft(cut.end.heading)) * 4;
    const Dir heading = cut.end.heading;
    const bool isOneArc = seam.corners == kCornersOfArc;
    carve(level, seam, cut, [&](Carver& carver) {
        carver.beginAt({});
        const Arc first = carveArc(carver, cut, opposite(heading), kCornersOfArc, isOneArc ? 2 : 1);
        if (!isOneArc) carver.beginAt(secondArc);
        const Arc second = isOneArc ? first : carveArc(carver, cut, heading, seam.corners - kCornersOfArc, 1);
        carver.splice(cut, first.branches.front(), second.branches.back());
        carver.seam.portals.push_back({first.last, second.first});
        if (!isOneArc) carver.seam.portals.push_back({second.last, first.first});
    });
}

void addTurnback(Level& level, const Seam& seam, const Site& cut, const Site& twin, Random& random) {
    constexpr int kBlocksToTwin = 7;
    const Dir heading = cut.end.heading;
    const Dir in = runsNorthSouth(twin.end.heading) != runsNorthSouth(heading)
                       ? twin.end.heading
                       : random.pick(std::array{turnedLeft(heading), turnedRight(heading)});
    const Hairpin shape{in, heading, kLoopLengths.least};
    carve(level, seam, cut, [&](Carver& carver) {
        carver.beginAt({});
        carver.seam.path = spliceHairpinInto(carver, cut, shape);
        carver.beginAt(step(in) * kBlocksToTwin);
        carver.seam.illusion = spliceHairpinInto(carver, twin, shape).front() - carver.seam.path.front();
    });
}

}  // namespace oddfloor
