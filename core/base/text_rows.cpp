#include "core/base/text_rows.h"

#include "core/base/text.h"

namespace oddfloor {

Grid<char> gridFromRows(const std::vector<std::string>& rows) {
    Size size{0, static_cast<int>(rows.size())};
    for (const std::string& row : rows) size.width = std::max(size.width, characterCount(row));
    Grid<char> grid(size, ' ');
    for (int y = 0; y < size.height; ++y) {
        int x = 0;
        for (const char byte : rows[size.height - 1 - y])
            if (startsCharacter(byte)) grid[{x++, y}] = static_cast<unsigned char>(byte) < 0x80 ? byte : '?';
    }
    return grid;
}

std::vector<std::string> rowsFromGrid(const Grid<char>& grid) {
    const Rect bounds = grid.bounds();
    const auto width = static_cast<size_t>(bounds.width);
    std::vector<std::string> rows;
    bool widthShows = false;
    for (int y = bounds.endY() - 1; y >= bounds.y; --y) {
        std::string row;
        for (int x = bounds.x; x < bounds.endX(); ++x) row += grid[{x, y}];
        row.erase(row.find_last_not_of(' ') + 1);
        widthShows = widthShows || row.size() == width;
        rows.push_back(std::move(row));
    }
    if (!widthShows && !rows.empty()) rows.front().resize(width, ' ');
    return rows;
}

}  // namespace oddfloor
