#pragma once

#include "core/base/colour.h"
#include "core/base/grid.h"
#include "core/base/problem.h"

namespace oddfloor {

struct Pixel {
    Colour colour{};
    uint8_t alpha = 0;
    bool operator==(const Pixel&) const = default;
};

/// Like every grid, it has y upwards.
using Picture = Grid<Pixel>;

inline constexpr int kLargestPictureSide = 4096;

/// The picture must not be empty.
std::string toPng(const Picture& picture);
Result<Picture> parsePng(std::string_view bytes);

}  // namespace oddfloor
