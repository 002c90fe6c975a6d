#include "core/generate/methods/growth/room_growth.h"

#include <deque>
#include <fmt/format.h>

#include "core/base/text.h"
#include "core/generate/layout/connect.h"
#include "core/generate/layout/room_list.h"
#include "core/generate/methods/squares/seats.h"

namespace oddfloor {
namespace {

constexpr DirSet kAllSides{Dir::North, Dir::East, Dir::South, Dir::West};
/// The entry room, and one behind each of its doors.
constexpr int kFewestRooms = 5;

bool isAskedFor(const KindSupply& supply) {
    return !isUnaskedKind(supply.rule->kind) && supply.rule->count.most > 0;
}

/// A pinned room takes the place of one that has grown.
Range withPins(const KindSupply& supply) {
    const auto pins = static_cast<int>(supply.pins.size());
    return {supply.count().least + pins, supply.count().most + pins};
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
bool grow(Seats& seats, int rooms, const GrowthRules& rules, Random& random) {
    const std::vector<Point>& used = seats.used();
    const auto open = [&](Point square, bool must) {
        auto sides = kDirs;
        random.shuffle(sides);
        for (const Dir side : sides) {
            if (std::ssize(used) >= rooms || !seats.bounds().contains(square + side) || seats[square + side].isUsed ||
                seats.isOverAtrium(square + side))
                continue;
            if (std::exchange(must, false) || random.chance(rules.branching)) seats.join(square, side);
        }
    };
    constexpr Chance kArmGoesOn{700'000};
    // When every arm has ended, the latest room that has space beside it opens again.
    std::vector<Point> grown{Point()};
    for (size_t next = 1; std::ssize(used) < rooms;) {
        if (next < used.size()) {
            grown.push_back(used[next++]);
            open(grown.back(), random.chance(kArmGoesOn));
            continue;
        }
        if (grown.empty()) return false;
        open(grown.back(), true);
        if (next == used.size()) grown.pop_back();
    }
    return true;
}

/// Each atrium that a room stands beside gets a gallery.
void addGalleries(Seats& seats, const Seats& below, std::optional<Point> spared, const LevelRules& rules) {
    for (const Point square : below.used()) {
        if (!seats.isOverAtrium(square) || seats[square].isUsed) continue;
        for (const Dir side : kDirs)
            if (seats.bounds().contains(square + side) && seats[square + side].isUsed && square + side != spared)
                seats.join(square, side);
        if (seats[square].isUsed) seats.seatBare(square, rules);
    }
}

void closeCircuits(Seats& seats, std::optional<Point> spared, Chance chance, StreamKey key) {
    for (const Point square : seats.used())
        for (const Dir side : {Dir::North, Dir::East})
            if (const Point next = square + side; seats.bounds().contains(next) && !seats[next].doors.empty() &&
                                                  square != spared && next != spared &&
                                                  (key / square / next).chance(chance))
                seats.join(square, side);
}

/// Story rooms take the squares that have fewest doors and grew last; any other kind takes the first that suit it.
Result<void> seatKind(Seats& seats, const KindSupply& supply, int count, bool withRequired, std::vector<Point> squares,
                      const LevelRules& rules, Random& random) {
    if (supply.rule->story) {
        squares.assign(seats.used().rbegin(), seats.used().rend());
        std::ranges::stable_sort(squares, {}, [&](Point square) { return seats[square].doors.size(); });
    }
    if (auto seated = withRequired ? seats.seatRequired(supply, squares, rules, random) : Result<void>(); !seated)
        return seated;
    const Pool pool = poolOf(supply);
    int left = count - (withRequired ? supply.requiredCount() : 0);
    for (const Point square : squares) {
        if (left == 0 || seats[square].isTaken() || !offers(pool, {seats[square].doors})) continue;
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
    append(problems, checkShaftsFit(prepared));
    int64_t fewest = 0;
    int64_t most = 0;
    for (const KindSupply& supply : prepared.supplies) {
        if (isFragmentKind(supply.rule->kind)) continue;
        fewest += withPins(supply).least;
        most += withPins(supply).most;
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

/// How many rooms of a kind one storey has.
struct Share {
    const KindSupply* supply;
    int count;
    bool withRequired;
};

/// For each storey, with the filler last. Required templates go to the first storey of their kind.
std::vector<std::vector<Share>> dealShares(const PreparedRules& prepared, StreamKey key) {
    std::vector<std::vector<Share>> shares(prepared.rules->storeys.count);
    int first = Random(key / "first storey").below(prepared.rules->storeys.count);
    for (const KindSupply& supply : prepared.supplies) {
        if (!isAskedFor(supply)) continue;
        const int count = Random(key / "count" / supply.rule->kind).in(withPins(supply));
        for (const int storey : supply.rule->storeys)
            shares[storey].push_back({&supply, 0, storey == storeyInTurn(*supply.rule, first, 0)});
        for (int i = 0; i < count; ++i)
            ++shares[storeyInTurn(*supply.rule, first, i < supply.requiredCount() ? 0 : i)].back().count;
        first += count;
    }
    for (std::vector<Share>& own : shares)
        std::ranges::stable_sort(own, {}, [filler = fillerOf(prepared)](const Share& share) {
            return std::pair{share.supply == filler, share.count};
        });
    return shares;
}

/// The shafts stand round the middle square, and on from there in the four arms of a cross.
void seatShafts(Seats& seats, const PreparedRules& prepared) {
    for (size_t i = 0; i < prepared.shafts.size(); ++i) {
        constexpr std::array kArms{Dir::North, Dir::East, Dir::West, Dir::South};
        // An entrance has the south.
        const size_t arms = kArms.size() - (prepared.rules->entrance == Entrance::Room ? 0 : 1);
        const Dir arm = kArms.at(i % arms);
        const Point before = step(arm) * static_cast<int>(i / arms);
        seats.join(before, arm);
        seats.seatBare(before + arm, *prepared.rules, &prepared.shafts[i]);
    }
}

Result<Point> chooseEnd(const Seats& seats, const PreparedRules& prepared) {
    const Pool ends = poolOf(prepared.supplyOf(kEndKind));
    const auto fitness = [&](Point square) {
        return std::tuple{!seats[square].isTaken() && offers(ends, {seats[square].doors, false}),
                          seats[square].doors.size() == 1, manhattan(square, {})};
    };
    const Point end = *std::ranges::max_element(std::span(seats.used()).subspan(1), {}, fitness);
    if (std::get<0>(fitness(end))) return end;
    return failure("no_square_for_template", {roomRulePath(prepared.rules->name, kEndKind)},
                   "No arm of this seed ends with a door that an end template has.", "Allow the template more turns.");
}

int roomsIn(std::span<const Share> shares) {
    int rooms = 0;
    for (const Share& share : shares) rooms += share.count;
    return rooms;
}

/// Every storey grows from the middle square, which is the entry room or else a bare hall.
Result<void> growStorey(Seats& seats, const Seats* below, std::span<const Share> shares, const PreparedRules& prepared,
                        StreamKey key, const Draft& draft) {
    const LevelRules& rules = *prepared.rules;
    const bool hasStart = seats.storey() == draft.startStorey;
    const bool hasEnd = seats.storey() == draft.endStorey;
    for (const Dir side : hasStart ? std::span<const Dir>(kDirs) : std::span<const Dir>()) {
        if (side == Dir::South && rules.entrance != Entrance::Room)
            seats.openToEntrance({});
        else
            seats.join({}, side);
    }
    if (!hasStart) seats.seatBare({}, rules);
    seatShafts(seats, prepared);

    Random random(key / "growth");
    const auto hasNoRule = [&](const PinnedRoom* pinned) { return !rules.ruleAskingFor(pinned->room->kind); };
    const auto bare = std::ssize(prepared.shafts) + std::ranges::count_if(prepared.pinsOn(seats.storey()), hasNoRule);
    if (!grow(seats, 1 + static_cast<int>(bare) + roomsIn(shares) + (hasEnd ? 1 : 0), rules.growth, random))
        return failure("too_little_room", {levelPath(rules.name) / "rooms"},
                       "High rooms below leave this storey no space to grow into.", "Ask for fewer of them.");
    std::optional<Point> end;
    if (hasEnd) {
        const Result<Point> chosen = chooseEnd(seats, prepared);
        if (!chosen) return tl::unexpected(chosen.error());
        end = *chosen;
    }
    if (below) addGalleries(seats, *below, end, rules);
    closeCircuits(seats, end, rules.growth.circuits, key / "circuits");
    if (hasStart) seats.seat({}, poolOf(prepared.supplyOf(kStartKind)), true, random);
    if (end) seats.seat(*end, poolOf(prepared.supplyOf(kEndKind)), false, random);

    std::vector<Point> squares = seats.used();
    random.shuffle(squares);
    for (const auto& [supply, count, withRequired] : shares)
        if (auto seated = seatKind(seats, *supply, count, withRequired, squares, rules, random); !seated) return seated;
    // The entry room's four doors may take more rooms than its storey was dealt.
    for (const Point square : squares)
        if (!seats[square].isTaken()) seats.seatBare(square, rules);
    return {};
}

Result<void> layOutGrowth(const PreparedRules& prepared, const Attempt& attempt, Draft& draft) {
    const std::vector<std::vector<Share>> shares = dealShares(prepared, attempt.key);
    const int most = roomsIn(std::ranges::max(shares, {}, roomsIn)) + 2 + 2 * static_cast<int>(prepared.shafts.size());

    std::deque<Seats> storeys;
    Rect frame;
    for (int storey = 0; storey < draft.level.storeyCount(); ++storey) {
        const Seats* below = storey == 0 ? nullptr : &storeys.back();
        Seats& seats =
            storeys.emplace_back(below ? below->above(draft.level) : Seats(boardFor(most, squareSizeOf(prepared)), 0));
        if (auto grown = growStorey(seats, below, shares[storey], prepared, onStorey(attempt.key, storey), draft);
            !grown)
            return grown;
        frame = frame.united(rectAround(seats.used()));
    }
    showOutline(storeys.front(), std::array{Point{}}, frame, prepared, attempt, draft);
    for (Seats& seats : storeys) {
        if (Result<void> seated = seats.seatPins(frame, prepared); !seated) return seated;
        seats.addRooms(seats.used(), frame, prepared, draft);
    }
    draft.startRoom = storeys[draft.startStorey][{}].id;
    return addEntranceToStart(prepared, attempt, draft);
}

void prepareGrowth(PreparedRules& prepared) {
    fitToSquares(prepared, SquareShape::AsStartRoom);
}

constexpr auto kGrowthKinds = nameList("end", "start");

constinit const LayoutMethod kGrowthMethod{.traits = {.takesEntrance = true,
                                                      .takesRoomRules = true,
                                                      .takesRoomCounts = true,
                                                      .takesPins = true,
                                                      .pairsDoors = true,
                                                      .unaskedKinds = kGrowthKinds},
                                           .outline = "entry room",
                                           .seatsPins = true,
                                           .prepare = prepareGrowth,
                                           .check = checkGrowth,
                                           .layOut = layOutGrowth,
                                           .connect = openHallways};

}  // namespace oddfloor
