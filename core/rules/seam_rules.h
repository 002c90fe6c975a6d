#pragma once

#include "core/base/problem.h"
#include "core/base/quantities.h"
#include "core/level/level.h"

namespace oddfloor {

/// How many corners an extra corner's block has.
enum class CornerCount : uint8_t { Three, Five, Six };
template <>
inline constexpr auto kNames<CornerCount> = nameList("three", "five", "six");
inline constexpr std::array kCornerCounts{3, 5, 6};

/// An object in the far row of a loop's ring, in the tiles of that row.
struct LapObject {
    std::string kind{};
    Point at{};
    Dir facing = Dir::North;
    /// Empty for all.
    std::vector<int> laps{};

    bool operator==(const LapObject&) const = default;
};

/// A seam that the designer has placed. What it leaves out is drawn as for any other.
struct SeamPin {
    std::string id{};
    SeamKind kind = SeamKind::Loop;
    /// Without one it is placed as any other, and only its settings are pinned.
    std::optional<Point> at{};
    int storey = 0;
    /// The other end of a portal or a turnback, or the second door of a room that is bigger inside.
    std::optional<Point> to{};
    std::optional<int> toStorey{};
    std::optional<int> laps{};
    std::optional<int> length{};
    bool test = false;
    std::optional<CornerCount> corners{};
    std::string templateName{};
    /// In place of all that its far row would have.
    std::optional<std::vector<LapObject>> objects{};

    bool operator==(const SeamPin&) const = default;
};

JsonPath seamPinPath(std::string_view level, std::string_view id);

inline constexpr int kMostSeamsOfAKind = 50;
inline constexpr Range kLoopLengths{4, 16};

}  // namespace oddfloor
