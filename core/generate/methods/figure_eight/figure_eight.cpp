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

/// Of that storey, or of any.
Pool connectingPool(const PreparedRules& prepared, std::optional<int> storey = {}) {
    Pool pool;
    for (const KindSupply* supply : connectingSupplies(prepared))
        if (!storey || supply->rule->mayLieOn(*storey)) std::ranges::copy(poolOf(*supply), std::back_inserter(pool));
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

/// Both sides pass the squares beside Middle, End and Start, however they run.
std::vector<Point> shaftSquaresOf(const Spine& spine) {
    const Point middle = spine.at(spine.middleRow);
    const Point end = spine.at(static_cast<int>(spine.columns.size()) - 1);
    return {middle + Dir::West, spine.at(0) + Dir::East, end + Dir::East,
            middle + Dir::East, end + Dir::West,         spine.at(0) + Dir::West};
}
constexpr size_t kMostShafts = 6;

/// Squares are coloured as walls are, so the key always moves too. Of a few, it takes the farthest out of the way.
Point drawKeySquare(std::vector<Point> squares, const Spine& spine, int lap) {
    constexpr size_t kTried = 3;
    const auto isOfOtherLap = [&](Point square) { return (square.x + square.y + lap) % 2 != 0; };
    if (!std::ranges::all_of(squares, isOfOtherLap)) std::erase_if(squares, isOfOtherLap);
    squares.resize(std::min(squares.size(), kTried));
    return std::ranges::max(
        squares, {}, [&](Point square) { return manhattan(square, spine.door) + manhattan(square, spine.at(0)); });
}

/// Every storey is an eight round the same spine. That of the start has Start, and that of the end Middle, End and the
/// exit; elsewhere connecting rooms take their squares.
class EightBuilder {
public:
    EightBuilder(const PreparedRules& prepared, const Attempt& attempt, Draft& draft)
        : prepared_(prepared),
          rules_(*prepared.rules),
          attempt_(attempt),
          draft_(draft),
          everyLap_(StreamKey(draft.level.seed) / "start room"),
          random_(attempt.key / "lap" / rules_.figureEight.lap),
          host_(random_.pick(hostsOf(prepared))),
          spine_(drawSpine(grid(), everyLap_.in({1, grid().width - 2}), host_, rules_.figureEight.lap, random_)) {}

    Result<void> build() {
        for (Seats seats(Rect::at({}, grid()), 0);; seats = seats.above(draft_.level)) {
            if (Result<void> built = buildStorey(seats); !built) return built;
            if (seats.storey() + 1 == rules_.storeys.count) break;
        }
        for (Door& door : draft_.level.storeys[draft_.endStorey].doors)
            if (door.room == draft_.exitRoom || door.to == draft_.exitRoom) door.latch.locks = {std::string(kLapLock)};
        return addEntranceToStart(prepared_, attempt_, draft_);
    }

private:
    Size grid() const { return rules_.figureEight.squares; }

    /// Returns the squares of Start, Middle and End, as far as they are on this storey.
    std::vector<Point> seatOwnRooms(Seats& seats) {
        std::vector<Point> own;
        const auto seat = [&](Point square, const std::string& kind, Random& random) {
            seats.seat(own.emplace_back(square), poolOf(prepared_.supplyOf(kind)), false, random);
            return seats[square].id;
        };
        if (seats.storey() == 0 && rules_.entrance != Entrance::Room) seats.openToEntrance(spine_.at(0));
        if (seats.storey() == draft_.startStorey) draft_.startRoom = seat(spine_.at(0), kStartKind, everyLap_);
        if (seats.storey() != draft_.endStorey) return own;
        seats.join(spine_.door, host_.side);
        seat(spine_.at(spine_.middleRow), kMiddleKind, random_);
        seat(spine_.at(grid().height - 1), kEndKind, random_);
        seat(spine_.door + host_.side, kExitKind, random_);
        own.pop_back();
        return own;
    }

    Result<void> buildStorey(Seats& seats) {
        for (const Dir side : {Dir::West, Dir::East}) laySide(seats, spine_, side, random_);
        const std::vector<Point> own = seatOwnRooms(seats);
        const std::vector<Point> shaftSquares = shaftSquaresOf(spine_);
        for (size_t i = 0; i < prepared_.shafts.size(); ++i)
            seats.seatBare(shaftSquares[i], rules_, &prepared_.shafts[i]);

        const Pool pool = connectingPool(prepared_, seats.storey());
        std::vector<Point> connecting = seats.used();
        for (const Point square : connecting)
            if (!seats[square].isTaken() && (seats.isOverAtrium(square) || !offers(pool, {seats[square].doors})))
                seats.seatBare(square, rules_);
        std::erase_if(connecting, [&](Point square) { return seats[square].isTaken(); });
        random_.shuffle(connecting);
        for (const KindSupply* supply : connectingSupplies(prepared_))
            if (auto seated = supply->rule->storeys.front() == seats.storey()
                                  ? seats.seatRequired(*supply, connecting, rules_, random_)
                                  : Result<void>();
                !seated)
                return seated;
        for (const Point square : seats.used())
            if (!seats[square].isTaken()) seats.seat(square, pool, true, random_);

        if (Result<void> seated = seats.seatPins(seats.bounds(), prepared_); !seated) return seated;
        if (seats.storey() == draft_.endStorey) draft_.exitRoom = seats[spine_.door + host_.side].id;

        if (seats.storey() == 0) showOutline(seats, own, seats.bounds(), prepared_, attempt_, draft_);
        seats.addRooms(seats.used(), seats.bounds(), prepared_, draft_);
        // Halfway up, so that the key is out of the way of both ends.
        if (seats.storey() == (draft_.startStorey + draft_.endStorey) / 2)
            draft_.keys.push_back(
                {kLapLock, connecting.empty() ? draft_.level.storeys[seats.storey()].rooms.front().id
                                              : seats[drawKeySquare(connecting, spine_, rules_.figureEight.lap)].id});
        return {};
    }

    const PreparedRules& prepared_;
    const LevelRules& rules_;
    const Attempt& attempt_;
    Draft& draft_;
    Random everyLap_;
    Random random_;
    LockWall host_;
    Spine spine_;
};

}  // namespace

