#pragma once

#include <string>
#include <vector>

#include "core/base/grid.h"

namespace oddfloor {

/// Reads rows written north first. Short rows end in spaces, and a character beyond ASCII becomes one '?'.
Grid<char> gridFromRows(const std::vector<std::string>& rows);

/// Writes rows north first, without trailing spaces except those that the first row needs to keep the width.
std::vector<std::string> rowsFromGrid(const Grid<char>& grid);

/// `glyphs` holds the character of each enum value, in order.
template <class Enum>
std::vector<std::string> rowsFromGrid(const Grid<Enum>& grid, std::string_view glyphs) {
    Grid<char> text(grid.bounds());
    for (const Point point : grid.bounds()) text[point] = glyphs[static_cast<size_t>(grid[point])];
    return rowsFromGrid(text);
}

/// Ignores letter case. A character that is not in `glyphs` is passed to `onUnknown` and reads as the first value.
template <class Enum, class OnUnknown>
Grid<Enum> decodeGlyphs(const Grid<char>& text, std::string_view glyphs, OnUnknown onUnknown) {
    Grid<Enum> grid(text.bounds());
    for (const Point point : text.bounds()) {
        const char glyph = text[point];
        const size_t index = glyphs.find(glyph >= 'a' && glyph <= 'z' ? static_cast<char>(glyph - 'a' + 'A') : glyph);
        if (index == std::string_view::npos)
            onUnknown(point);
        else
            grid[point] = static_cast<Enum>(index);
    }
    return grid;
}

}  // namespace oddfloor
