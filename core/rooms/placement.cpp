#include "core/rooms/placement.h"

namespace oddfloor {
std::vector<Door> spreadOverSides(std::span<const Door> offered, int count, Random& random) {
    std::vector<const Door*> left;
    for (const Door& door : offered) left.push_back(&door);
    random.shuffle(left);
    std::array<int, 4> onSide{};
    const auto onItsSide = [&](const Door* door) -> int& { return onSide.at(static_cast<size_t>(door->facing)); };
    std::vector<Door> chosen;
    while (std::ssize(chosen) < count && !left.empty()) {
        const Door* next = *std::ranges::min_element(left, {}, onItsSide);
        ++onItsSide(next);
        chosen.push_back(*next);
        std::erase_if(left, [&](const Door* other) { return doorsTouch(*next, *other); });
    }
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

Placement placementAt(const RoomForm& form, Transform transform, Point origin) {
    Placement placement;
    for (const Fit& fit : form.slots.fits) {
        const Point offset = origin - Placement{&form, &fit, transform}.toLevel(Point{});
        if (cellOf(offset) * kTilesPerCell == offset) placement = {&form, &fit, transform, cellOf(offset)};
    }
    return placement;
}

std::vector<Point> Placement::takenCells() const {
    std::vector<Point> cells;
    cells.reserve(fit->cells.size().area());
    for (const Point inBox : fit->cells.bounds())
        if (fit->cells[inBox]) cells.push_back(transformed(inBox, fit->cells.size(), transform));
    return cells;
}

Door Placement::toLevel(Door door) const {
    door.tiles = boxToLevel(door.tiles);
    door.facing = transformed(door.facing, transform);
    return door;
}

std::vector<Door> Placement::toLevel(std::vector<Door> doors) const {
    for (Door& door : doors) door = toLevel(door);
    return doors;
}

Door Siting::toDrawing(Door door) const {
    door.tiles = transformed(door.tiles.moved(at * -1), Size{1, 1}, inverse(transform));
    door.facing = transformed(door.facing, inverse(transform));
    return door;
}

Grid<Structure> Siting::build(std::span<const Door> doors) const {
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

std::vector<Door> chooseDoors(const Fit& fit, int count, Random& random) {
    std::vector<Door> chosen = spreadOverSides(fit.doors, count, random);
    if (std::ssize(chosen) == count) return chosen;
    return spreadOverSides(std::span(fit.doors).first(fit.mostDoors), count, random);
}

}  // namespace oddfloor
