#include "core/generate/seams/hairpins.h"

#include "core/generate/seams/vacant_search.h"

namespace oddfloor {
namespace {

constexpr int kCellsTakenUpEachWay = 4;
constexpr size_t kSitesTried = 10;

/// A hairpin, by the cell in front of its near leg and the three ways that it runs.
struct HairpinSite {
    Point entry;
    Dir in;
    Dir along;
    Dir out;
    int length;

    int cellCount() const { return length + 2; }
    Point cellAt(int index) const {
        const Point base = entry + step(in) * 2;
        if (index == 0) return entry + in;
        return index > length ? base + step(along) * (length - 1) + out : base + step(along) * (index - 1);
    }
    Point exit() const { return cellAt(length + 1) + out; }

    template <class Test>
    bool all(Test test) const {
        for (int i = 0; i < cellCount(); ++i)
            if (!test(cellAt(i))) return false;
        return true;
    }
};

template <class Visit>
void forEachSite(Point entry, HairpinShape shape, Visit visit) {
    for (const Dir in : kDirs) {
        for (const Dir along : {turnedLeft(in), turnedRight(in)}) {
            visit(HairpinSite{entry, in, along, opposite(in), shape.length});
            if (shape.mayZigzag) visit(HairpinSite{entry, in, along, in, shape.length});
        }
    }
}

/// Stops short of a door, and of a seam.
Point trim(Network& network, Point cell, int most) {
    for (; most > 0 && network.cells()[cell].open.size() == 1 && !network.cells()[cell].atDoor; --most) {
        const Dir back = network.cells()[cell].open.first();
        if (!network.isFree(cell + back)) break;
        network.part(cell, back);
        cell = cell + back;
    }
    return cell;
}

bool lay(Network& network, const HairpinSite& site, Point from, Point to, int reach) {
    for (int i = 0; i < site.cellCount(); ++i) network.close(site.cellAt(i));
    if (!network.isLaid(site.exit())) network.close(site.exit());
    const VacantSearch in(network, {from}, reach);
    if (in.to(site.entry) == VacantSearch::kFar) return false;
    in.lay(network, site.entry, site.in);
    network.reopen(site.exit());
    const VacantSearch out(network, {to}, reach);
    if (out.to(site.exit()) == VacantSearch::kFar) return false;
    out.lay(network, site.exit(), opposite(site.out));
    Point cell = site.entry;
    for (int i = 0; i < site.cellCount(); ++i) {
        network.join(cell, headingOf(site.cellAt(i) - cell));
        cell = site.cellAt(i);
    }
    network.join(cell, site.out);
    return true;
}

}  // namespace

Point trimDeadEnd(Network& network, Point cell) {
    return trim(network, cell, network.cells().size().area());
}

Mask hairpinGround(const Network& network, HairpinShape shape, const Mask& allowed) {
    Mask usable(allowed.bounds());
    for (const Point cell : allowed.bounds())
        usable[cell] = allowed[cell] && network.isFree(cell) && !network.cells()[cell].atDoor;
    const auto takesLeg = [&](Point corner, Dir out) {
        return usable.valueOr(corner + out) && network.isFree(corner + out + out);
    };
    Mask ground(allowed.bounds());
    for (const Dir along : {Dir::East, Dir::North}) {
        // How many usable cells in a row end at each.
        Grid<int> run(allowed.bounds());
        for (const Point last : allowed.bounds()) {
            run[last] = usable[last] ? run.valueOr(last + opposite(along)) + 1 : 0;
            if (run[last] < shape.length) continue;
            const Point first = last - step(along) * (shape.length - 1);
            const auto takesLegs = [&](Dir out) {
                return takesLeg(first, out) &&
                       (takesLeg(last, out) || (shape.mayZigzag && takesLeg(last, opposite(out))));
            };
            if (takesLegs(turnedLeft(along)) || takesLegs(turnedRight(along))) ground[first] = ground[last] = 1;
        }
    }
    return ground;
}

std::vector<Point> spliceHairpin(Network& network, Joint joint, HairpinShape shape, const Mask& allowed, int reach,
                                 StreamKey key) {
    network.part(joint.cell, joint.side);
    const Point from = trim(network, joint.cell, kCellsTakenUpEachWay);
    const Point to = trim(network, joint.cell + joint.side, kCellsTakenUpEachWay);
    if (from == to || !network.isLaid(from) || !network.isLaid(to)) return {};

    const VacantSearch in(network, {from}, reach);
    const VacantSearch out(network, {to}, reach);
    const auto isUsable = [&](Point cell) { return allowed.valueOr(cell) && network.isVacant(cell); };
    Random random(key);
    std::vector<std::pair<std::pair<int, int>, HairpinSite>> sites;
    for (const Point entry : in.cells()) {
        forEachSite(entry, shape, [&](const HairpinSite& site) {
            if (out.to(site.exit()) != VacantSearch::kFar && site.all(isUsable))
                sites.push_back({{in.to(entry) + out.to(site.exit()), random.below(INT16_MAX)}, site});
        });
    }
    std::ranges::stable_sort(sites, {}, [](const auto& scored) { return scored.first; });
    for (size_t i = 0; i < std::min(sites.size(), kSitesTried); ++i) {
        const HairpinSite& site = sites[i].second;
        const Network::Checkpoint before = network.checkpoint();
        if (!lay(network, site, from, to, reach)) {
            network.rollBackTo(before);
            continue;
        }
        std::vector<Point> cells(site.cellCount());
        for (int index = 0; Point & cell : cells) cell = site.cellAt(index++);
        return cells;
    }
    return {};
}

}  // namespace oddfloor
