#pragma once

#include "core/base/random.h"
#include "core/generate/corridors/network.h"

// Reshaping a corridor so that it runs through the hairpin of a loop or a stairwell.
namespace oddfloor {

struct HairpinShape {
    /// Of its base, in cells.
    int length;
    /// Whether the far leg may also point away from the near one.
    bool mayZigzag;
};

/// The opening between a corridor cell and the next.
struct Joint {
    Point cell;
    Dir side;
};

/// Whether the next joint to either side is open too, so that closing this one would only leave a stub of wall.
inline bool isInHall(const Network& network, Joint joint) {
    const Grid<Network::Cell>& cells = network.cells();
    auto beside = DirSet::fromBits(cells[joint.cell].open.bits() & cells[joint.cell + joint.side].open.bits());
    beside.remove(joint.side);
    beside.remove(opposite(joint.side));
    for (; !beside.empty(); beside.remove(beside.first()))
        if (cells.valueOr(joint.cell + beside.first()).open.has(joint.side)) return true;
    return false;
}
/// Takes away a dead end, back to the next junction or door. Returns the cell at which it stopped.
Point trimDeadEnd(Network& network, Point cell);

/// The cells that could be a corner of a hairpin of that shape, if it may stand only in `allowed`.
Mask hairpinGround(const Network& network, HairpinShape shape, const Mask& allowed);

/// Takes up the stretch of corridor round `joint` and lays it again through a hairpin, with at most `reach` cells to
/// lead in and as many to lead out. Returns the hairpin's cells, in the joint's direction, or nothing if there is no
/// such place; the network is then spoilt.
std::vector<Point> spliceHairpin(Network& network, Joint joint, HairpinShape shape, const Mask& allowed, int reach,
                                 StreamKey key);

}  // namespace oddfloor
