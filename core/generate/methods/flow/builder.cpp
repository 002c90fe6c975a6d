#include "core/generate/methods/flow/builder.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace oddfloor {
namespace {

constexpr int kMostSlack = 5;
constexpr int kMostDraws = 200;
constexpr int kFailuresPerSlack = 4;
constexpr int kFarthestBackLog2 = 6;
/// In rooms. A larger one would choke in a pocket.
constexpr int kLargeBranch = 3;

/// Where a room of a circuit should go, and where the link that leaves it is heading.
struct Aim {
    Point middle;
    int nextLink;
    Point next;
};

int lengthOf(Point offset) {
    int length = std::max(std::abs(offset.x), std::abs(offset.y));
    while (length * length < offset.x * offset.x + offset.y * offset.y) ++length;
    return length;
}

Point scaled(Point offset, int times, int over) {
    return {offset.x * times / over, offset.y * times / over};
}

/// Points at these distances along a bow from `from` to `to` that is about `length` long and bulges to the right.
std::vector<Point> bowOf(Point from, Point to, std::span<const int> distances, int length) {
    const Point chord = to - from;
    const int span = std::max(lengthOf(chord), 1);
    const int top = std::max(span * 3 / 4, length * 2 / 7);
    const int side = std::max(length - top, 0) / 2;
    const int overhang = (top - span) / 2;
    int height = side;
    while (height > 1 && height * height + overhang * overhang > side * side) --height;
    const Point out = scaled({chord.y, -chord.x}, height, span);
    const std::array corners{from, from + out - scaled(chord, overhang, span), to + out + scaled(chord, overhang, span),
                             to};
    const std::array legs{std::max(lengthOf(corners[1] - from), 1), std::max(top, 1),
                          std::max(lengthOf(to - corners[2]), 1)};

    std::vector<Point> points;
    for (int along : distances) {
        along = along * (legs[0] + legs[1] + legs[2]) / length;
        size_t leg = 0;
        for (; leg < 2 && along > legs.at(leg); ++leg) along -= legs.at(leg);
        points.push_back(corners.at(leg) + scaled(corners.at(leg + 1) - corners.at(leg), along, legs.at(leg)));
    }
    return points;
}

class Builder {
public:
    Builder(const BuildOrder& order, FlowLayout& layout, Random& random)
        : order_(order),
          schedule_(order.schedule),
          layout_(layout),
          random_(random),
          isChain_(std::ranges::all_of(schedule_.around, [](const auto& links) { return links.size() <= 2; })) {}

    void placeRoot() {
        const int root = schedule_.root;
        layout_.setPitch(pitchRound(root));
        for (int tried = 0; tried < kMostDraws; ++tried) {
            const RoomOption& option = random_.pick(order_.options[root]);
            NodeRoom room{
                &option, {}, drawDoors(option, root, 0, random_.below(static_cast<int>(option.ports.size())), {}, {})};
            if (room.doors.size() < schedule_.around[root].size()) continue;
            layout_.place(root, -1, std::move(room), 0);
            return;
        }
    }

    /// Changes nothing if it fails.
    bool take(const Step& step, int slack) {
        layout_.setSlack(slack_ = slack);
        const size_t before = layout_.moveCount();
        const std::vector<Aim> aims = step.closes() ? aimsOf(step) : std::vector<Aim>();
        bool going = true;
        for (size_t i = 0; going && i < step.rooms.size(); ++i)
            going = placeRoom(step.rooms[i], step.links[i], aims.empty() ? nullptr : &aims[i]);
        if (going && (!step.closes() || layout_.close(step.links.back()))) return true;
        layout_.undoTo(before);
        return false;
    }

private:
    int spanOf(int node) const {
        const Size box = order_.options[node].front().placement.boxCells();
        return (box.width + box.height + 1) / 2;
    }

    int pitchRound(int node) const {
        int widest = 0;
        for (const int link : schedule_.around[node])
            widest = std::max(widest, spanOf(order_.links[link].otherEnd(node)));
        return order_.huddles ? 0 : widest + 2 + slack_;
    }

