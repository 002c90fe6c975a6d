#pragma once

#include <cstdint>
#include <pcg_random.hpp>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/geometry.h"
#include "core/base/quantities.h"

namespace oddfloor {

/// Names a random stream: `StreamKey(seed) / "furniture" / room.id`. Streams with different names are independent,
/// so drawing more from one changes no other.
class StreamKey {
public:
    explicit StreamKey(Seed seed) : value_(seed) {}

    StreamKey operator/(std::string_view name) const;
    /// The finaliser of SplitMix64, as every cell and room draws through this.
    StreamKey operator/(int number) const {
        StreamKey next = *this;
        uint64_t& mixed = next.value_ += 0x9e3779b97f4a7c15 * (uint64_t{static_cast<uint32_t>(number)} + 1);
        mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
        mixed ^= mixed >> 31;
        return next;
    }
    StreamKey operator/(Point point) const { return *this / point.x / point.y; }

    uint64_t value() const { return value_; }
    /// One draw, for a decision that needs no more.
    bool chance(Chance chance) const { return std::cmp_less(value_ % Chance::kCertain, chance.millionths); }

private:
    uint64_t value_;
};

/// Draws that come out the same with every compiler, which the standard distributions do not.
class Random {
public:
    explicit Random(StreamKey key) : engine_(key.value()) {}

    /// From 0 to `bound` - 1; `bound` must be positive.
    int below(int bound) { return static_cast<int>(engine_(static_cast<uint32_t>(bound))); }
    int in(Range range) { return range.least + below(range.most - range.least + 1); }
    bool chance(Chance chance) { return below(Chance::kCertain) < chance.millionths; }
    /// An index into `weights`, whose sum must be positive.
    int weighted(std::span<const int> weights);

    template <class Items>
    const auto& pick(const Items& items) {
        return items[below(static_cast<int>(items.size()))];
    }

    template <class Items>
    void shuffle(Items& items) {
        for (int i = static_cast<int>(items.size()) - 1; i > 0; --i) std::swap(items[i], items[below(i + 1)]);
    }

private:
    pcg32 engine_;
};

}  // namespace oddfloor
