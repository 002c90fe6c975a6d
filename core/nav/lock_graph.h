#pragma once

#include <set>
#include <string_view>
#include <vector>

namespace oddfloor {

/// By the names of the locks that they open.
using Keys = std::set<std::string_view>;

/// Places, the ways between them, and the keys that lie in them. It is the one solver for keys, whether the places are
/// the regions of a level or the nodes of a designer's graph. The names must outlive it.
class LockGraph {
public:
    /// Where a player gets to, and with which keys.
    struct Reach {
        /// Breadth first, in the order in which the ways were added.
        std::vector<int> places;
        std::vector<bool> isReached;
        Keys keys;

        /// False for a negative number, which stands for no place.
        bool has(int place) const { return place >= 0 && isReached[place]; }
    };

    explicit LockGraph(size_t places = 0) : places_(places) {}

    /// It leads one way only. `lock` is empty if it has none.
    void addWay(int from, int to, std::string_view lock = {}) { places_[from].ways.push_back({to, lock}); }
    void addKey(int place, std::string_view lock) { places_[place].keys.push_back(lock); }

    /// The player picks up every key on the way except `withheld`, and keys are not used up.
    Reach reach(int from, Keys carried = {}, std::string_view withheld = {}) const;

private:
    struct Way {
        int to;
        std::string_view lock;
    };

    struct Place {
        std::vector<Way> ways;
        std::vector<std::string_view> keys;
    };

    std::vector<Place> places_;
};

}  // namespace oddfloor