    std::vector<Aim> aimsOf(const Step& step) const {
        if (step.rooms.empty()) return {};
        const int last = order_.links[step.links.back()].otherEnd(step.rooms.back());
        const int gap = order_.spacing + 1 + 2 * slack_;
        std::vector<int> distances;
        int length = spanOf(step.from) / 2 + gap;
        for (const int room : step.rooms) {
            distances.push_back(length + spanOf(room) / 2);
            length += spanOf(room) + gap;
        }
        length += spanOf(last) / 2;
        const std::vector<Point> middles =
            bowOf(layout_.roomOf(step.from).box().middle(), layout_.roomOf(last).box().middle(), distances, length);
        std::vector<Aim> aims;
        for (size_t i = 0; i < middles.size(); ++i)
            aims.push_back({middles[i], step.links[i + 1],
                            i + 1 < middles.size() ? middles[i + 1] : layout_.portOf(last, step.links.back()).cell});
        return aims;
    }

    /// Doors for the node's links in their order round it. The one at `entryIndex` has the door `entry`, and the aim's
    /// next link the door that is nearest to where it is heading. Empty if the marks on its slots forbid that entry.
    std::vector<int> drawDoors(const RoomOption& option, int node, size_t entryIndex, int entry, Point at,
                               const Aim* aim) const {
        const auto links = static_cast<int>(schedule_.around[node].size());
        const auto ring = static_cast<int>(option.ports.size());
        if (!option.marks.empty()) return markedDoors(option, node, entryIndex, entry);
        std::vector<int> doors(links);
        const auto give = [&](int link, int door) { doors[(entryIndex + link) % links] = (entry + door) % ring; };
        // Both are counted clockwise from the entry.
        const auto spread = [&](Range linksBetween, Range doorsBetween) {
            for (int link = linksBetween.least, door = doorsBetween.least; link <= linksBetween.most; ++link, ++door) {
                const int left = linksBetween.most - link;
                const int spare = doorsBetween.most - door - left;
                // Two draws in one sum would be made in an order of the compiler's choosing.
                const int skipped = random_.in({0, 2 * spare / (left + 2)});
                door += std::min(skipped + random_.below(2), spare);
                give(link, door);
            }
        };
        if (links > 0) give(0, 0);
        if (!aim) {
            spread({1, links - 1}, {1, ring - 1});
            return doors;
        }
        const auto next = static_cast<int>((layout_.indexAt(node, aim->nextLink) + links - entryIndex) % links);
        int best = next;
        const auto detour = [&](int door) {
            return costOfLeaving(
                {at + option.ports[(entry + door) % ring].cell, option.ports[(entry + door) % ring].facing}, aim->next);
        };
        for (int door = next + 1; door <= ring - (links - next); ++door)
            if (detour(door) < detour(best)) best = door;
        give(next, best);
        spread({1, next - 1}, {1, best - 1});
        spread({next + 1, links - 1}, {best + 1, ring - 1});
        return doors;
    }

    std::vector<int> markedDoors(const RoomOption& option, int node, size_t entryIndex, int entry) const {
        std::vector<LinkEndNeed> needs;
        for (const int link : schedule_.around[node])
            needs.push_back({order_.types[link], link == order_.waysIn[node]});
        const auto first = static_cast<ptrdiff_t>(entryIndex);
        std::ranges::rotate(needs, needs.begin() + first);
        std::vector<int> doors = drawMarkedDoors(option, needs, entry, random_);
        if (!doors.empty()) std::ranges::rotate(doors, doors.end() - first);
        return doors;
    }

    /// About how long a corridor from the port to that cell is; one that must double back counts for more.
    static int costOfLeaving(Port port, Point goal) {
        const Point way = goal - port.cell;
        return manhattan(way, {}) + 2 * std::max(-(way.x * step(port.facing).x + way.y * step(port.facing).y), 0);
    }

