#include "core/generate/methods/figure_eight/figure_eight.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/generate/layout/connect.h"
#include "core/generate/methods/squares/seats.h"

namespace oddfloor {
namespace {

constexpr DirSet kWestAndEast{Dir::West, Dir::East};

/// A wall in which the locked door may stand.
struct LockWall {
    const std::string* kind;
    Dir side;
};

/// End has no room to its north, and Start must stay as it is.
std::vector<LockWall> hostsOf(const PreparedRules& prepared) {
    std::vector<LockWall> hosts{{&kEndKind, Dir::South}, {&kMiddleKind, Dir::North}, {&kMiddleKind, Dir::South}};
    std::erase_if(hosts, [&](LockWall host) {
        return !offers(poolOf(prepared.supplyOf(*host.kind)), {{Dir::West, Dir::East, host.side}, false}) ||
               !offers(poolOf(prepared.supplyOf(kExitKind)), {{opposite(host.side)}, false});
    });
    return hosts;
}

Pool connectingPool(const PreparedRules& prepared) {
    Pool pool;
    for (const KindSupply* supply : connectingSupplies(prepared))
        std::ranges::copy(poolOf(*supply), std::back_inserter(pool));
    return pool;
}

/// One square of each row that neither side of the eight may cross. Start, Middle, End and the exit stand on it.
struct Spine {
    std::vector<int> columns;
    int middleRow = 0;
    Point door{};

