#pragma once

#include <cstdint>
#include <vector>

namespace oddfloor {

/// The frontier of a search for a path. It is faster than std::priority_queue, as taking the least number needs no
/// branch that depends on the numbers.
class MinHeap {
public:
    void clear() { size_ = 0; }
    bool empty() const { return size_ == 0; }

    void push(uint64_t number) {
        if (++size_ + 1 >= numbers_.size()) numbers_.resize(2 * size_ + 2);
        settle(size_, number);
    }

    /// It must not be empty.
    uint64_t pop() {
        const uint64_t least = numbers_[1];
        const uint64_t last = numbers_[size_--];
        size_t hole = 1;
        for (size_t child = 2; child <= size_; child = 2 * hole) {
            child += numbers_[child + 1] < numbers_[child] ? 1 : 0;
            numbers_[hole] = numbers_[child];
            hole = child;
        }
        settle(hole, last);
        return least;
    }

private:
    void settle(size_t hole, uint64_t number) {
        for (; numbers_[hole / 2] > number; hole /= 2) numbers_[hole] = numbers_[hole / 2];
        numbers_[hole] = number;
    }

    /// The root is at 1. Before it stands a 0, past which nothing rises.
    std::vector<uint64_t> numbers_;
    size_t size_ = 0;
};

}  // namespace oddfloor
