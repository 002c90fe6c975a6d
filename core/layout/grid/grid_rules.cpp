#include <fmt/format.h>

#include "core/base/text.h"
#include "core/layout/grid/board.h"
#include "core/layout/grid/grid.h"

namespace oddfloor {
namespace {

void checkPaint(const Brief& brief, const Board& board, Problems& problems) {
    const LevelRules& rules = *brief.rules;
    const JsonPath path = below(levelPath(rules.name), "grid.squares");
    const auto at = [&](Point square) {
        return Place{.path = path, .cell = square * board.side, .cells = {board.side, board.side}};
    };
    const Rect bounds = board.squares.bounds();
    if (bounds.united(rules.grid.squares.extent()) != bounds)
        problems.push_back(warning(
            {path}, fmt::format("Some painted squares lie beyond the board of {} squares.", toText(bounds.size())),
            "Raise size, or lower grid.square."));
    if (const Point entry = board.squareOf({rules.anchor, 0});
        board.squares.valueOr(entry, Square::Corridor) != Square::Corridor)
        problems.push_back(error(at(entry), "The anchor opens into this square, so it must be corridor space.",
                                 "Erase its paint, or move the anchor."));
    if (const auto parts = regionsOf(bounds, [&](Point square) { return board.squares[square] != Square::Nothing; });
        parts.size() > 1)
        problems.push_back(
            error(at(parts[1].front()), "Squares of nothing cut this part of the board off.", "Erase one of them."));

    int storyRooms = 0;
    for (const Supply& supply : brief.supplies) storyRooms += supply.rule->story ? supply.count().least : 0;
    const std::vector<Point> story = board.vacant(Square::Story);
    if (std::ssize(story) > storyRooms)
        problems.push_back(error(at(story.back()),
                                 fmt::format("{} painted for story rooms, and the rules ask for {}.",
                                             counted(std::ssize(story), "square"), storyRooms),
                                 "Tick Story on a room rule or raise its count, or erase a square."));
    const auto painted = std::ssize(story) + std::ranges::count_if(board.vacant(Square::Room),
                                                                   [&](Point square) { return board.fixed[square]; });
    if (painted > roomsToSeat(brief).least)
        problems.push_back(error({path},
                                 fmt::format("{} painted for rooms, and a seed may have only {}.",
                                             counted(painted, "square"), roomsToSeat(brief).least),
                                 "Ask for more rooms, or erase a square."));
}

}  // namespace

Result<void> narrowToGrid(const LevelRules& rules, const RoomTemplate& room, std::vector<Placement>& placements) {
    const int side = rules.grid.square.value_or(std::min(rules.size.width, rules.size.height));
    const int needed = sideOf(std::ranges::min(placements, {}, sideOf));
    std::erase_if(placements, [&](const Placement& placement) { return sideOf(placement) > side; });
    if (!placements.empty()) return {};
    const std::string_view key = rules.grid.square ? "grid.square" : "size";
    return failure(
        {below(levelPath(rules.name), key)},
        fmt::format("Template {} needs a square of {} cells, and at most {} are there.", room.name, needed, side),
        fmt::format("Raise {}, or make the template smaller.", key));
}

Problems checkGrid(const Brief& brief) {
    const Board board = makeBoard(brief);
    Problems problems;
    checkPaint(brief, board, problems);
    if (const int rooms = roomsToSeat(brief).least; rooms > board.capacity()) {
        int across = 2;
        while (across * across / 2 < rooms + std::ssize(brief.pins)) ++across;
        problems.push_back(
            error({levelPath(brief.rules->name) / "size"},
                  fmt::format("{} need a square each; the board of {} squares, each {} cells wide, has {} for rooms.",
                              counted(rooms, "room"), toText(board.squares.size()), board.side, board.capacity()),
                  fmt::format("Raise size to {0} x {0}, paint more room squares, or ask for fewer rooms.",
                              across * board.side)));
    }
    return problems;
}

}  // namespace oddfloor