    /// Straight before the door that it hangs from, round a corner from it, or at its aim.
    NodeRoom drawMooring(int node, int link, Port source, const Aim* aim, int spread) const {
        const RoomOption& option = random_.pick(order_.options[node]);
        const int ahead = random_.in({order_.spacing - 1, order_.spacing + spread}) + slack_;
        const int aside = random_.in({-spread, spread});
        Point at;
        Point door = source.cell + step(source.facing) * ahead + step(turnedRight(source.facing)) * aside;
        Dir facing = opposite(source.facing);
        if (aside != 0 && random_.below(2) == 0)
            facing = aside > 0 ? turnedLeft(source.facing) : turnedRight(source.facing);
        const bool atAim = aim && random_.below(2) == 0;
        if (atAim)
            at = aim->middle - Rect::at({}, option.placement.boxCells()).middle() +
                 Point{aside, random_.in({-spread, spread})};

        const auto ring = static_cast<int>(option.ports.size());
        const auto unfitness = [&](int index) {
            const Port port = option.ports[index];
            if (!option.marks.empty() && markedDoors(option, node, layout_.indexAt(node, link), index).empty())
                return INT_MAX;
            return atAim ? costOfLeaving({at + port.cell, port.facing}, source.cell)
                         : static_cast<int>(port.facing != facing);
        };
        int entry = random_.below(ring);
        for (int i = 1, first = entry; i < ring; ++i)
            if (unfitness((first + i) % ring) < unfitness(entry)) entry = (first + i) % ring;
        if (!atAim) at = door - option.ports[entry].cell;
        return {&option, at, drawDoors(option, node, layout_.indexAt(node, link), entry, at, aim)};
    }

    int costOf(const NodeRoom& nodeRoom, int node, int link, Port source, const Aim* aim) const {
        constexpr int kLookAhead = 4;
        if (nodeRoom.doors.empty()) return INT_MAX;
        const Port entry = nodeRoom.port(nodeRoom.doors[layout_.indexAt(node, link)]);
        if (manhattan(entry.cell, source.cell) + 1 < order_.spacing) return INT_MAX;
        int cost =
            2 * std::max(costOfLeaving(source, entry.cell), costOfLeaving(entry, source.cell)) + random_.below(5);
        for (const int door : nodeRoom.doors)
            if (const Port port = nodeRoom.port(door);
                port.cell != entry.cell && !layout_.occupancy().isFree(port.cell + step(port.facing) * kLookAhead))
                cost += 4;
        const Rect frame = layout_.frame();
        const Point middle = nodeRoom.box().middle();
        if (aim)
            return cost + 2 * manhattan(middle, aim->middle) +
                   2 * costOfLeaving(nodeRoom.port(nodeRoom.doors[layout_.indexAt(node, aim->nextLink)]), aim->next);
        const Rect grown = frame.united(nodeRoom.box());
        // A chain needs no space beside it, and would otherwise run dead straight.
        if (isChain_) cost += 2 * std::max(grown.width, grown.height);
        if (order_.huddles || isChain_ || schedule_.beyond[node] == 0)
            return cost + (order_.huddles ? 3 : 1) * (grown.width + grown.height);
        // A branch heads for the open, so that its own branches find space.
        return cost - lengthOf(middle - frame.middle()) * std::min(schedule_.beyond[node], 6) / 4;
    }

    /// Whether a strip as wide as the box leads straight out of all that is built.
    bool seesTheOpen(Rect box) const {
        const Rect frame = layout_.frame();
        return std::ranges::any_of(kDirs, [&](Dir side) {
            for (Rect edge = edgeOf(box.grown(1), side); !edge.clipped(frame).empty(); edge = edge.moved(step(side)))
                for (const Point cell : edge)
                    if (!layout_.occupancy().isFree(cell)) return false;
            return true;
        });
    }

    /// Tries the best of some places that lie about so far from `source`.
    bool placeNear(Port source, int spread, int node, int link, const Aim* aim, int detour) {
        constexpr int kDrawn = 24;
        constexpr int kTried = 5;
        std::vector<NodeRoom> moorings;
        std::vector<std::pair<int, size_t>> ranked;
        for (int i = 0; i < kDrawn; ++i) {
            NodeRoom nodeRoom = drawMooring(node, link, source, aim, spread + slack_);
            const int cost = costOf(nodeRoom, node, link, source, aim);
            if (cost == INT_MAX) continue;
            ranked.emplace_back(cost, moorings.size());
            moorings.push_back(std::move(nodeRoom));
        }
        std::ranges::sort(ranked);
        for (int tried = 0; const auto& [cost, index] : ranked) {
            NodeRoom& nodeRoom = moorings[index];
            if (!layout_.occupancy().hasSpaceFor(*nodeRoom.option, nodeRoom.at, 1 + slack_)) continue;
            if (!aim && !order_.huddles && schedule_.beyond[node] >= kLargeBranch && !seesTheOpen(nodeRoom.box()))
                continue;
            const int longest = 6 + detour + 2 * (spread + slack_) +
                                manhattan(source.cell, nodeRoom.port(nodeRoom.doors[layout_.indexAt(node, link)]).cell);
            if (layout_.place(node, link, std::move(nodeRoom), longest)) return true;
            if (++tried == kTried) break;
        }
        return false;
    }

