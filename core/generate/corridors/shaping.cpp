#include "core/generate/corridors/shaping.h"

namespace oddfloor {
namespace {

constexpr Range kHallSide{2, 3};
constexpr Range kDeadEndLength{2, 4};

bool isFree(const Network& network, Rect cells) {
    return allOf(cells, [&](Point cell) { return network.isFree(cell); });
}

void layHall(Network& network, Rect hall, Point junction) {
    Mask seen(hall);
    for (const Point cell : flood(seen, junction, [](Point) { return true; }))
        for (const Dir dir : kDirs)
            if (hall.contains(cell + dir)) network.join(cell, dir);
}

/// A branch that ran beside another corridor would merge with it into a knot.
bool staysAlone(const Network& network, Point cell, Dir heading) {
    const auto laidAt = [&](Dir dir) { return network.isLaid(cell + dir); };
    return network.isFree(cell) && !network.isLaid(cell) &&
           std::ranges::none_of(std::array{heading, turnedLeft(heading), turnedRight(heading)}, laidAt);
}

}  // namespace

void widenJunctions(Network& network, Chance chance, StreamKey key) {
    std::vector<Point> junctions = network.laidCells();
    std::erase_if(junctions, [&](Point cell) { return network.cells()[cell].open.size() < 3; });
    for (const Point junction : junctions) {
        Random random(key / junction);
        if (!random.chance(chance)) continue;
        const Size size{random.in(kHallSide), random.in(kHallSide)};
        std::vector<Rect> halls;
        for (const Point offset : Rect::at({}, size))
            if (const Rect hall = Rect::at(junction - offset, size); isFree(network, hall)) halls.push_back(hall);
        if (!halls.empty()) layHall(network, random.pick(halls), junction);
    }
}

void growDeadEnds(Network& network, Chance chance, StreamKey key) {
    if (chance == Chance{}) return;
    for (Point cell : network.laidCells()) {
        const Corridor corridor{cell, network.cells()[cell].open};
        if (corridor.type() != CorridorType::Straight) continue;
        Random random(key / cell);
        if (!random.chance(chance)) continue;
        const Dir along = corridor.open.has(Dir::North) ? Dir::North : Dir::East;
        const Dir heading = random.pick(std::array{turnedLeft(along), turnedRight(along)});
        for (int left = random.in(kDeadEndLength); left > 0 && staysAlone(network, cell + heading, heading); --left) {
            network.join(cell, heading);
            cell = cell + heading;
        }
    }
}

void mergeCells(Network& network, Chance chance, StreamKey key) {
    for (const Point cell : network.laidCells()) {
        if (!(key / cell).chance(chance)) continue;
        network.markMerged(cell);
        DirSet shut;
        forEachDir([&](Dir dir) {
            shut.addIf(allHold(network.isLaid(cell + dir), !network.cells()[cell].open.has(dir)), dir);
        });
        for (; !shut.empty(); shut.remove(shut.first())) network.join(cell, shut.first());
    }
}

}  // namespace oddfloor
