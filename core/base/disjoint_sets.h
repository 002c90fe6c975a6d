#pragma once

#include <cstddef>
#include <numeric>
#include <vector>

namespace oddfloor {

/// Which of the numbers below `count` have been joined.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : leader_(count) { std::iota(leader_.begin(), leader_.end(), 0); }

    int leaderOf(int member) {
        while (leader_[member] != member) member = leader_[member] = leader_[leader_[member]];
        return member;
    }
    bool areJoined(int a, int b) { return leaderOf(a) == leaderOf(b); }

    /// Returns whether they were apart.
    bool join(int a, int b) {
        const int first = leaderOf(a);
        const int second = leaderOf(b);
        leader_[first] = second;
        return first != second;
    }

private:
    std::vector<int> leader_;
};

}  // namespace oddfloor
