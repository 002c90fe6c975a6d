#include "core/generate/methods/grid/grid.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/generate/layout/atria.h"
#include "core/generate/layout/connect.h"
#include "core/generate/layout/entrance.h"
#include "core/generate/methods/grid/board.h"

namespace oddfloor {
namespace {

/// The rooms that were pinned from this very pass, each within a square.
std::vector<const PinnedRoom*> pinnedInPlace(const PreparedRules& prepared, const Board& board, int storey, Seed seed) {
    std::vector<const PinnedRoom*> rooms;
    for (const PinnedRoom& pinned : prepared.pins)
        if (const Rect box = pinned.placement.box(); pinned.pin->order && pinned.pin->storey == storey &&
                                                     pinned.pin->seed == seed &&
                                                     board.cellsOf(board.squareOf(box.origin())).contains(box))
            rooms.push_back(&pinned);
    return rooms;
}

/// As it was before those rooms were pinned, if that still gives each of them a room's square.
void overrideRoundPins(Board& board, std::span<const PinnedRoom* const> inPlace, Chance chance, int rooms,
                       StreamKey key) {
    const auto squareOf = [&](const PinnedRoom* pinned) { return board.squareOf(pinned->placement.cell); };
    Board unpinned = board;
    for (const PinnedRoom* pinned : inPlace) unpinned.pinned.fill(Rect::at(squareOf(pinned)), 0);
    overrideAtRandom(unpinned, chance, rooms + static_cast<int>(inPlace.size()), key);
    const auto hasRoomsSquare = [&](const PinnedRoom* pinned) {
        const Square type = unpinned.squares.valueOr(squareOf(pinned));
        return type == Square::Room || type == Square::Story;
    };
    if (std::ranges::all_of(inPlace, hasRoomsSquare))
        board.squares = unpinned.squares;
    else
        overrideAtRandom(board, chance, rooms, key);
}

/// The squares of those rooms that would have been seated after the story rooms.
std::vector<Point> laterSquaresOf(std::span<const PinnedRoom* const> inPlace, const Board& board,
                                  const LevelRules& rules) {
    std::vector<Point> squares;
    for (const PinnedRoom* pinned : inPlace)
        if (const RoomRule* rule = rules.ruleAskingFor(pinned->room->kind);
            rule && !rule->story && rule->kind != kEndKind)
            squares.push_back(board.squareOf(pinned->placement.cell));
    return squares;
}

/// Gives each room a square: story rooms theirs in order, the end one in the north, and painted squares before others.
class SquareChooser {
public:
    SquareChooser(const Board& board, std::vector<Point> later, StreamKey key)
        : board_(board),
          key_(key),
          story_(board.vacant(Square::Story)),
          vacant_(board.vacant(Square::Room)),
          later_(std::move(later)) {
        // By lot, not by shuffling, so that a pin which takes one square away leaves the order of the others.
        std::ranges::sort(vacant_, {}, [&](Point square) { return lotOf(square); });
        std::ranges::reverse(story_);
    }

    /// `left` counts this room and those after it.
    Point seat(const ListedRoom& listed, size_t left, const Storey& storey, const LevelRules& rules) {
        if ((listed.rule->story && !story_.empty()) || vacant_.empty()) return take(story_, story_.end() - 1);
        const auto painted =
            static_cast<size_t>(std::ranges::count_if(vacant_, [&](Point square) { return board_.fixed[square]; }));
        const std::span choices(vacant_.data(),
                                painted > 0 && painted + story_.size() >= left ? painted : vacant_.size());
        auto best = choices.begin();
        if (listed.room().kind == kEndKind) best = std::ranges::max_element(choices, {}, &Point::y);
        if (listed.rule->story)
            best = std::ranges::max_element(triedForStory(choices), {}, [&](Point square) {
                return detourTo(board_.cellsOf(square).middle(), storey, rules);
            });
        return take(vacant_, vacant_.begin() + (best - choices.begin()));
    }

private:
    std::tuple<bool, uint64_t, Point> lotOf(Point square) const {
        return {!board_.fixed.valueOr(square), (key_ / square).value(), square};
    }

