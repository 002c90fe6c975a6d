#include <charconv>
#include <cmath>
#include <fmt/format.h>

#include "core/base/text.h"
#include "core/import/tile_source.h"
#include "core/rules/room_template.h"

namespace oddfloor {
namespace {

/// Leaves room for empty cells round the largest room.
constexpr int kLongestSide = 4 * kLargestTemplateSide;

using Row = std::vector<std::string>;

/// With none, each character is a cell.
std::optional<char> separatorOf(std::string_view text) {
    const char commonest =
        std::ranges::max({',', ';', '\t'}, {}, [&](char one) { return std::ranges::count(text, one); });
    return text.find(commonest) == std::string_view::npos ? std::nullopt : std::optional(commonest);
}

/// No tile has a separator or a quote in its name, so quotes only need taking off.
Row cellsOf(std::string_view line, std::optional<char> separator) {
    Row cells(separator ? 1 : 0);
    for (const char letter : line) {
        if (letter == separator || (!separator && (cells.empty() || startsCharacter(letter)))) cells.emplace_back();
        if (letter != separator && letter != '"') cells.back() += letter;
        if (std::ssize(cells) > kLongestSide) break;
    }
    return cells;
}

/// With the flips that Tiled puts into the top bits of a signed number.
std::optional<uint32_t> numberInCell(std::string_view cell) {
    constexpr uint32_t kLargestFlippedId = 1 << 20;
    // Spreadsheets and data frames may write 1 as 1.0.
    double number = 0;
    const auto [end, fault] = std::from_chars(cell.data(), cell.data() + cell.size(), number);
    const bool isWhole = fault == std::errc() && end == cell.data() + cell.size() && number == std::floor(number);
    if (!isWhole || number < INT32_MIN || number > UINT32_MAX) return {};
    const auto bits = static_cast<uint32_t>(static_cast<int64_t>(number));
    return (bits & kFlipBits) == 0 || (bits & ~kFlipBits) <= kLargestFlippedId ? std::optional(bits) : std::nullopt;
}

std::string typeOfCell(const std::string& cell) {
    const size_t glyph = cell.size() == 1 ? lowerCase(kStructureGlyphs).find(lowerCase(cell)) : std::string::npos;
    return glyph == std::string::npos ? lowerCase(cell) : std::string(nameOf(static_cast<Structure>(glyph)));
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<size_t>(text.size(), 1));
    return line;
}

}  // namespace

Result<TileSource> parseCsvGrid(std::string_view text) {
    if (text.find('\0') != std::string_view::npos)
        return failure("not_utf8", {}, "The file is not UTF-8 text.", "Save it as CSV UTF-8.");
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    if (text.starts_with("sep=")) takeLine(text);
    const std::optional<char> separator = separatorOf(text);

    text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    TileSource source{.layers = {{"grid"}}};
    std::map<std::string, uint32_t> numbers;
    for (int y = 0; !text.empty(); ++y) {
        const Row row = cellsOf(takeLine(text), separator);
        if (y >= kLongestSide || std::ssize(row) > kLongestSide)
            return failure("past_limit", {.line = y + 1},
                           fmt::format("The grid has more than {} rows or columns.", kLongestSide),
                           "Keep one room in a file.");
        for (int x = 0; x < std::ssize(row); ++x) {
            const std::string cell(trimmed(row[x]));
            // Tiled writes -1 where there is no tile.
            if (cell.empty() || cell == "-1" || cell == "-1.0") continue;
            const std::optional<uint32_t> flipped = numberInCell(cell);
            const uint32_t flips = flipped.value_or(0) & kFlipBits;
            const auto id = flipped ? std::optional(*flipped - flips) : std::nullopt;
            const std::string key = flips == 0 ? cell : std::to_string(*id);
            const auto [number, isNew] = numbers.try_emplace(key, numbers.size() + 1);
            if (isNew) source.tiles[number->second] = {.key = key, .type = typeOfCell(key), .id = id};
            source.layers.front().cells.push_back({{x, y}, number->second | flips});
        }
    }
    return source;
}

}  // namespace oddfloor
