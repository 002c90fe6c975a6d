#include "core/generate/methods/squares/seats.h"

#include <fmt/format.h>

#include "core/generate/layout/atria.h"
#include "core/generate/layout/draft_rooms.h"
#include "core/generate/layout/shafts.h"
#include "core/rooms/box_room.h"

namespace oddfloor {

Seats Seats::above(const Level& level) const {
    Seats next(bounds(), storey_ + 1);
    next.ordinals_ = ordinals_;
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

void Seats::seatBare(Point square, const LevelRules& rules, const Shaft* shaft) {
    use(square);
    seats_[square].shaft = shaft;
    seats_[square].id =
        shaft ? shaftRoom(*shaft, storey_, rules).id : fmt::format("hall_{}_s{}", ++ordinals_[""], storey_);
}

void Seats::join(Point square, Dir side) {
    for (const auto& [end, door] : {std::pair{square, side}, {square + side, opposite(side)}}) {
        use(end);
        seats_[end].doors.add(door);
    }
}

void Seats::seat(Point square, const Pool& pool, bool exactly, Random& random) {
    Seat& seat = seats_[square];
    const DoorNeed wanted{seat.doors, exactly};
    std::vector<int> weights(pool.size());
    std::ranges::transform(pool, weights.begin(), [&](const Candidate* one) {
        return offers(*one, wanted) ? std::max(one->room->weight, 1) : 0;
    });
    const Candidate& drawn = *pool[random.weighted(weights)];

    std::vector<const SquareOption*> options;
    for (const SquareOption& option : squareOptionsOf(drawn))
        if (wanted.isMetBy(option)) options.push_back(&option);
    seat.option = random.pick(options);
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

void Seats::addRooms(std::span<const Point> squares, Rect frame, const PreparedRules& prepared, Draft& draft) const {
    const auto tilesAt = [&](Point square) {
        const Point from = square - frame.origin();
        return Rect::at({from.x * (squareSizeOf(prepared).width - 1), from.y * (squareSizeOf(prepared).height - 1)},
                        squareSizeOf(prepared));
    };
    draft.level.size =
        cellsAround(tilesAt(frame.origin()).united(tilesAt({frame.endX() - 1, frame.endY() - 1}))).size();
    const std::vector<Atrium> atria = atriaUnder(draft, storey_);
    for (const Point square : squares) {
        const Seat& seat = seats_[square];
        const Rect tiles = tilesAt(square);
        std::vector<Door> doors;
        for (const Dir side : kDirs)
            if (seat.doors.has(side))
                doors.push_back(
                    {.to = seats_[square + side].id, .tiles = doorwayIn(edgeOf(tiles, side)), .facing = side});
        if (seat.room) {
            Placement placement = seat.option->placement;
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
