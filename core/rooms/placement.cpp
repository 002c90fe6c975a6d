#include "core/rooms/placement.h"

namespace oddfloor {
std::vector<Door> spreadOverSides(std::span<const Door> offered, int count, Random& random,
                                  std::span<const Rect> required) {
    std::vector<const Door*> left;
    for (const Door& door : offered) left.push_back(&door);
    random.shuffle(left);
    std::array<int, 4> onSide{};
    const auto onItsSide = [&](const Door* door) -> int& { return onSide.at(static_cast<size_t>(door->facing)); };
    std::vector<Door> chosen;
    const auto choose = [&](const Door* next) {
        ++onItsSide(next);
        chosen.push_back(*next);
        std::erase_if(left, [&](const Door* other) { return doorsTouch(*next, *other); });
    };
    for (const Rect run : required)
        if (const auto door = std::ranges::find_if(left, [&](const Door* one) { return run.contains(one->tiles); });
            door != left.end())
            choose(*door);
    while (std::ssize(chosen) < count && !left.empty()) choose(*std::ranges::min_element(left, {}, onItsSide));
    return chosen;
}

void cutDoor(Grid<Structure>& tiles, const Door& door) {
    tiles.fill(door.passage(), Structure::Door);
    if (!door.porch) return;
    const Rect porch = door.tiles.moved(step(door.facing));
    for (const Dir side : {turnedLeft(door.facing), turnedRight(door.facing)})
        if (Structure& beside = tiles[edgeOf(porch, side).origin() + side]; beside == Structure::Outside)
            beside = Structure::Wall;
}

CellPlacement cellPlacementAt(const RoomForm& form, Transform transform, Point origin) {
    CellPlacement placement;
    for (const Alignment& alignment : form.slots.alignments) {
        const Point offset = origin - CellPlacement{&form, &alignment, transform}.toLevel(Point{});
        if (cellOf(offset) * kTilesPerCell == offset) placement = {&form, &alignment, transform, cellOf(offset)};
    }
    return placement;
}

std::vector<Point> CellPlacement::takenCells() const {
    std::vector<Point> cells;
    cells.reserve(alignment->cells.size().area());
    for (const Point inBox : alignment->cells.bounds())
        if (alignment->cells[inBox]) cells.push_back(transformed(inBox, alignment->cells.size(), transform));
    return cells;
}

Door CellPlacement::toLevel(Door door) const {
    door.tiles = boxToLevel(door.tiles);
    door.facing = transformed(door.facing, transform);
    return door;
}

std::vector<Door> CellPlacement::toLevel(std::vector<Door> doors) const {
    for (Door& door : doors) door = toLevel(door);
    return doors;
}

Door Placement::toDrawing(Door door) const {
    door.tiles = transformed(door.tiles.moved(at * -1), Size{1, 1}, inverse(transform));
    door.facing = transformed(door.facing, inverse(transform));
    return door;
}

Grid<Structure> Placement::build(std::span<const Door> doors) const {
    const Grid<Structure>& drawn = form->drawing.tiles;
    Rect bounds = toLevel(drawn.bounds());
    for (const Door& door : doors) bounds = bounds.united(door.passage());
    Grid<Structure> tiles(bounds);
    for (const Point tile : drawn.bounds())
        if (drawn[tile] != Structure::Outside)
            tiles[toLevel(tile)] = drawn[tile] == Structure::Door ? Structure::Wall : drawn[tile];
    for (const Door& door : doors) cutDoor(tiles, door);
    const Rect extent = tiles.extent();
    return extent == bounds ? tiles : tiles.reframed(extent);
}

std::vector<Door> chooseDoors(const Alignment& alignment, int count, Random& random) {
    std::vector<Door> chosen = spreadOverSides(alignment.doors, count, random, alignment.required);
    if (std::ssize(chosen) >= count && opensAll(chosen, alignment.required)) return chosen;
    return spreadOverSides(std::span(alignment.doors).first(alignment.mostDoors), count, random, alignment.required);
}

std::vector<CellPlacement> allowedPlacements(const RoomTemplate& room, const std::vector<RoomForm>& forms) {
    std::vector<CellPlacement> placements;
    for (const RoomForm& form : forms)
        for (const Alignment& alignment : form.slots.alignments)
            for (const Transform transform : kTransforms)
                if (room.turns.has(transform)) placements.push_back({&form, &alignment, transform});
    return placements;
}

}  // namespace oddfloor
