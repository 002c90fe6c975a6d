#pragma once

#include "core/base/problem.h"
#include "core/rules/hand_edits.h"

namespace oddfloor {

enum class BoxRole : uint8_t { Start, End };
template <>
inline constexpr auto kNames<BoxRole> = nameList("start", "end");

/// A room of the Boxes Method. Its doors and edits are counted from its south-west tile.
struct RoomBox {
    std::string id{};
    Point at{};
    Size size{};
    int storey = 0;
    Recipe recipe{};
    std::optional<int> height{};
    std::string theme{};
    Chance blocks{};
    std::optional<BoxRole> role{};
    /// A tile of each doorway that was opened by hand, and of each that was shut.
    std::vector<Point> doors{};
    std::vector<Point> shut{};
    HandEdits edits{};

    /// With its walls.
    Rect tiles() const { return Rect::at(at, size); }
};

JsonPath boxPath(std::string_view level, std::string_view id);

}  // namespace oddfloor
