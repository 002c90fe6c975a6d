#include "core/generate/methods/grid/board.h"

#include "core/generate/layout/room_list.h"

namespace oddfloor {
namespace {

Board boardWithSide(const PreparedRules& prepared, int storey, int side) {
    const LevelRules& rules = *prepared.rules;
    const Size size{rules.size.width / side, rules.size.height / side};
    Board board{side, Grid<Square>(size), Mask(size), Mask(size)};
    const Point entry{std::min(rules.anchor / side, size.width - 1), 0};
    for (const Point square : board.squares.bounds()) {
        const Square painted = rules.grid.squares.valueOr(square);
        const Square pattern = manhattan(square, entry) % 2 == 0 ? Square::Corridor : Square::Room;
        board.squares[square] = painted == Square::Auto ? pattern : painted;
        board.fixed[square] = painted != Square::Auto || square == entry;
    }
    for (const PinnedRoom* pinned : prepared.pinsOn(storey)) board.keepOff(pinned->placement);
    return board;
}

/// The side that every template fits in somehow, and the one that it fits in anyhow.
Range sidesNeeded(const PreparedRules& prepared) {
    Range sides{2, 2};
    const auto include = [&](const std::vector<CellPlacement>& placements) {
        sides = {std::max(sides.least, sideOf(std::ranges::min(placements, {}, sideOf))),
                 std::max(sides.most, sideOf(std::ranges::max(placements, {}, sideOf)))};
    };
    for (const KindSupply& supply : prepared.supplies)
        for (const Candidate& candidate : supply.candidates)
            if (!isEntranceKind(supply.rule->kind)) include(candidate.placements);
    for (const OwnTemplate& shaft : prepared.shaftTemplates) include(shaft.candidate.placements);
    return sides;
}

}  // namespace

std::vector<Point> Board::vacant(Square type) const {
    std::vector<Point> found;
    for (const Point square : squares.bounds())
        if (squares[square] == type && !pinned[square]) found.push_back(square);
    return found;
}

void Board::keepOff(const CellPlacement& room) {
    for (const Point cell : room.takenCells()) pinned.fill(Rect::at(squareOf(room.cell + cell)), 1);
}

int sideOf(const CellPlacement& placement) {
    return std::max(placement.boxCells().width, placement.boxCells().height);
}

Range roomsToSeat(const PreparedRules& prepared, int storey) {
    const auto shafts = static_cast<int>(prepared.shafts.size());
    Range rooms{shafts, shafts};
    for (const KindSupply& supply : prepared.supplies)
        if (!isEntranceKind(supply.rule->kind))
            rooms = {rooms.least + countOn(supply, storey).least, rooms.most + countOn(supply, storey).most};
    return rooms;
}

Board makeBoard(const PreparedRules& prepared, int storey) {
    if (prepared.rules->grid.square) return boardWithSide(prepared, storey, *prepared.rules->grid.square);
    // Counted without pins or paint, so that neither shifts the squares under the designer's hand.
    const Size size = prepared.rules->size;
    const auto capacity = [&](int side) { return (size.width / side) * (size.height / side) / 2; };
    const Range sides = sidesNeeded(prepared);
    int wanted = 0;
    const int storeys = prepared.rules->storeys.count;
    const int pins = (static_cast<int>(prepared.pins.size()) + storeys - 1) / storeys;
    // The room to spare on an upper storey is for galleries.
    for (int other = 0; other < storeys; ++other)
        wanted = std::max(wanted, roomsToSeat(prepared, other).most * (other == 0 ? 2 : 3) / 2 + pins);
    wanted = std::min(wanted, capacity(sides.least));
    int side = sides.least;
    while (side < sides.most + 2 && capacity(side + 1) >= std::max(wanted, 1)) ++side;
    return boardWithSide(prepared, storey, side);
}

void overrideAtRandom(Board& board, Chance chance, int rooms, StreamKey key) {
    const Rect bounds = board.squares.bounds();
    const auto mayBeNothing = [&](Point square) {
        for (const Point around : Rect::at(square).grown(1).clipped(bounds))
            if (board.squares[around] == Square::Nothing || board.pinned[around]) return false;
        return bounds.width > 1 && bounds.height > 1;
    };
    int spare = board.capacity() - rooms;
    for (const Point square : bounds) {
        Random random(key / square);
        if (board.fixed[square] || board.pinned[square] || !random.chance(chance)) continue;
        Square& type = board.squares[square];
        const bool wasRoom = type == Square::Room;
        if (wasRoom && spare <= 0) continue;
        const Square flipped = wasRoom ? Square::Corridor : Square::Room;
        type = random.below(2) == 0 && mayBeNothing(square) ? Square::Nothing : flipped;
        spare += (type == Square::Room ? 1 : 0) - (wasRoom ? 1 : 0);
    }
}

}  // namespace oddfloor
