#include "core/generate/methods/flow/link_slots.h"

#include <algorithm>

namespace oddfloor {

std::vector<int> drawMarkedDoors(const RoomOption& option, std::span<const LinkEndNeed> needs, int entry,
                                 Random& random) {
    const auto ring = static_cast<int>(option.ports.size());
    const auto links = static_cast<int>(needs.size());
    const bool hasWayIn =
        std::ranges::any_of(needs, &LinkEndNeed::isWayIn) && std::ranges::any_of(option.marks, &SlotMark::wayIn);
    const auto markAt = [&](int door) -> const SlotMark& { return option.markOf((entry + door) % ring); };

    // For each door and link: whether the links from that one on can have doors from that one on.
    Grid<uint8_t> canFinish(Size{ring + 1, links + 1});
    canFinish[Point{ring, links}] = 1;
    const auto canTake = [&](int door, int link) {
        return link < links && markAt(door).type == needs[link].type &&
               (!hasWayIn || markAt(door).wayIn == needs[link].isWayIn) && canFinish[Point{door + 1, link + 1}] != 0;
    };
    const auto canSkip = [&](int door, int link) {
        return door > 0 && !markAt(door).mustOpen() && canFinish[Point{door + 1, link}] != 0;
    };
    for (int door = ring - 1; door >= 0; --door)
        for (int link = 0; link <= links; ++link)
            canFinish[Point{door, link}] = canTake(door, link) || canSkip(door, link) ? 1 : 0;

    std::vector<int> doors;
    for (int door = 0; canFinish[Point{}] != 0 && std::ssize(doors) < links; ++door)
        if (const auto link = static_cast<int>(doors.size());
            canTake(door, link) && (!canSkip(door, link) || random.below(ring - door) < links - link))
            doors.push_back((entry + door) % ring);
    return doors;
}

}  // namespace oddfloor