Problems checkFigureEight(const PreparedRules& prepared) {
    const LevelRules& rules = *prepared.rules;
    Problems problems;
    for (const std::string& kind : {kStartKind, kMiddleKind, kEndKind})
        append(problems, checkOffers(prepared, kind, kWestAndEast));
    append(problems, checkOffers(prepared, kExitKind, {}));
    if (rules.entrance != Entrance::Room)
        append(problems, checkOffers(prepared, kStartKind, {Dir::West, Dir::East, Dir::South}));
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

    append(problems, checkShaftsFit(prepared));
    if (prepared.shafts.size() > kMostShafts)
        problems.push_back(
            error("no_room_for_shaft", {levelPath(rules.name) / "storeys"},
                  fmt::format("A figure eight has places for {} stairwells and lifts in all.", kMostShafts),
                  "Ask for fewer."));
    for (const std::string& kind : {kMiddleKind, kExitKind})
        if (rules.given.contains("rooms." + kind + ".storeys"))
            problems.push_back(error("no_such_storey", {roomRulePath(rules.name, kind) / "storeys"},
                                     fmt::format("The {} room lies on the storey of the end.", kind),
                                     "Set rooms.end.storeys instead."));
    return problems;
}

Result<void> layOutFigureEight(const PreparedRules& prepared, const Attempt& attempt, Draft& draft) {
    return EightBuilder(prepared, attempt, draft).build();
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

constinit const LayoutMethod kFigureEightMethod{.traits = {.takesEntrance = true,
                                                           .takesRoomRules = true,
                                                           .takesPins = true,
                                                           .pairsDoors = true,
                                                           .unaskedKinds = kFigureEightKinds},
                                                .outline = "three rooms",
                                                .seatsPins = true,
                                                .prepare = prepareFigureEight,
                                                .check = checkFigureEight,
                                                .layOut = layOutFigureEight,
                                                .connect = openHallways,
                                                .rulesBeyondLock = lapAfter,
                                                .headingOf = nameOfLap};

}  // namespace oddfloor
