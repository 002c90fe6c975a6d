#pragma once

#include <map>
#include <set>

#include "core/level/level.h"

namespace oddfloor::test {

/// Which rooms open straight into which, read from the finished tiles and not from the list of doors.
class RoomGraph {
public:
    explicit RoomGraph(const Level& level) {
        std::map<Point, std::vector<std::string>> doorways;
        for (const Room& room : level.storeys[0].rooms) {
            neighbours_[room.id];
            for (const Point tile : room.tiles.bounds())
                if (room.tiles[tile] == Structure::Door) doorways[tile].push_back(room.id);
        }
        for (const auto& [tile, rooms] : doorways) {
            if (rooms.size() != 2) unmatched_.push_back(tile);
            neighbours_[rooms.front()].insert(rooms.back());
            neighbours_[rooms.back()].insert(rooms.front());
        }
    }

    const std::set<std::string>& neighboursOf(const std::string& room) const { return neighbours_.at(room); }
    /// Doorway tiles that no second room has.
    const std::vector<Point>& unmatched() const { return unmatched_; }

    /// How many independent circuits are left without these rooms.
    int circuits(const std::set<std::string>& without = {}) const {
        std::set<std::string> seen = without;
        int count = 0;
        for (const auto& [first, unused] : neighbours_) {
            if (!seen.insert(first).second) continue;
            int ends = 0;
            std::vector<std::string> part{first};
            for (size_t i = 0; i < part.size(); ++i) {
                for (const std::string& next : neighbours_.at(part[i])) {
                    ends += without.contains(next) ? 0 : 1;
                    if (seen.insert(next).second) part.push_back(next);
                }
            }
            count += ends / 2 - static_cast<int>(part.size()) + 1;
        }
        return count;
    }

private:
    std::map<std::string, std::set<std::string>> neighbours_;
    std::vector<Point> unmatched_;
};

inline const Room& roomOf(const Level& level, const std::string& id) {
    return *std::ranges::find(level.storeys[0].rooms, id, &Room::id);
}

inline std::vector<Marker> markersOf(const Level& level, MarkerKind kind) {
    std::vector<Marker> markers = level.storeys[0].markers;
    std::erase_if(markers, [&](const Marker& marker) { return marker.kind != kind; });
    return markers;
}

}  // namespace oddfloor::test