    Point at(int row) const { return {columns[row], row}; }
};

Spine drawSpine(Size grid, int startColumn, LockWall host, int lap, Random& random) {
    const auto inside = [&](int column) { return std::clamp(column, 1, grid.width - 2); };
    Spine spine{{startColumn}};
    std::vector<int>& columns = spine.columns;
    while (std::ssize(columns) < grid.height) columns.push_back(inside(columns.back() + random.in({-2, 2})));

    const bool inMiddle = host.kind == &kMiddleKind;
    const int middle = spine.middleRow =
        random.in(inMiddle && host.side == Dir::South ? Range{2, grid.height - 2} : Range{1, grid.height - 3});
    const int hostRow = inMiddle ? middle : grid.height - 1;
    const int exitRow = hostRow + step(host.side).y;
    // Walls are coloured like a checkerboard, and laps take the two colours in turn, so the door always moves.
    int& column = columns[hostRow];
    if ((column + std::max(hostRow, exitRow) + lap) % 2 != 0) column += column > 1 ? -1 : 1;
    columns[exitRow] = column;
    spine.door = spine.at(hostRow);
    // Each side must be able to pass right beside Middle, from the north or from the south.
    columns[middle] = std::clamp(columns[middle], std::min(columns[middle - 1], columns[middle + 1]),
                                 std::max(columns[middle - 1], columns[middle + 1]));
    return spine;
}

/// From Start to End on one side of the spine, with a branch to Middle.
void laySide(Seats& seats, const Spine& spine, Dir side, Random& random) {
    const int sign = step(side).x;
    const int rows = seats.bounds().height;
    const int edge = side == Dir::West ? 0 : seats.bounds().width - 1;
    const auto innermost = [&](int row) {
        return sign * std::max(sign * spine.columns[row], sign * spine.columns[row + 1]) + sign;
    };
    const int besideMiddle = spine.columns[spine.middleRow] + sign;
    int tightRow = spine.middleRow - random.below(2);
    if (innermost(tightRow) != besideMiddle) tightRow = 2 * spine.middleRow - 1 - tightRow;

    Point at = spine.at(0);
    const auto walkTo = [&](int column) {
        for (const Dir heading = column < at.x ? Dir::West : Dir::East; at.x != column; at = at + heading)
            seats.join(at, heading);
    };
    constexpr int kWidestBulge = 3;
    for (int row = 0; row < rows - 1; ++row, at = at + Dir::North) {
        const int bulge = row == tightRow ? 0 : random.in({0, std::min(std::abs(edge - innermost(row)), kWidestBulge)});
        walkTo(innermost(row) + sign * bulge);
        seats.join(at, Dir::North);
    }
    walkTo(spine.columns.back());
    seats.join(spine.at(spine.middleRow), side);
}

/// Squares are coloured as walls are, so the key always moves too. Of a few, it takes the farthest out of the way.
Point drawKeySquare(std::vector<Point> squares, const Spine& spine, int lap) {
    constexpr size_t kTried = 3;
    std::erase_if(squares, [&](Point square) { return (square.x + square.y + lap) % 2 != 0; });
    squares.resize(std::min(squares.size(), kTried));
    return std::ranges::max(
        squares, {}, [&](Point square) { return manhattan(square, spine.door) + manhattan(square, spine.at(0)); });
}

}  // namespace

Problems checkFigureEight(const PreparedRules& prepared) {
    const LevelRules& rules = *prepared.rules;
    Problems problems;
    for (const std::string& kind : {kStartKind, kMiddleKind, kEndKind})
        append(problems, checkOffers(prepared, kind, kWestAndEast));
    append(problems, checkOffers(prepared, kExitKind, {}));
    if (problems.empty() && hostsOf(prepared).empty())
        problems.push_back(error("no_wall_for_lock", {roomRulePath(rules.name, kEndKind)},
                                 "The locked door has no wall to stand in.",
                                 "Give an end template a third door to the south, or a middle template one to the "
                                 "north or south, and let the exit template turn to meet it."));
    if (connectingSupplies(prepared).empty())
        problems.push_back(error("no_connecting_rooms", {levelPath(rules.name) / "rooms"},
                                 "No rule asks for connecting rooms.",
                                 "Ask for a kind that has a straight room, a corner and a three-way."));
    else
        append(problems, checkCombinations(connectingPool(prepared), {2, 3}, "connecting room",
                                           levelPath(rules.name) / "rooms", squareSizeOf(prepared)));
    if (const int most = mostSquaresOf(squareSizeOf(prepared).width);
        std::max(rules.figureEight.squares.width, rules.figureEight.squares.height) > most)
        problems.push_back(error("past_limit", {below(levelPath(rules.name), "figure_eight.squares")},
                                 fmt::format("The largest level holds {} squares of {} tiles in a row.", most,
                                             toText(squareSizeOf(prepared))),
                                 "Lower figure_eight.squares."));
    return problems;
}

Result<void> layOutFigureEight(const PreparedRules& prepared, const Attempt& attempt, Draft& draft) {
    const auto [grid, lap] = prepared.rules->figureEight;
    Random everyLap(StreamKey(draft.level.seed) / "start room");
    Random random(attempt.key / "lap" / lap);
    const std::vector<LockWall> hosts = hostsOf(prepared);
    const LockWall host = random.pick(hosts);
    const Spine spine = drawSpine(grid, everyLap.in({1, grid.width - 2}), host, lap, random);

    Seats seats(Rect::at({}, grid));
    for (const Dir side : {Dir::West, Dir::East}) laySide(seats, spine, side, random);
    seats.join(spine.door, host.side);
    const std::array own{spine.at(0), spine.at(spine.middleRow), spine.at(grid.height - 1), spine.door + host.side};
    for (size_t i = 0; const std::string& kind : {kStartKind, kMiddleKind, kEndKind, kExitKind})
        seats.seat(own.at(i++), poolOf(prepared.supplyOf(kind)), false, kind == kStartKind ? everyLap : random);

    std::vector<Point> connecting = seats.used();
    std::erase_if(connecting, [&](Point square) { return seats[square].room != nullptr; });
    random.shuffle(connecting);
    for (const KindSupply* supply : connectingSupplies(prepared))
        if (auto seated = seats.seatRequired(*supply, connecting, *prepared.rules, random); !seated) return seated;
    for (const Pool pool = connectingPool(prepared); const Point square : seats.used())
        if (!seats[square].room) seats.seat(square, pool, true, random);

    showOutline(seats, std::span(own).first(3), seats.bounds(), prepared, attempt, draft);
    seats.addRooms(seats.used(), seats.bounds(), prepared, draft);
    draft.startRoom = seats[own.front()].id;
    draft.exitRoom = seats[own.back()].id;
    for (Door& door : draft.level.doors)
        if (door.room == draft.exitRoom || door.to == draft.exitRoom) door.lock = kLapLock;
    draft.keys.push_back({kLapLock, seats[drawKeySquare(connecting, spine, lap)].id});
    return {};
}

std::optional<LevelRules> lapAfter(const LevelRules& rules, std::string_view lock) {
    if (lock != kLapLock) return {};
    LevelRules next = rules;
    ++next.figureEight.lap;
    return next;
}

std::string nameOfLap(const LevelRules& rules) {
    return fmt::format("lap {}", rules.figureEight.lap);
}

void prepareFigureEight(PreparedRules& prepared) {
    fitToSquares(prepared, SquareShape::Even);
}

constexpr auto kFigureEightKinds = nameList("start", "middle", "end", "exit");

constinit const LayoutMethod kFigureEightMethod{.traits = {.takesRoomRules = true, .unaskedKinds = kFigureEightKinds},
                                                .outline = "three rooms",
                                                .prepare = prepareFigureEight,
                                                .check = checkFigureEight,
                                                .layOut = layOutFigureEight,
                                                .connect = openHallways,
                                                .rulesBeyondLock = lapAfter,
                                                .headingOf = nameOfLap};

}  // namespace oddfloor