    /// The first few. A square that has been pinned since still counts among them, or a new one would move up.
    std::span<Point> triedForStory(std::span<Point> choices) const {
        size_t tried = 1;
        for (; tried < choices.size(); ++tried) {
            const auto isBefore = [&](Point pinned) { return lotOf(pinned) < lotOf(choices[tried]); };
            if (tried + std::ranges::count_if(later_, isBefore) >= kStoryPlacesTried) break;
        }
        return choices.first(tried);
    }

    static Point take(std::vector<Point>& squares, std::vector<Point>::iterator square) {
        const Point taken = *square;
        squares.erase(square);
        return taken;
    }

    const Board& board_;
    StreamKey key_;
    std::vector<Point> story_;
    std::vector<Point> vacant_;
    std::vector<Point> later_;
};

class RoomPlacer {
public:
    RoomPlacer(const Board& board, Size size, std::span<const CellPlacement> fixed)
        : board_(board), pinnedCells_(size) {
        for (const CellPlacement& room : fixed)
            for (const Point cell : room.takenCells()) pinnedCells_.fill(Rect::at(room.cell + cell), 1);
    }

    /// In the middle of its square, turned so that its doors face corridor space if any turn does.
    std::optional<RoomWithDoors> place(const ListedRoom& listed, Point square, Random& random) const {
        std::vector<CellPlacement> placements = listed.candidate->placements;
        random.shuffle(placements);
        for (const bool towardsCorridors : {true, false}) {
            for (CellPlacement placement : placements) {
                const Size spare{board_.side - placement.boxCells().width, board_.side - placement.boxCells().height};
                if (sideOf(placement) > board_.side) continue;
                placement.cell = square * board_.side + Point{spare.width / 2, spare.height / 2};
                std::vector<Door> doors = placement.alignment->doors;
                std::erase_if(doors, [&](const Door& door) {
                    return !leadsOut(placement.toLevel(door), square, towardsCorridors);
                });
                const std::vector<Rect>& required = placement.alignment->required;
                doors = spreadOverSides(doors, listed.doorCount, random, required);
                if (std::ssize(doors) >= listed.doorCount && opensAll(doors, required))
                    return RoomWithDoors{placement, doors};
            }
        }
        return {};
    }

private:
    bool leadsOut(const Door& door, Point square, bool towardsCorridors) const {
        if (pinnedCells_.valueOr(door.outsideCell(), 1)) return false;
        return board_.squares.valueOr(square + door.facing, Square::Nothing) == Square::Corridor ||
               (!towardsCorridors && board_.cellsOf(square).contains(door.outsideCell()));
    }

