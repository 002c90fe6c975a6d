#include "core/generate/methods/flow/fans.h"

#include <algorithm>

namespace oddfloor {
namespace {

int along(Point cell, Dir dir) {
    return cell.x * step(dir).x + cell.y * step(dir).y;
}

void extend(Path& lane, Dir dir, int cells) {
    for (; cells > 0; --cells) lane.push_back(lane.back() + dir);
}

/// `own` are the indices of the ports that face one way, from left to right.
void fanSide(Rect box, std::span<const Port> ports, std::span<const size_t> own, int pitch, std::vector<Path>& lanes) {
    const Dir out = ports[own.front()].facing;
    const Dir right = turnedRight(out);
    const auto count = static_cast<int>(own.size());
    const int middle = (along(ports[own.front()].cell, right) + along(ports[own.back()].cell, right)) / 2;
    const auto endOf = [&](int i) { return middle + (2 * i - (count - 1)) * pitch / 2; };
    // The outermost turn first, and far enough out to keep clear of the fans of the next sides.
    const int overhang = std::max({-along(edgeOf(box, opposite(right)).origin(), opposite(right)) - endOf(0),
                                   endOf(count - 1) - along(edgeOf(box, right).origin(), right), 0});
    const int firstTurn = along(edgeOf(box, out).origin(), out) + 2 + overhang;
    const int end = firstTurn + 2 * ((count - 1) / 2) + 1;
    for (int i = 0; i < count; ++i) {
        Path& lane = lanes[own[i]] = {ports[own[i]].cell};
        const int aside = endOf(i) - along(lane.front(), right);
        extend(lane, out, firstTurn + 2 * (aside < 0 ? i : count - 1 - i) - along(lane.back(), out));
        extend(lane, aside < 0 ? opposite(right) : right, std::abs(aside));
        extend(lane, out, std::max(end - along(lane.back(), out), 1));
    }
}

}  // namespace

std::vector<Path> fanOut(Rect box, std::span<const Port> ports, int pitch) {
    std::vector<Path> lanes(ports.size());
    for (const Dir side : kDirs) {
        std::vector<size_t> own;
        for (size_t i = 0; i < ports.size(); ++i)
            if (ports[i].facing == side) own.push_back(i);
        std::ranges::stable_sort(own, {}, [&](size_t i) { return along(ports[i].cell, turnedRight(side)); });
        if (own.size() > 1) fanSide(box, ports, own, pitch, lanes);
    }
    return lanes;
}

}  // namespace oddfloor
