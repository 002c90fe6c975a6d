#include "core/generate/methods/flow/flow_layout.h"

#include <algorithm>

#include "core/generate/methods/flow/fans.h"

namespace oddfloor {

FlowLayout::FlowLayout(std::span<const Edge> links, const Schedule& schedule, Rect ground, Size limit)
    : links_(links),
      schedule_(schedule),
      limit_(limit),
      occupancy_(ground),
      rooms_(schedule.around.size()),
      paths_(links.size()) {}

size_t FlowLayout::indexAt(int node, int link) const {
    return std::ranges::find(schedule_.around[node], link) - schedule_.around[node].begin();
}

bool FlowLayout::place(int node, int link, NodeRoom nodeRoom, int longestCorridor) {
    moves_.push_back(begin(link));

    const bool stands =
        occupancy_.hasSpaceFor(*nodeRoom.option, nodeRoom.at, 1 + slack_) && putRoom(node, link, std::move(nodeRoom));
    if (stands && (link < 0 || putCorridor(link, longestCorridor * longestCorridor)) && !shutIn()) return true;
    undoTo(moves_.size() - 1);
    return false;
}

bool FlowLayout::placeTouching(int node, int link, NodeRoom nodeRoom) {
    const NodeRoom& host = rooms_[links_[link].otherEnd(node)];
    const auto wallsOf = [](const NodeRoom& room) {
        return room.placement().toLevel(room.option->placement.form->drawing.tiles.extent());
    };
    if (const Rect shared = wallsOf(host).clipped(wallsOf(nodeRoom)); std::min(shared.width, shared.height) > 1)
        return false;

    moves_.push_back(begin(link));
    occupancy_.putRoom(*host.option, host.at, false);
    const bool hasSpace = occupancy_.hasSpaceFor(*nodeRoom.option, nodeRoom.at, 0);
    occupancy_.putRoom(*host.option, host.at, true);
    if (hasSpace && putRoom(node, link, std::move(nodeRoom)) && !shutIn()) return true;
    undoTo(moves_.size() - 1);
    return false;
}

bool FlowLayout::putRoom(int node, int link, NodeRoom nodeRoom) {
    Move& move = moves_.back();
    move.frame = move.frame.united(nodeRoom.box());
    if (!fitsLimit()) return false;
    occupancy_.putRoom(*nodeRoom.option, nodeRoom.at, true);
    rooms_[move.node = node] = std::move(nodeRoom);
    const std::vector<Path> lanes = lanesOf(node);
    return std::ranges::all_of(schedule_.around[node], [&](int other) {
        return other == link || putStub({node, other}, lanes[indexAt(node, other)]);
    });
}

Door FlowLayout::doorOf(int node, int link) const {
    const NodeRoom& room = rooms_[node];
    return room.placement().toLevel(*room.option->doors[room.doors[indexAt(node, link)]]);
}

// The shortest way may go round the wrong side of what is built, and shut stubs in. Their ways out are then held open,
// which leaves only the right side.
bool FlowLayout::close(int link) {
    constexpr size_t kMostHeld = 6;
    std::vector<End> held;
    while (held.size() <= kMostHeld) {
        moves_.push_back(begin(link));
        std::vector<Path> ways;
        for (const End& end : held) {
            ways.push_back(wayOutOf(end));
            occupancy_.putPath(stubs_.at(end), false);
            occupancy_.putPath(ways.back(), true);
        }
        const bool laid = putCorridor(link, INT_MAX);
        for (size_t i = 0; i < held.size(); ++i) {
            occupancy_.putPath(ways[i], false);
            occupancy_.putPath(stubs_.at(held[i]), true);
        }
        const std::optional<End> shut = laid ? shutIn() : std::nullopt;
        if (laid && !shut) return true;
        undoTo(moves_.size() - 1);
        if (!laid || std::ranges::count(held, *shut) > 0) break;
        held.push_back(*shut);
    }
    return false;
}

void FlowLayout::undoTo(size_t moveCount) {
    for (; moves_.size() > moveCount; moves_.pop_back()) {
        Move& move = moves_.back();
        if (move.link >= 0) occupancy_.putPath(std::exchange(paths_[move.link], {}), false);
        if (move.node >= 0) {
            for (const int link : schedule_.around[move.node]) liftStub({move.node, link});
            occupancy_.putRoom(*rooms_[move.node].option, rooms_[move.node].at, false);
        }
        for (auto& [end, stub] : move.liftedStubs) occupancy_.putPath(stubs_[end] = std::move(stub), true);
    }
}

void FlowLayout::tighten(int shortest) {
    for (int link = 0; link < std::ssize(links_); ++link) {
        Path& path = paths_[link];
        if (std::ssize(path) <= shortest + 1) continue;
        occupancy_.putPath(path, false);
        const auto [from, to] = links_[link];
        Path shorter = occupancy_.route(sparePorts(from, link), sparePorts(to, link), {frame()});
        if (std::ssize(shorter) >= shortest && shorter.size() < path.size()) {
            path = std::move(shorter);
            for (const auto& [node, cell] : {std::pair{from, path.front()}, {to, path.back()}}) {
                NodeRoom& nodeRoom = rooms_[node];
                const std::vector<Port>& ports = nodeRoom.option->ports;
                nodeRoom.doors[indexAt(node, link)] =
                    static_cast<int>(std::ranges::find(ports, cell - nodeRoom.at, &Port::cell) - ports.begin());
            }
        }
        occupancy_.putPath(path, true);
    }
}

FlowLayout::Move FlowLayout::begin(int link) {
    Move move{-1, link, frame(), {}};
    if (link < 0) return move;
    for (const End& end : {End{links_[link].from, link}, End{links_[link].to, link}})
        if (stubs_.contains(end)) move.liftedStubs.emplace_back(end, liftStub(end));
    return move;
}

std::vector<Path> FlowLayout::lanesOf(int node) const {
    const NodeRoom& room = rooms_[node];
    std::vector<Port> ports(room.doors.size());
    std::ranges::transform(room.doors, ports.begin(), [&](int door) { return room.port(door); });
    const int pitch = schedule_.around[node].size() >= kLinksOfHub ? pitch_ : 0;
    std::vector<Path> lanes = pitch > 0 ? fanOut(room.box(), ports, pitch) : std::vector<Path>(ports.size());
    for (size_t i = 0; i < lanes.size(); ++i)
        for (int out = lanes[i].empty() ? 0 : INT_MAX; out <= slack_; ++out)
            lanes[i].push_back(ports[i].cell + step(ports[i].facing) * out);
    return lanes;
}

Port FlowLayout::endOfLane(End end) const {
    const Path& stub = stubs_.at(end);
    const bool isFanned = schedule_.around[end.first].size() >= kLinksOfHub && stub.size() > 1;
    return isFanned ? Port{stub.back(), headingOf(stub.back() - stub.end()[-2])} : portOf(end.first, end.second);
}

bool FlowLayout::putStub(End end, Path stub) {
    stub.erase(std::ranges::find_if(stub, [&](Point cell) { return !occupancy_.isFree(cell); }), stub.end());
    if (stub.empty()) return false;
    moves_.back().frame = frame().united(rectAround(stub));
    occupancy_.putPath(stubs_[end] = std::move(stub), true);
    return fitsLimit();
}

Path FlowLayout::liftStub(End end) {
    const auto found = stubs_.find(end);
    if (found == stubs_.end()) return {};
    Path stub = std::move(found->second);
    stubs_.erase(found);
    occupancy_.putPath(stub, false);
    return stub;
}

bool FlowLayout::putCorridor(int link, int mostCells) {
    const Port from = portOf(links_[link].from, link);
    const Port to = portOf(links_[link].to, link);
    if (!occupancy_.isFree(to.cell)) return false;
    occupancy_.putPath(paths_[link] = occupancy_.route({&from, 1}, {&to, 1}, {window(), slack_, mostCells}), true);
    moves_.back().frame = frame().united(rectAround(paths_[link]));
    return !paths_[link].empty() && fitsLimit();
}

std::optional<FlowLayout::End> FlowLayout::shutIn() {
    for (const auto& [end, stub] : stubs_)
        if (wayOutOf(end).empty()) return end;
    return {};
}

Path FlowLayout::wayOutOf(End end) {
    const Path& stub = stubs_.at(end);
    occupancy_.putPath(stub, false);
    Path way = occupancy_.wayOut(portOf(end.first, end.second), window());
    occupancy_.putPath(stub, true);
    return way;
}

Rect FlowLayout::window() const {
    return frame().grown(3 + slack_).clipped(occupancy_.bounds());
}

std::vector<Port> FlowLayout::sparePorts(int node, int link) const {
    const NodeRoom& nodeRoom = rooms_[node];
    const int own = nodeRoom.doors[indexAt(node, link)];
    const SlotMark& mark = nodeRoom.option->markOf(own);
    std::vector<Port> ports;
    for (int door = 0; door < std::ssize(nodeRoom.option->ports); ++door)
        if (door == own || (!mark.mustOpen() && nodeRoom.option->markOf(door).type == mark.type &&
                            std::ranges::count(nodeRoom.doors, door) == 0))
            ports.push_back(nodeRoom.port(door));
    return ports;
}

}  // namespace oddfloor
