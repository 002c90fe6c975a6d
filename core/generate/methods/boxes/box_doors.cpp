#include "core/generate/methods/boxes/box_doors.h"

#include <algorithm>
#include <fmt/format.h>

#include "core/rooms/box_room.h"
#include "core/rooms/door_slots.h"

namespace oddfloor {
namespace {

bool isAll(const BuiltBox& built, Rect tiles, bool (*holds)(Structure)) {
    return allOf(tiles, [&](Point tile) { return holds(built.drawing.tiles.valueOr(tile)); });
}

bool canOpen(const BuiltBox& built, const Door& door) {
    return isAll(built, door.tiles,
                 [](Structure tile) { return tile == Structure::Wall || tile == Structure::Door; }) &&
           isAll(built, door.inside(), [](Structure tile) { return tile == Structure::Floor; }) &&
           isAll(built, door.tiles.moved(step(door.facing)), [](Structure tile) { return tile == Structure::Outside; });
}

bool isShut(const RoomBox& box, const Door& door) {
    return std::ranges::any_of(box.shut, [&](Point tile) { return door.passage().contains(box.at + tile); });
}

Rect wallOf(const RoomBox& box, Dir side) {
    return edgeOf(box.tiles().grown(-1), side).moved(step(side));
}

/// Boxes touch where they share a wall, or where their two walls stand back to back.
std::optional<Door> doorBetween(const BuiltBox& from, const BuiltBox& into, Rect wall, Dir facing) {
    for (const bool twoWalls : {false, true}) {
        const Rect common = wall.clipped(wallOf(*into.box, opposite(facing)).moved(step(facing) * (twoWalls ? -1 : 0)));
        if (common.empty()) continue;
        const Door door{from.box->id, into.box->id, doorwayIn(common), facing, twoWalls};
        if (canOpen(from, door) && canOpen(into, door.reversed())) return door;
    }
    return {};
}

class Surroundings {
public:
    Surroundings(std::span<const BuiltBox> boxes, Size size) : claims_(tilesOf(Rect::at({}, size))), closed_(size) {
        for (const BuiltBox& built : boxes) {
            for (const Point tile : built.drawing.tiles.bounds().clipped(claims_.bounds()))
                if (built.drawing.tiles[tile] != Structure::Outside) claims_[tile] = closed_[cellOf(tile)] = 1;
        }
    }

    /// The door with its porch, if it needs one. Empty if there is no space for a corridor before it.
    std::optional<Door> leadOut(Door door) const {
        door.porch = door.outsideCell() == cellOf(door.tiles.origin());
        for (const Point cell : door.outsideCells())
            if (closed_.valueOr(cell, 1)) return {};
        for (const Point tile : door.tiles.moved(step(door.facing)))
            if (claims_.valueOr(tile, 1)) return {};
        return door;
    }