    const Board& board_;
    Mask pinnedCells_;
};

/// Each square without a room is a zone of its own for growth. Round a room, corridors only pass through.
void markZones(const Board& board, const Mask& seated, Zones& zones) {
    for (const Point square : board.squares.bounds()) {
        const int own = kFirstGrowthZone + board.squares.indexOf(square);
        const bool holdsRoom = seated[square] || (board.pinned[square] && board.squares[square] != Square::Corridor);
        const int open = holdsRoom ? kPassageZone : own;
        zones.fill(board.cellsOf(square),
                   board.squares[square] == Square::Nothing && !board.pinned[square] ? kClosedZone : open);
    }
}

}  // namespace

/// Rooms from below keep their doors, so the squares that those look into stay corridor space.
void keepDoorsClear(Board& board, const Storey& storey) {
    for (const Door& door : storey.doors) {
        const Room& room = *std::ranges::find(storey.rooms, door.room, &Room::id);
        const Point ahead = board.squareOf(cellOf(door.tiles.origin())) + door.facing;
        if (room.role != RoomRole::Asked && board.squares.valueOr(ahead) == Square::Corridor) board.fixed[ahead] = 1;
    }
}

Result<void> layOutGridStorey(const PreparedRules& prepared, const Attempt& attempt, int storey,
                              std::vector<ListedRoom>& list, Draft& draft) {
    const LevelRules& rules = *prepared.rules;
    const StreamKey key = onStorey(attempt.key, storey);
    Zones& zones = draft.storeys[storey].zones = Zones(rules.size, kPassageZone);
    if (auto entered = placeEntrance(list, rules, attempt.key / "entrance", draft); !entered) return entered;
    auto fixed = continueFromBelow(prepared, storey, 0, draft);
    if (!fixed) return tl::unexpected(fixed.error());
    std::ranges::stable_sort(list, {}, [](const ListedRoom& listed) {
        return std::tuple{listed.room().kind != kEndKind, listed.room().role != RoomRole::Shaft, !listed.rule->story};
    });

    Board board = makeBoard(prepared, storey);
    for (const CellPlacement& room : *fixed) board.keepOff(room);
    keepDoorsClear(board, draft.level.storeys[storey]);
    const std::vector<const PinnedRoom*> inPlace = pinnedInPlace(prepared, board, storey, draft.seed);
    overrideRoundPins(board, inPlace, rules.grid.overrides, static_cast<int>(list.size()), key / "overrides");
    if (std::ssize(list) > board.capacity())
        return failure("too_little_room", {levelPath(rules.name) / "size"},
                       fmt::format("The board has {} for {}.", counted(board.capacity(), "square"),
                                   counted(std::ssize(list), "room")),
                       "Raise size, or ask for fewer rooms.");

    SquareChooser squares(board, laterSquaresOf(inPlace, board, rules), key / "squares");
    for (const PinnedRoom* pinned : prepared.pinsOn(storey)) fixed->push_back(pinned->placement);
    const RoomPlacer placer(board, rules.size, *fixed);
    Mask seated(board.squares.bounds());
    if (storey == 0 && (list.empty() || list.front().room().kind != kEndKind)) attempt.reached(Stage::Outline);
    for (size_t left = list.size(); const ListedRoom& listed : list) {
        const Point square = squares.seat(listed, left--, draft.level.storeys[storey], rules);
        Random random(key / "doors" / listed.id);
        const auto origin = placer.place(listed, square, random);
        if (!origin)
            return failure("door_blocked",
                           {.path = roomRulePath(rules.name, listed.room().kind) / "doors",
                            .cell = square * board.side,
                            .cells = {board.side, board.side},
                            .storey = storey},
                           fmt::format("In this square, {} (template {}) has no space in front of {}.", listed.id,
                                       listed.room().name, counted(listed.doorCount, "door")),
                           "Paint corridor space beside the square, raise grid.square, or ask for fewer doors.");
        addRoom(draft, storey, listed.id, listed.room(), *origin, rules);
        seated[square] = 1;
        if (listed.room().kind == kEndKind && storey == 0) attempt.reached(Stage::Outline);
    }
    markZones(board, seated, zones);
    keepCorridorsOff(*fixed, zones);
    return {};
}

Result<void> layOutGrid(const PreparedRules& prepared, const Attempt& attempt, Draft& draft) {
    return layOutEachStorey(prepared, attempt, draft, layOutGridStorey);
}

constinit const LayoutMethod kGridMethod{.traits = {.takesSize = true,
                                                    .hasAnchor = true,
                                                    .takesEntrance = true,
                                                    .takesRoomRules = true,
                                                    .takesRoomCounts = true,
                                                    .takesDoorCounts = true,
                                                    .takesPins = true,
                                                    .hasCorridors = true,
                                                    .routesCorridors = true},
                                         .outline = "end room",
                                         .narrow = narrowToGrid,
                                         .check = checkGrid,
                                         .layOut = layOutGrid,
                                         .connect = connectRooms};

}  // namespace oddfloor
