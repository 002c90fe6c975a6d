#include "core/generate/methods/squares/seats.h"

#include <fmt/format.h>

#include "core/generate/layout/draft_rooms.h"

namespace oddfloor {

void Seats::join(Point square, Dir side) {
    for (const auto& [end, door] : {std::pair{square, side}, {square + side, opposite(side)}}) {
        if (seats_[end].doors.empty()) used_.push_back(end);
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
            squares, [&](Point one) { return !seats_[one].room && offers(candidate, {seats_[one].doors}); });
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
    for (const Point square : squares) {
        const Seat& seat = seats_[square];
        DraftRoom origin{seat.option->placement, {}, true};
        origin.placement.at = origin.placement.at + tilesAt(square).origin();
        for (const Dir side : kDirs)
            if (seat.doors.has(side))
                origin.doors.push_back({.to = seats_[square + side].id,
                                        .tiles = doorwayIn(edgeOf(tilesAt(square), side)),
                                        .facing = side});
        addRoom(draft, roomFrom(seat.id, *seat.room, *prepared.rules), std::move(origin));
    }
    wallUpBlindWindows(draft.level);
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
    draft.draftRooms.clear();
}

}  // namespace oddfloor