    bool placeTouching(int node, int link, const Aim* aim) {
        constexpr int kDrawn = 32;
        const int from = order_.links[link].otherEnd(node);
        const Port source = layout_.portOf(from, link);
        const Door door = layout_.doorOf(from, link);
        std::multimap<int, NodeRoom> ranked;
        for (int i = 0; i < kDrawn; ++i) {
            const RoomOption& option = random_.pick(order_.options[node]);
            const auto ring = static_cast<int>(option.ports.size());
            for (int turn = 0, first = random_.below(ring); turn < ring; ++turn) {
                const int entry = (first + turn) % ring;
                const std::optional<Point> at = cellToTouch(door, option, entry);
                if (!at) continue;
                NodeRoom room{&option, *at, drawDoors(option, node, layout_.indexAt(node, link), entry, *at, aim)};
                // Two doors in one wall seldom both find space for a room.
                DirSet sides;
                for (const int own : room.doors) sides.add(option.ports[own].facing);
                if (const int cost = costOf(room, node, link, source, aim); cost < INT_MAX)
                    ranked.emplace(cost - 8 * sides.size(), std::move(room));
                break;
            }
        }
        return std::ranges::any_of(
            ranked, [&](auto& entry) { return layout_.placeTouching(node, link, std::move(entry.second)); });
    }

    /// Near the door that it hangs from, or else ever farther along that door's way out into the open.
    bool placeRoom(int node, int link, const Aim* aim) {
        const int from = order_.links[link].otherEnd(node);
        layout_.setPitch(pitchRound(node));
        if (order_.touches[link] && placeTouching(node, link, aim)) return true;
        const Port source = layout_.endOfLane({from, link});
        const int lane = manhattan(source.cell, layout_.portOf(from, link).cell);
        for (const int spread : {2, 3, 5, 8})
            if (placeNear(source, spread, node, link, aim, lane)) return true;
        const Path way = layout_.wayOutOf({from, link});
        for (size_t along = 4, tries = 0; way.size() > 1 && tries < 2; along *= 2) {
            const size_t index = std::min(along, way.size() - 1);
            if (index < along) ++tries;
            if (placeNear({way[index], headingOf(way[index] - way[index - 1])}, 3 + 5 * static_cast<int>(tries), node,
                          link, aim, static_cast<int>(index)))
                return true;
        }
        return false;
    }

    const BuildOrder& order_;
    const Schedule& schedule_;
    FlowLayout& layout_;
    Random& random_;
    bool isChain_;
    int slack_ = 0;
};

}  // namespace

std::optional<int> buildFlow(const BuildOrder& order, FlowLayout& layout, Random& random,
                             const Cancellation& cancellation) {
    const std::vector<Step>& steps = order.schedule.steps;
    Builder builder(order, layout, random);
    layout.setSlack(order.slack);
    builder.placeRoot();
    if (layout.moveCount() == 0) return order.schedule.root;

    std::vector<size_t> movesBefore;
    size_t stuckAt = 0;
    int stuckFor = 0;
    for (int failuresLeft = 20 + static_cast<int>(steps.size()) / 2; movesBefore.size() < steps.size();) {
        const size_t next = movesBefore.size();
        if (next > stuckAt) stuckFor = 0;
        const size_t moves = layout.moveCount();
        if (builder.take(steps[next],
                         std::min(order.slack + (order.huddles ? 0 : stuckFor / kFailuresPerSlack), kMostSlack))) {
            movesBefore.push_back(moves);
            continue;
        }
        if (--failuresLeft == 0 || stuckFor == order.patience || cancellation.requested()) return steps[next].from;
        stuckAt = std::max(stuckAt, next);
        const size_t back = std::min<size_t>(random.below(1 << std::min(stuckFor++, kFarthestBackLog2)), next);
        if (back > 0) layout.undoTo(movesBefore[next - back]);
        movesBefore.resize(next - back);
    }
    layout.tighten(order.spacing);
    return {};
}

}  // namespace oddfloor
