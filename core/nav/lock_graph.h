#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "core/level/latch.h"

namespace oddfloor {

/// By the names of the locks that they open.
using Keys = std::set<std::string_view>;

/// Places, the ways between them, and the keys that lie in them: the regions of a level, or the nodes of a graph. A
/// switch counts as a key. All are numbered in the order in which they are added. The names must outlive it.
class LockGraph {
public:
    static constexpr int kNone = -1;

    struct Way {
        int from;
        int to;
        int door = kNone;
        /// Otherwise its door must have been opened from the other side.
        bool opens = true;
    };
    struct Need {
        int lock;
        int count;
    };
    struct Door {
        std::vector<Need> needs;
        bool isShortcut;
    };
    struct Key {
        int place;
        int lock;
    };
    struct Lock {
        std::string_view name;
        bool isConsumed = false;
        int doors = 0;

        /// A key that is used up by the only door that needs it is as good as one that is kept.
        bool isScarce() const { return isConsumed && doors > 1; }
    };
    struct Place {
        std::vector<int> ways{};
        std::vector<int> keys{};
        bool isExit = false;
    };

    /// What a player has done.
    struct Progress {
        /// By key, and by door.
        std::vector<uint8_t> taken;
        std::vector<uint8_t> opened;
        /// By lock. Only scarce keys are taken off again.
        std::vector<int> held;
        /// By lock: the player holds one for certain, though it is not known which.
        std::vector<uint8_t> granted;
    };

    /// Where a player gets to.
    struct Reach {
        /// Breadth first, in the order in which the ways were added.
        std::vector<int> places;
        std::vector<uint8_t> isReached;
        Progress progress;
        /// By place, the way by which it is first entered.
        std::vector<int> cameBy;

        /// False for a negative number, which stands for no place.
        bool has(int place) const { return place >= 0 && isReached[place] != 0; }
    };
    struct Limits {
        /// Otherwise doors that take scarce keys stay shut.
        bool spends = true;
        int withheldLock = kNone;
        int shutDoor = kNone;
    };

    explicit LockGraph(size_t places = 0) : places_(places) {}

    /// It leads one way only. Ways with the same latch pass the same door. Returns its number, which is kNone for one
    /// that nobody can take, and that of the first for one that repeats it.
    int addWay(int from, int to, Approach door = {});
    void addKey(int place, std::string_view lock, bool isConsumed = false);
    void addExit(int place) { places_[place].isExit = true; }

    const std::vector<Place>& places() const { return places_; }
    const std::vector<Way>& ways() const { return ways_; }
    const std::vector<Door>& doors() const { return doors_; }
    const std::vector<Key>& keys() const { return keys_; }
    const std::vector<Lock>& locks() const { return locks_; }

    Progress noProgress() const;
    /// The first lock of the door for which the player holds too little, or kNone.
    int missingFor(int door, const Progress& progress) const;
    bool takesScarceKeys(int door) const;
    void take(int key, Progress& progress) const;
    /// With the scarce keys that it takes.
    void open(int door, Progress& progress) const;

    /// The player picks up every key and opens every door that they can, and uses no key up. So no real player gets
    /// further, but with scarce keys or one-way doors none may get as far.
    Reach reach(int from, Progress progress, Limits limits) const;
    Reach reach(int from, const Keys& carried = {}, std::string_view withheld = {}) const;
    bool hasExit(const Reach& reach) const;

    /// Breadth first. For each place, whether the ways that `takes` lead there from `place`, or with `backwards` from
    /// there to it.
    template <class Takes>
    std::vector<uint8_t> flood(int place, bool backwards, Takes takes) const {
        std::vector<uint8_t> isFound(places_.size());
        isFound[place] = 1;
        std::vector<int> left{place};
        for (size_t done = 0; done < left.size();) {
            const int next = left[done++];
            for (const int number : backwards ? waysInto_[next] : places_[next].ways)
                if (const int other = backwards ? ways_[number].from : ways_[number].to;
                    isFound[other] == 0 && takes(ways_[number]))
                    isFound[left.emplace_back(other)] = 1;
        }
        return isFound;
    }

    /// The first way in reach whose door nobody opens, as its keys lie out of reach or past a point of no return.
    int wayNeverOpened(int start) const;

private:
    int numberOf(std::string_view lock);

    std::vector<Place> places_;
    std::vector<std::vector<int>> waysInto_{places_.size()};
    std::vector<Way> ways_;
    std::vector<Door> doors_;
    std::vector<Key> keys_;
    std::vector<Lock> locks_;
    std::map<std::string_view, int> lockNumbers_;
    std::map<const Latch*, int> doorNumbers_;
};

}  // namespace oddfloor
