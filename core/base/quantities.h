#pragma once

#include <compare>
#include <cstdint>

namespace oddfloor {

using Seed = uint32_t;

/// A count to be drawn; both ends are included.
struct Range {
    int least = 0;
    int most = 0;

    constexpr bool contains(int value) const { return value >= least && value <= most; }
    constexpr bool operator==(const Range&) const = default;
};

/// A probability or share, held as a whole number so that no decision depends on floating point.
struct Chance {
    static constexpr int kCertain = 1'000'000;

    int millionths = 0;

    /// That share of `whole`, rounded down.
    constexpr int64_t of(int64_t whole) const { return whole * millionths / kCertain; }

    constexpr auto operator<=>(const Chance&) const = default;
};

inline constexpr Chance kAlways{Chance::kCertain};
inline constexpr int kCentimetresPerTile = 100;

constexpr double metres(int centimetres) {
    return centimetres / 100.0;
}

}  // namespace oddfloor
