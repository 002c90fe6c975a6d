#include "core/layout/flow/site.h"

#include <algorithm>

namespace oddfloor {

Site::Site(std::span<const Edge> links, const Schedule& schedule, Rect ground, Size limit)
    : links_(links),
      schedule_(schedule),
      limit_(limit),
      plot_(ground),
      moorings_(schedule.around.size()),
      paths_(links.size()) {}

size_t Site::indexAt(int node, int link) const {
    return std::ranges::find(schedule_.around[node], link) - schedule_.around[node].begin();
}

bool Site::place(int node, int link, Mooring mooring, int longestCorridor) {
    moves_.push_back(begin(link));
    Move& move = moves_.back();
    move.frame = move.frame.united(mooring.box());
    bool stands = fitsLimit() && plot_.hasSpaceFor(*mooring.berth, mooring.at, 1 + slack_);
    if (stands) {
        plot_.putRoom(*mooring.berth, mooring.at, true);
        moorings_[move.node = node] = std::move(mooring);
        stands = std::ranges::all_of(schedule_.around[node], [&](int other) {
            return other == link || putStub({node, other});
        });
    }
    if (stands && (link < 0 || putCorridor(link, longestCorridor * longestCorridor)) && !shutIn()) return true;
    undoTo(moves_.size() - 1);
    return false;
}

// The shortest way may go round the wrong side of what is built, and shut stubs in. Their ways out are then held open,
// which leaves only the right side.
bool Site::close(int link) {
    constexpr size_t kMostHeld = 6;
    std::vector<End> held;
    while (held.size() <= kMostHeld) {
        moves_.push_back(begin(link));
        std::vector<Path> ways;
        for (const End& end : held) {
            ways.push_back(wayOutOf(end));
            plot_.putPath(stubs_.at(end), false);
            plot_.putPath(ways.back(), true);
        }
        const bool laid = putCorridor(link, INT_MAX);
        for (size_t i = 0; i < held.size(); ++i) {
            plot_.putPath(ways[i], false);
            plot_.putPath(stubs_.at(held[i]), true);
        }
        const std::optional<End> shut = laid ? shutIn() : std::nullopt;
        if (laid && !shut) return true;
        undoTo(moves_.size() - 1);
        if (!laid || std::ranges::count(held, *shut) > 0) break;
        held.push_back(*shut);
    }
    return false;
}

void Site::undoTo(size_t moveCount) {
    for (; moves_.size() > moveCount; moves_.pop_back()) {
        Move& move = moves_.back();
        if (move.link >= 0) plot_.putPath(std::exchange(paths_[move.link], {}), false);
        if (move.node >= 0) {
            for (const int link : schedule_.around[move.node]) liftStub({move.node, link});
            plot_.putRoom(*moorings_[move.node].berth, moorings_[move.node].at, false);
        }
        for (auto& [end, stub] : move.liftedStubs) plot_.putPath(stubs_[end] = std::move(stub), true);
    }
}

void Site::tighten(int shortest) {
    for (int link = 0; link < std::ssize(links_); ++link) {
        Path& path = paths_[link];
        if (std::ssize(path) <= shortest + 1) continue;
        plot_.putPath(path, false);
        const auto [from, to] = links_[link];
        Path shorter = plot_.route(sparePorts(from, link), sparePorts(to, link), {frame()});
        if (std::ssize(shorter) >= shortest && shorter.size() < path.size()) {
            path = std::move(shorter);
            for (const auto& [node, cell] : {std::pair{from, path.front()}, {to, path.back()}}) {
                Mooring& mooring = moorings_[node];
                const std::vector<Port>& ports = mooring.berth->ports;
                mooring.doors[indexAt(node, link)] =
                    static_cast<int>(std::ranges::find(ports, cell - mooring.at, &Port::cell) - ports.begin());
            }
        }
        plot_.putPath(path, true);
    }
}

Site::Move Site::begin(int link) {
    Move move{-1, link, frame(), {}};
    if (link < 0) return move;
    for (const End& end : {End{links_[link].from, link}, End{links_[link].to, link}})
        if (stubs_.contains(end)) move.liftedStubs.emplace_back(end, liftStub(end));
    return move;
}

bool Site::putStub(End end) {
    const Port port = portOf(end.first, end.second);
    Path stub;
    for (Point cell = port.cell; std::ssize(stub) <= slack_ && plot_.isFree(cell); cell = cell + port.facing)
        stub.push_back(cell);
    if (stub.empty()) return false;
    moves_.back().frame = frame().united(rectAround(stub));
    plot_.putPath(stubs_[end] = std::move(stub), true);
    return fitsLimit();
}

Path Site::liftStub(End end) {
    const auto found = stubs_.find(end);
    if (found == stubs_.end()) return {};
    Path stub = std::move(found->second);
    stubs_.erase(found);
    plot_.putPath(stub, false);
    return stub;
}

bool Site::putCorridor(int link, int mostCells) {
    const Port from = portOf(links_[link].from, link);
    const Port to = portOf(links_[link].to, link);
    if (!plot_.isFree(to.cell)) return false;
    plot_.putPath(paths_[link] = plot_.route({&from, 1}, {&to, 1}, {window(), slack_, mostCells}), true);
    moves_.back().frame = frame().united(rectAround(paths_[link]));
    return !paths_[link].empty() && fitsLimit();
}

std::optional<Site::End> Site::shutIn() {
    for (const auto& [end, stub] : stubs_)
        if (wayOutOf(end).empty()) return end;
    return {};
}

Path Site::wayOutOf(End end) {
    const Path& stub = stubs_.at(end);
    plot_.putPath(stub, false);
    Path way = plot_.wayOut(portOf(end.first, end.second), window());
    plot_.putPath(stub, true);
    return way;
}

Rect Site::window() const {
    return frame().grown(3 + slack_).clipped(plot_.bounds());
}

std::vector<Port> Site::sparePorts(int node, int link) const {
    const Mooring& mooring = moorings_[node];
    std::vector<Port> ports;
    for (int door = 0; door < std::ssize(mooring.berth->ports); ++door)
        if (door == mooring.doors[indexAt(node, link)] || std::ranges::count(mooring.doors, door) == 0)
            ports.push_back(mooring.port(door));
    return ports;
}

}  // namespace oddfloor
