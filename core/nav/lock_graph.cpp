#include "core/nav/lock_graph.h"

#include <map>

namespace oddfloor {

LockGraph::Reach LockGraph::reach(int from, Keys carried, std::string_view withheld) const {
    Reach reach{{}, std::vector<bool>(places_.size()), std::move(carried)};
    const auto enter = [&](int place) {
        if (place < 0 || reach.isReached[place]) return;
        reach.isReached[place] = true;
        reach.places.push_back(place);
    };

    // By lock, the places that its key would let the player into.
    std::map<std::string_view, std::vector<int>> shut;
    enter(from);
    for (size_t next = 0; next < reach.places.size(); ++next) {  // NOLINT(modernize-loop-convert): the list grows.
        const Place& place = places_[reach.places[next]];
        for (const std::string_view key : place.keys)
            if (key != withheld && reach.keys.insert(key).second)
                for (const int behind : shut[key]) enter(behind);
        for (const auto& [to, lock] : place.ways) {
            if (lock.empty() || reach.keys.contains(lock))
                enter(to);
            else
                shut[lock].push_back(to);
        }
    }
    return reach;
}

}  // namespace oddfloor
