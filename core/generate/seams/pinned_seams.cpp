#include "core/generate/seams/pinned_seams.h"

#include "core/generate/seams/hairpins.h"

namespace oddfloor {

Rect cellsReservedFor(const SeamPin& pin) {
    const int length = pin.kind == SeamKind::Loop ? pin.length.value_or(kLoopLengths.least) : kLoopLengths.least;
    return Rect::at(cellOf(*pin.at)).grown(length / 2);
}

void leadCorridorTo(const SeamPin& pin, Network& network, StreamKey key) {
    constexpr size_t kJointsTried = 12;
    constexpr int kLongestDetour = 40;
    const Point cell = cellOf(*pin.at);
    if (network.isLaid(cell) && network.isPlain(cell)) return;

    std::vector<Joint> joints;
    for (const Point laid : network.laidCells())
        for (const Dir side : {Dir::North, Dir::East})
            if (network.cells()[laid].open.has(side) && network.isFree(laid) && network.isFree(laid + side) &&
                !isInHall(network, {laid, side}))
                joints.push_back({laid, side});
    std::ranges::stable_sort(joints, {}, [&](Joint joint) { return manhattan(joint.cell, cell); });
    joints.resize(std::min(joints.size(), kJointsTried));

    Mask around(network.cells().bounds());
    around.fill(Rect::at(cell).grown(1), 1);
    for (const Joint joint : joints) {
        const Network::Checkpoint before = network.checkpoint();
        if (!spliceHairpin(network, joint, {3, true}, around, kLongestDetour, key).empty()) return;
        network.rollBackTo(before);
    }
}

}  // namespace oddfloor
