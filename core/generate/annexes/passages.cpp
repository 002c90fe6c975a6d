#include "core/generate/annexes/passages.h"

#include <deque>

#include "core/nav/regions.h"

namespace oddfloor {

Passages::Passages(LevelMap map, std::span<const Site> cuts, std::span<const Site> recesses) {
    for (const Site& cut : cuts) map.wallOff(cut.end.storey, cut.end.tiles, cut.end.heading);
    const Regions patches(map);
    waysOf_.resize(patches.count());
    for (const Site& cut : cuts)
        add({{patches.at(cut.location()), patches.at({cut.end.storey, {cut.end.behind().origin()}})},
             State::Open,
             cut.isClosable});
    for (const auto& [from, start, move] : patches.passages())
        add({{from, patches.at(move.to)}, move.trigger && !move.door.latch ? State::Seam : State::Barred});
    for (const Site& recess : recesses) recesses_.push_back(patches.at(recess.location()));

    for (const TileMap& storey : map) {
        std::vector<int>& rooms = rooms_.emplace_back(storey.storey().rooms.size(), Regions::kNone);
        for (const Marker& marker : storey.storey().markers) {
            const int patch = patches.at({storey.storeyNumber(), marker.at});
            if (marker.kind == MarkerKind::Room && storey.roomAt(marker.at.tile))
                rooms[storey[marker.at.tile].space] = patch;
            if (marker.kind == MarkerKind::Start) start_ = patch;
            if (marker.kind == MarkerKind::Exit) exit_ = patch;
        }
    }
}

void Passages::add(Way way) {
    for (const int patch : way.patches) waysOf_[patch].push_back(ways_.size());
    ways_.push_back(way);
}

void Passages::addSeam(int patch, int other) {
    add({{patch, other}, State::Seam});
}

DisjointSets Passages::zones(bool throughSeams, const std::vector<size_t>& parted) const {
    DisjointSets zones(waysOf_.size());
    for (const Way& way : ways_)
        if ((way.state == State::Open || (throughSeams && way.state == State::Seam)) &&
            std::ranges::count(parted, &way - ways_.data()) == 0)
            zones.join(way.patches[0], way.patches[1]);
    return zones;
}

Passages::Route Passages::route() const {
    if (start_ < 0 || exit_ < 0) return {};
    std::vector<std::optional<size_t>> wayOn(waysOf_.size());
    std::vector<int> found{exit_};
    for (size_t next = 0; next < found.size(); ++next) {
        const int patch = found[next];
        for (const size_t way : waysOf_[patch])
            if (const int other = ways_[way].otherThan(patch);
                ways_[way].state != State::Closed && other != exit_ && !wayOn[other])
                wayOn[found.emplace_back(other)] = way;
    }
    Route route{{start_}, {}};
    while (const auto way = wayOn[route.patches.back()]) {
        route.ways.push_back(*way);
        route.patches.push_back(ways_[*way].otherThan(route.patches.back()));
    }
    return route;
}

std::optional<std::vector<size_t>> Passages::waysRound(const Route& route, size_t step, bool mayClose) const {
    const auto isClosable = [&](const Way& way) { return mayClose && way.isClosable && way.state == State::Open; };
    // Each patch goes to the part that it is nearer to, and at once to one that it cannot be parted from.
    std::vector<std::optional<bool>> isBeyond(waysOf_.size());
    std::deque<std::pair<int, bool>> frontier;
    const auto spreadFrom = [&](int patch) {
        for (const size_t index : waysOf_[patch]) {
            const Way& way = ways_[index];
            if (way.state == State::Closed || isBeyond[way.otherThan(patch)]) continue;
            frontier.insert(isClosable(way) ? frontier.end() : frontier.begin(),
                            {way.otherThan(patch), *isBeyond[patch]});
        }
    };
    for (size_t i = 0; i < route.patches.size(); ++i) isBeyond[route.patches[i]] = i > step;
    std::ranges::for_each(route.patches, spreadFrom);
    while (!frontier.empty()) {
        const auto [patch, side] = frontier.front();
        frontier.pop_front();
        if (isBeyond[patch]) continue;
        isBeyond[patch] = side;
        spreadFrom(patch);
    }

    std::vector<size_t> across;
    for (size_t index = 0; index < ways_.size(); ++index) {
        const Way& way = ways_[index];
        if (index == route.ways[step] || way.state == State::Closed ||
            isBeyond[way.patches[0]] == isBeyond[way.patches[1]])
            continue;
        if (!isClosable(way)) return {};
        across.push_back(index);
    }
    return across;
}

}  // namespace oddfloor
