#include <fmt/format.h>

#include "core/base/text.h"
#include "core/generate/methods/grid/board.h"
#include "core/generate/methods/grid/grid.h"

namespace oddfloor {
namespace {

void checkPaint(const PreparedRules& prepared, const Board& board, Problems& problems) {
    const LevelRules& rules = *prepared.rules;
    const JsonPath path = below(levelPath(rules.name), "grid.squares");
    const auto at = [&](Point square) {
        return Place{.path = path, .cell = square * board.side, .cells = {board.side, board.side}};
    };
    const Rect bounds = board.squares.bounds();
    if (bounds.united(rules.grid.squares.extent()) != bounds)
        problems.push_back(
            warning("paint_beyond_level", {path},
                    fmt::format("Some painted squares lie beyond the board of {} squares.", toText(bounds.size())),
                    "Raise size, or lower grid.square."));
    if (const Point entry = board.squareOf({rules.anchor, 0});
        board.squares.valueOr(entry, Square::Corridor) != Square::Corridor)
        problems.push_back(error("anchor_blocked", at(entry),
                                 "The anchor opens into this square, so it must be corridor space.",
                                 "Erase its paint, or move the anchor."));
    if (const auto parts = regionsOf(bounds, [&](Point square) { return board.squares[square] != Square::Nothing; });
        parts.size() > 1)
        problems.push_back(error("board_cut", at(parts[1].front()),
                                 "Squares of nothing cut this part of the board off.", "Erase one of them."));

    int storyRooms = 0;
    for (const KindSupply& supply : prepared.supplies) storyRooms += supply.rule->story ? supply.count().least : 0;
    const int rooms = roomsToSeat(prepared, 0).least;
    const std::vector<Point> story = board.vacant(Square::Story);
    if (std::ssize(story) > storyRooms)
        problems.push_back(error("too_many_painted_squares", at(story.back()),
                                 fmt::format("{} painted for story rooms, and the rules ask for {}.",
                                             counted(std::ssize(story), "square"), storyRooms),
                                 "Tick Story on a room rule or raise its count, or erase a square."));
    const auto painted = std::ssize(story) + std::ranges::count_if(board.vacant(Square::Room),
                                                                   [&](Point square) { return board.fixed[square]; });
    if (painted > rooms)
        problems.push_back(
            error("too_many_painted_squares", {path},
                  fmt::format("{} painted for rooms, and a seed may have only {}.", counted(painted, "square"), rooms),
                  "Ask for more rooms, or erase a square."));
}

}  // namespace

Result<void> narrowToGrid(const LevelRules& rules, const RoomTemplate& room, std::vector<CellPlacement>& placements) {
    const int side = rules.grid.square.value_or(std::min(rules.size.width, rules.size.height));
    const int needed = sideOf(std::ranges::min(placements, {}, sideOf));
    std::erase_if(placements, [&](const CellPlacement& placement) { return sideOf(placement) > side; });
    if (!placements.empty()) return {};
    const std::string_view key = rules.grid.square ? "grid.square" : "size";
    return failure(
        "template_too_large", {below(levelPath(rules.name), key)},
        fmt::format("Template {} needs a square of {} cells, and at most {} are there.", room.name, needed, side),
        fmt::format("Raise {}, or make the template smaller.", key));
}

Problems checkGrid(const PreparedRules& prepared) {
    Problems problems;
    checkPaint(prepared, makeBoard(prepared, 0), problems);

    for (int storey = 0; storey < prepared.rules->storeys.count; ++storey) {
        const Board board = makeBoard(prepared, storey);
        const int rooms = roomsToSeat(prepared, storey).least;
        if (rooms <= board.capacity()) continue;
        int across = 2;
        while (across * across / 2 < rooms + std::ssize(prepared.pins)) ++across;
        problems.push_back(
            error("too_little_room", {levelPath(prepared.rules->name) / "size"},
                  fmt::format("{} need a square each; the board of {} squares, each {} cells wide, has {} for rooms.",
                              counted(rooms, "room"), toText(board.squares.size()), board.side, board.capacity()),
                  fmt::format("Raise size to {0} x {0}, paint more room squares, or ask for fewer rooms.",
                              across * board.side)));
        break;
    }
    return problems;
}

}  // namespace oddfloor