    /// The cells from which a corridor could reach only one of the doors.
    Mask pocketsAmong(std::span<const Door> doors) const {
        Grid<int> doorsAt(closed_.bounds());
        for (const Door& door : doors)
            if (door.to.empty()) ++doorsAt[door.outsideCell()];
        Mask pockets(closed_.bounds());
        for (const auto& region : regionsOf(closed_.bounds(), [&](Point cell) { return !closed_[cell]; })) {
            int count = 0;
            for (const Point cell : region) count += doorsAt[cell];
            for (const Point cell : region) pockets[cell] = count == 1 ? 1 : 0;
        }
        return pockets;
    }

private:
    Mask claims_;
    Mask closed_;
};

void addSharedDoors(std::span<const BuiltBox> boxes, std::vector<Door>& doors) {
    for (size_t i = 0; i < boxes.size(); ++i) {
        for (const BuiltBox& other : boxes.subspan(i + 1)) {
            if (boxes[i].box->tiles().grown(1).clipped(other.box->tiles()).empty()) continue;
            for (const Dir side : kDirs)
                if (const auto door = doorBetween(boxes[i], other, wallOf(*boxes[i].box, side), side);
                    door && !isShut(*boxes[i].box, *door) && !isShut(*other.box, *door))
                    doors.push_back(*door);
        }
    }
}

struct Closing {
    std::string_view cause;
    std::string_view remedy;
};

constexpr Closing kInNoWall{"is not in an outer wall with floor behind it", "Move it"};
constexpr Closing kNoSpace{"leads nowhere", "Leave two free cells or a plain wall of another box before it"};
constexpr Closing kCrowded{"is right beside another doorway", "Leave a wall tile between them"};
constexpr Closing kPocket{"leads to no other doorway", "Clear a way from it to the middle of a box's side"};

Problem closedDoor(const LevelRules& rules, const RoomBox& box, Point tile, Closing why) {
    return warning("box_door_closed",
                   {.path = boxPath(rules.name, box.id) / "doors", .cell = cellOf(box.at + tile), .storey = box.storey},
                   fmt::format("The door on tile {} of {} {}, so it is closed.", toText(tile), box.id, why.cause),
                   fmt::format("{}, or click it with the Door brush to take it away.", why.remedy));
}

std::optional<Door> leadAnywhere(const BuiltBox& built, const Door& door, std::span<const BuiltBox> boxes,
                                 const Surroundings& around) {
    for (const BuiltBox& other : boxes)
        if (auto shared = &other == &built ? std::nullopt : doorBetween(built, other, door.tiles, door.facing))
            return shared;
    return around.leadOut(door);
}

bool isTaken(const Door& door, std::span<const Door> doors) {
    return std::ranges::any_of(doors, [&](const Door& other) {
        return runsNorthSouth(door.facing) == runsNorthSouth(other.facing) && doorsTouch(door, other);
    });
}

tl::expected<Door, Closing> openByHand(const BuiltBox& built, Point tile, std::span<const BuiltBox> boxes,
                                       const Surroundings& around, std::span<const Door> others) {
    const auto doorway = doorwayAt(built, tile);
    if (!doorway) return tl::unexpected(kInNoWall);
    if (isTaken(*doorway, others)) return tl::unexpected(kCrowded);
    if (const auto door = leadAnywhere(built, *doorway, boxes, around)) return *door;
    return tl::unexpected(kNoSpace);
}

}  // namespace

Drawing drawingOf(const RoomBox& box) {
    return box.edits.appliedTo(drawBoxRoom(box.recipe, box.size));
}

BuiltBox buildBox(const RoomBox& box) {
    BuiltBox built{&box, drawingOf(box)};
    built.drawing.tiles.moveTo(built.drawing.tiles.bounds().origin() + box.at);
    for (TemplateObject& object : built.drawing.objects) object.at = object.at + box.at;
    return built;
}

std::vector<Door> BoxDoors::all() const {
    std::vector<Door> doors = certain;
    doors.insert(doors.end(), possible.begin(), possible.end());
    return doors;
}

BoxDoors findBoxDoors(std::span<const BuiltBox> boxes, const LevelRules& rules) {
    BoxDoors found;
    addSharedDoors(boxes, found.certain);
    const Surroundings around(boxes, rules.size);
    for (const BuiltBox& built : boxes) {
        const RoomBox& box = *built.box;
        for (const Point tile : box.doors) {
            if (std::ranges::any_of(found.certain,
                                    [&](const Door& door) { return door.passage().contains(box.at + tile); }))
                continue;
            if (const auto door = openByHand(built, box.at + tile, boxes, around, found.certain))
                found.certain.push_back(*door);
            else
                found.faults.push_back(closedDoor(rules, box, tile, door.error()));
        }
        for (const Dir side : kDirs) {
            const Door middle{.room = box.id, .tiles = doorwayIn(edgeOf(box.tiles(), side)), .facing = side};
            const bool isSlot = isAll(built, middle.tiles, [](Structure tile) { return tile == Structure::Door; });
            if (const auto door = isSlot && canOpen(built, middle) ? around.leadOut(middle) : std::nullopt;
                door && !isShut(box, *door) && !isTaken(*door, found.certain))
                found.possible.push_back(*door);
        }
    }
    return found;
}

Problems checkBoxDoors(std::span<const BuiltBox> boxes, const LevelRules& rules) {
    const BoxDoors found = findBoxDoors(boxes, rules);
    Problems problems = found.faults;
    const Mask pockets = Surroundings(boxes, rules.size).pocketsAmong(found.all());
    for (const Door& door : found.certain) {
        if (!door.to.empty() || !pockets[door.outsideCell()]) continue;
        const RoomBox& box = *std::ranges::find(rules.boxes, door.room, &RoomBox::id);
        problems.push_back(closedDoor(rules, box, door.tiles.origin() - box.at, kPocket));
    }
    return problems;
}

std::optional<Door> doorwayAt(const BuiltBox& built, Point tile) {
    for (const Dir facing : kDirs) {
        const Rect middle = doorwayIn(edgeOf(built.box->tiles(), facing));
        const Rect pair =
            tilesOf(cellOf(tile))
                .clipped(runsNorthSouth(facing) ? Rect{tile.x - 1, tile.y, 3, 1} : Rect{tile.x, tile.y - 1, 1, 3});
        for (const Rect tiles : {middle, pair, Rect::at(tile)})
            if (const Door door{.room = built.box->id, .tiles = tiles, .facing = facing};
                tiles.contains(tile) && canOpen(built, door))
                return door;
    }
    return {};
}

}  // namespace oddfloor
