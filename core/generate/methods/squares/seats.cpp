#include "core/generate/methods/squares/seats.h"

#include <fmt/format.h>

#include "core/generate/layout/atria.h"
#include "core/generate/layout/draft_rooms.h"
#include "core/generate/layout/entrance.h"
#include "core/generate/layout/shafts.h"
#include "core/rooms/box_room.h"

namespace oddfloor {
namespace {

Rect tilesOfSquare(Point square, Rect frame, Size size) {
    const Point from = square - frame.origin();
    return Rect::at({from.x * (size.width - 1), from.y * (size.height - 1)}, size);
}

/// Every count stays as it is, unless the layout decides it.
bool givesWayTo(const Seat& seat, const RoomTemplate& pinned, const LevelRules& rules) {
    if (rules.ruleAskingFor(pinned.kind)) return seat.room && seat.room->kind == pinned.kind;
    if (!seat.room) return !seat.shaft;
    return !rules.traits.takesRoomCounts && std::ranges::count(rules.unaskedKinds(), seat.room->kind) == 0;
}

}  // namespace

Seats Seats::above(const Level& level) const {
    Seats next(bounds(), storey_ + 1);
    next.ordinals_ = ordinals_;
    next.tally_ = tally_;
    const int climb = level.storeys[storey_ + 1].elevation - level.storeys[storey_].elevation;
    for (const Point square : bounds()) {
        const RoomTemplate* room = seats_[square].room;
        const int own = room ? room->height.value_or(level.corridorHeight) : 0;
        next.roofs_[square] = std::max(roofs_[square], room && room->sky ? INT_MAX : own) - climb;
    }
    return next;
}

void Seats::use(Point square) {
    if (!std::exchange(seats_[square].isUsed, true)) used_.push_back(square);
}

void Seats::openToEntrance(Point square) {
    use(square);
    seats_[square].doors.add(Dir::South);
    roofs_.fill({square.x, bounds().y, 1, square.y - bounds().y}, INT_MAX);
}

void Seats::seatBare(Point square, const LevelRules& rules, const Shaft* shaft) {
    use(square);
    seats_[square].shaft = shaft;
    seats_[square].id =
        shaft ? shaftRoom(*shaft, storey_, rules).id : fmt::format("hall_{}_s{}", ++ordinals_[""], storey_);
}

bool Seats::suitsMarks(Point square, const SquareOption& option) const {
    const Seat& seat = seats_[square];
    return std::ranges::all_of(kDirs, [&](Dir side) {
        if (!option.doors.has(side)) return true;
        const SlotMark& mark = option.markOn(side);
        if (!seat.doors.has(side)) return !mark.mustOpen();
        if (mark.wayIn && seat.entry.value_or(side) != side) return false;
        const Seat* next = seats_.contains(square + side) ? &seats_[square + side] : nullptr;
        if (next && next->option) return mark.type == next->option->markOn(opposite(side)).type;
        return mark.type.empty() || (next && next->isUsed && !next->isTaken());
    });
}

void Seats::join(Point square, Dir side) {
    if (!seats_[square + side].isUsed) seats_[square + side].entry = opposite(side);
    for (const auto& [end, door] : {std::pair{square, side}, {square + side, opposite(side)}}) {
        use(end);
        seats_[end].doors.add(door);
    }
}

void Seats::seat(Point square, const Pool& pool, bool exactly, Random& random) {
    Seat& seat = seats_[square];
    const DoorNeed wanted{seat.doors, exactly};
    // Where nothing suits the marks and limits, the room is still seated, and the attempt then fails with the reason.
    bool isStrict = true;
    const auto optionsOf = [&](const Candidate& candidate) {
        std::vector<const SquareOption*> options;
        for (const SquareOption& option : squareOptionsOf(candidate))
            if (wanted.isMetBy(option) && (!isStrict || (tally_.allows(*candidate.room) && suitsMarks(square, option))))
                options.push_back(&option);
        return options;
    };
    const auto weightOf = [&](const Candidate* one) {
        return optionsOf(*one).empty() ? 0 : std::max(one->room->weight, 1);
    };
    isStrict = std::ranges::any_of(pool, weightOf);
    std::vector<int> weights(pool.size());
    std::ranges::transform(pool, weights.begin(), weightOf);
    const Candidate& drawn = *pool[random.weighted(weights)];
    const std::vector<const SquareOption*> options = optionsOf(drawn);
    seat.option = random.pick(options);
    tally_.add(*drawn.room);
    seat.room = drawn.room;
    seat.id = roomId(drawn.room->kind, ++ordinals_[drawn.room->kind]);
}

Result<void> Seats::seatRequired(const KindSupply& supply, std::span<const Point> squares, const LevelRules& rules,
                                 Random& random) {
    for (const Candidate& candidate : supply.candidates) {
        if (!candidate.required) continue;
        const auto square = std::ranges::find_if(
            squares, [&](Point one) { return !seats_[one].isTaken() && offers(candidate, {seats_[one].doors}); });
        if (square == squares.end())
            return failure(
                "no_square_for_template", {roomRulePath(rules.name, supply.rule->kind) / "require"},
                fmt::format("No square of this seed has just the doors of template {}.", candidate.room->name),
                "Allow it more turns, give it other doors, or make the level larger.");
        seat(*square, {&candidate}, true, random);
    }
    return {};
}

Result<void> Seats::seatPins(Rect frame, const PreparedRules& prepared) {
    const Size size = squareSizeOf(prepared);
    for (const Point square : used_)
        if (Seat& seat = seats_[square]; prepared.rules->findPin(seat.id)) seat.id += "_2";

    for (const PinnedRoom* pinned : prepared.pinsOn(storey_)) {
        const Pin& pin = *pinned->pin;
        const Point wanted = Placement{nullptr, pin.turn, pin.at}.toLevel(pinned->form->middle);
        TransformSet turns = pinned->room->turns;
        turns.add(pin.turn);
        std::optional<std::tuple<int, Point, Placement>> best;
        for (const SquareOption& option : squareOptionsOf(*pinned->form, turns, size)) {
            for (const Point square : used_) {
                const Seat& seat = seats_[square];
                if (!givesWayTo(seat, *pinned->room, *prepared.rules) || isOverAtrium(square) || seat.pinned ||
                    !option.doors.includes(seat.doors))
                    continue;
                const Point middle =
                    option.placement.toLevel(pinned->form->middle) + tilesOfSquare(square, frame, size).origin();
                const int cost = 2 * manhattan(middle, wanted) + (option.placement.transform == pin.turn ? 0 : 1);
                if (!best || cost < std::get<0>(*best)) best = {cost, square, option.placement};
            }
        }
        if (!best)
            return failure("no_square_for_template", {pinPath(prepared.rules->name, pin.id)},
                           "No square of this seed has only doors that the pinned room has.",
                           "Paint door slots in the middle of more of its sides, or unpin it.");
        Seat& seat = seats_[std::get<1>(*best)];
        std::tie(seat.id, seat.room, seat.pinned) = std::tuple{pin.id, pinned->room, std::get<2>(*best)};
    }
    return {};
}

void Seats::addRooms(std::span<const Point> squares, Rect frame, const PreparedRules& prepared, Draft& draft) const {
    const auto tilesAt = [&](Point square) { return tilesOfSquare(square, frame, squareSizeOf(prepared)); };
    draft.level.size =
        cellsAround(tilesAt(frame.origin()).united(tilesAt({frame.endX() - 1, frame.endY() - 1}))).size();
    const std::vector<Atrium> atria = atriaUnder(draft, storey_);
    for (const Point square : squares) {
        const Seat& seat = seats_[square];
        const Rect tiles = tilesAt(square);
        std::vector<Door> doors;
        for (const Dir side : kDirs) {
            if (!seat.doors.has(side)) continue;
            Door& door = doors.emplace_back(
                Door{.to = seats_.valueOr(square + side).id, .tiles = doorwayIn(edgeOf(tiles, side)), .facing = side});
            door.porch = door.to.empty() && !seats_.valueOr(square + side).isUsed &&
                         door.outsideCell() == cellOf(door.tiles.origin());
        }
        if (seat.room) {
            Placement placement = seat.pinned ? *seat.pinned : seat.option->placement;
            placement.at = placement.at + tiles.origin();
            addRoom(draft, storey_, roomFrom(seat.id, *seat.room, *prepared.rules),
                    {placement, std::move(doors), true});
            continue;
        }
        Room room = seat.shaft ? shaftRoom(*seat.shaft, storey_, *prepared.rules)
                               : galleryOrSpare(draft, atria, tiles, *prepared.rules);
        room.id = seat.id;
        Grid<Structure> bare = walledFloor(tiles.size());
        bare.moveTo(tiles.origin());
        addBareRoom(draft, storey_, std::move(room), std::move(bare), std::move(doors), *prepared.project);
    }
    wallUpBlindWindows(draft.level, storey_);
}

Result<void> addEntranceToStart(const PreparedRules& prepared, const Attempt& attempt, Draft& draft) {
    if (prepared.rules->entrance == Entrance::Room) return {};
    const Rect cells = std::ranges::find(draft.level.storeys[0].doors, "", &Door::to)->outsideCells();
    return addEntranceBelow(cells, prepared, attempt.key / "entrance", draft);
}

int mostSquaresOf(int side) {
    return (kLargestLevelSide * kTilesPerCell - 1) / (side - 1);
}

void showOutline(const Seats& seats, std::span<const Point> squares, Rect frame, const PreparedRules& prepared,
                 const Attempt& attempt, Draft& draft) {
    if (!attempt.watched) return;
    const Level empty = draft.level;
    seats.addRooms(squares, frame, prepared, draft);
    attempt.reached(Stage::Outline);
    draft.level = empty;
    draft.storeys[seats.storey()].draftRooms.clear();
}

}  // namespace oddfloor
