#include "core/generate/methods/growth/room_growth.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/generate/layout/connect.h"
#include "core/generate/methods/squares/seats.h"

namespace oddfloor {
namespace {

constexpr DirSet kAllSides{Dir::North, Dir::East, Dir::South, Dir::West};
/// The entry room, and one behind each of its doors.
constexpr int kFewestRooms = 5;

bool isAskedFor(const KindSupply& supply) {
    return !isUnaskedKind(supply.rule->kind) && supply.rule->count.most > 0;
}

/// The kind of which there can be most. It takes the squares that the others leave, so it needs every combination.
const KindSupply* fillerOf(const PreparedRules& prepared) {
    const KindSupply* filler = nullptr;
    for (const KindSupply& supply : prepared.supplies)
        if (isAskedFor(supply) && (!filler || supply.rule->count.most > filler->rule->count.most)) filler = &supply;
    return filler;
}

/// Space for long arms, in an area that still grows no faster than the rooms.
Rect boardFor(int rooms, Size square) {
    int reach = 2;
    while (reach * reach < rooms) ++reach;
    const Size half{std::min(reach, (mostSquaresOf(square.width) - 1) / 2),
                    std::min(reach, (mostSquaresOf(square.height) - 1) / 2)};
    return {-half.width, -half.height, 2 * half.width + 1, 2 * half.height + 1};
}

// A door is opened only onto a square that is then promised a room, and each room is chosen once all of its doors are
// known. So no room lands on another, no wall meets a door, and the count is exact.
void grow(Seats& seats, int rooms, const GrowthRules& rules, Random& random) {
    for (const Dir side : kDirs) seats.join({}, side);
    const std::vector<Point>& used = seats.used();
    const auto open = [&](Point square, bool must) {
        auto sides = kDirs;
        random.shuffle(sides);
        for (const Dir side : sides) {
            if (std::ssize(used) == rooms || !seats.bounds().contains(square + side) ||
                !seats[square + side].doors.empty())
                continue;
            if (std::exchange(must, false) || random.chance(rules.branching)) seats.join(square, side);
        }
    };
    constexpr Chance kArmGoesOn{700'000};
    // When every arm has ended, the latest room that has space beside it opens again.
    std::vector<Point> grown;
    for (size_t next = 1; std::ssize(used) < rooms;) {
        if (next < used.size()) {
            grown.push_back(used[next++]);
            open(grown.back(), random.chance(kArmGoesOn));
            continue;
        }
        open(grown.back(), true);
        if (next == used.size()) grown.pop_back();
    }
}

void closeCircuits(Seats& seats, Point spared, Chance chance, StreamKey key) {
    for (const Point square : seats.used())
        for (const Dir side : {Dir::North, Dir::East})
            if (const Point next = square + side; seats.bounds().contains(next) && !seats[next].doors.empty() &&
                                                  square != spared && next != spared &&
                                                  (key / square / next).chance(chance))
                seats.join(square, side);
}

/// Story rooms take the squares that have fewest doors and grew last; any other kind takes the first that suit it.
Result<void> seatKind(Seats& seats, const KindSupply& supply, int count, std::vector<Point> squares,
                      const LevelRules& rules, Random& random) {
    if (supply.rule->story) {
        squares.assign(seats.used().rbegin(), seats.used().rend());
        std::ranges::stable_sort(squares, {}, [&](Point square) { return seats[square].doors.size(); });
    }
    if (auto seated = seats.seatRequired(supply, squares, rules, random); !seated) return seated;
    const Pool pool = poolOf(supply);
    int left = count - supply.requiredCount();
    for (const Point square : squares) {
        if (left == 0 || seats[square].room || !offers(pool, {seats[square].doors})) continue;
        seats.seat(square, pool, true, random);
        --left;
    }
    if (left == 0) return {};
    return failure("no_square_for_template", {roomRulePath(rules.name, supply.rule->kind) / "count"},
                   fmt::format("Only {} of {} have a square with the doors that their templates offer.", count - left,
                               counted(count, supply.rule->kind + " room")),
                   "Paint templates with other doors, lower this count, or raise growth.branching for more dead ends.");
}

}  // namespace

Problems checkGrowth(const PreparedRules& prepared) {
    const LevelRules& rules = *prepared.rules;
    Problems problems = checkOffers(prepared, kStartKind, kAllSides);
    append(problems, checkOffers(prepared, kEndKind, {}));
    int64_t fewest = 0;
    int64_t most = 0;
    for (const KindSupply& supply : prepared.supplies) {
        fewest += supply.count().least;
        most += supply.count().most;
        if (isAskedFor(supply) && supply.count().least > supply.requiredCount() && &supply != fillerOf(prepared))
            append(problems, checkOffers(prepared, supply.rule->kind, {}));
    }
    const KindSupply* filler = fillerOf(prepared);
    if (!filler || fewest < kFewestRooms) {
        problems.push_back(
            error("count_too_low", {levelPath(rules.name) / "rooms"},
                  fmt::format("A seed may have only {}, and the four doors of the entry room take {} in all.",
                              counted(fewest, "room"), kFewestRooms),
                  "Ask for more rooms of some kind."));
    }
    if (!filler) return problems;
    const JsonPath path = roomRulePath(rules.name, filler->rule->kind);
    append(problems, checkCombinations(poolOf(*filler), {1, 4}, "template of kind " + filler->rule->kind, path,
                                       squareSizeOf(prepared)));
    if (const int space = boardFor(static_cast<int>(most), squareSizeOf(prepared)).size().area(); most > space)
        problems.push_back(error("past_limit", {path / "count"},
                                 fmt::format("The largest level holds {} rooms of {} tiles, and a seed may have {}.",
                                             space, toText(squareSizeOf(prepared)), most),
                                 "Ask for fewer rooms."));
    return problems;
}

Result<void> layOutGrowth(const PreparedRules& prepared, const Attempt& attempt, Draft& draft) {
    const LevelRules& rules = *prepared.rules;
    std::vector<std::pair<const KindSupply*, int>> kinds;
    int rooms = 2;
    for (const KindSupply& supply : prepared.supplies)
        if (isAskedFor(supply))
            rooms += kinds.emplace_back(&supply, Random(attempt.key / "count" / supply.rule->kind).in(supply.count()))
                         .second;
    std::ranges::stable_sort(kinds, {}, [filler = fillerOf(prepared)](const auto& kind) {
        return std::pair{kind.first == filler, kind.second};
    });

    Seats seats(boardFor(rooms, squareSizeOf(prepared)));
    Random random(attempt.key / "growth");
    grow(seats, rooms, rules.growth, random);

    const Pool ends = poolOf(prepared.supplyOf(kEndKind));
    const auto fitness = [&](Point square) {
        return std::tuple{offers(ends, {seats[square].doors, false}), seats[square].doors.size() == 1,
                          manhattan(square, {})};
    };
    const Point end = *std::ranges::max_element(std::span(seats.used()).subspan(1), {}, fitness);
    if (!std::get<0>(fitness(end)))
        return failure("no_square_for_template", {roomRulePath(rules.name, kEndKind)},
                       "No arm of this seed ends with a door that an end template has.",
                       "Allow the template more turns.");
    closeCircuits(seats, end, rules.growth.circuits, attempt.key / "circuits");
    seats.seat({}, poolOf(prepared.supplyOf(kStartKind)), true, random);
    seats.seat(end, ends, false, random);

    std::vector<Point> squares = seats.used();
    random.shuffle(squares);
    for (const auto& [supply, count] : kinds)
        if (auto seated = seatKind(seats, *supply, count, squares, rules, random); !seated) return seated;

    const Rect frame = rectAround(squares);
    showOutline(seats, std::array{Point{}}, frame, prepared, attempt, draft);
    seats.addRooms(seats.used(), frame, prepared, draft);
    draft.startRoom = seats[{}].id;
    return {};
}

void prepareGrowth(PreparedRules& prepared) {
    fitToSquares(prepared, SquareShape::AsStartRoom);
}

constinit const LayoutMethod kGrowthMethod{.traits = {.takesRoomRules = true, .takesRoomCounts = true},
                                           .outline = "entry room",
                                           .prepare = prepareGrowth,
                                           .check = checkGrowth,
                                           .layOut = layOutGrowth,
                                           .connect = openHallways};

}  // namespace oddfloor
