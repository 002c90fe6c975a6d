#pragma once

#include <deque>
#include <string>
#include <vector>

#include "core/base/random.h"
#include "core/nav/lock_graph.h"

namespace oddfloor::test {

/// Rooms, doors and keys with no geometry. The player starts in room 0. Keys whose names begin with "small" are used
/// up.
struct Puzzle {
    struct Door {
        int from;
        int to;
        /// Its inside is `to`.
        Latch latch{};
    };

    int rooms = 0;
    int exit = 0;
    std::deque<Door> doors{};
    std::deque<std::pair<int, std::string>> keys{};

    /// Behind a new door from `from`.
    int addRoom(int from, Latch latch = {}) {
        doors.push_back({from, rooms, std::move(latch)});
        return rooms++;
    }
    static bool isUsedUp(const std::string& key) { return key.starts_with("small"); }

    /// It points into the puzzle.
    LockGraph graph() const {
        LockGraph graph(rooms);
        for (const Door& door : doors) {
            graph.addWay(door.from, door.to, {&door.latch, false});
            graph.addWay(door.to, door.from, {&door.latch, true});
        }
        for (const auto& [room, name] : keys) graph.addKey(room, name, isUsedUp(name));
        graph.addExit(exit);
        return graph;
    }
};

inline Latch oneWay(Locks locks = {}) {
    return {std::move(locks), OpensFrom::Outside, true};
}

/// A tree of rooms with so many `small` doors, each of which has a key somewhere before it, and then more doors and
/// keys anywhere.
inline Puzzle randomDungeon(int smallDoors, int moreDoors, int moreKeys, Random& random) {
    Puzzle puzzle{1};
    for (int i = 0; i < smallDoors; ++i) {
        puzzle.keys.emplace_back(random.below(puzzle.rooms), "small");
        puzzle.exit = puzzle.addRoom(random.below(puzzle.rooms), {{"small"}});
        puzzle.addRoom(random.below(puzzle.rooms));
    }
    for (int i = 0; i < moreDoors; ++i) {
        const int from = random.below(puzzle.rooms);
        puzzle.doors.push_back({from, random.below(puzzle.rooms), i % 2 == 0 ? oneWay() : Latch{{"small"}}});
    }
    for (int i = 0; i < moreKeys; ++i) puzzle.keys.emplace_back(0, "small");
    return puzzle;
}

}  // namespace oddfloor::test
