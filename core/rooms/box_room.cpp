#include "core/rooms/box_room.h"

namespace oddfloor {

Drawing drawBoxRoom(Recipe recipe, Size size) {
    Drawing drawing{walledFloor(size)};
    const Rect box = drawing.tiles.bounds();
    for (const Dir side : kDirs) {
        drawing.tiles.fill(doorwayIn(edgeOf(box, side)), Structure::Door);

        drawing.tiles[cornerOf(box, side)] = Structure::Pillar;
        // Facing away from this side, each has the next one clockwise on its left.
        if (recipe != Recipe::Courtyard)
            drawing.objects.push_back({kCornerLight, cornerOf(box.grown(-1), side), opposite(side)});
        if (recipe == Recipe::Hallway)
            drawing.objects.push_back({kVase, cornerOf(box.grown(-1), side), opposite(side)});
    }
    return drawing;
}

Grid<Structure> walledFloor(Size size) {
    Grid<Structure> tiles(size, Structure::Wall);
    tiles.fill(tiles.bounds().grown(-1), Structure::Floor);
    return tiles;
}

void cutWindows(Grid<Structure>& tiles, Dir side) {
    constexpr int kPitch = 3;
    const Rect wall = edgeOf(tiles.bounds().grown(-1), side).moved(step(side));
    const int length = wall.size().area();
    const int glazed = std::max((length - 1) / kPitch * kPitch - 1, 1);
    for (int along = -(length - glazed) / 2; const Point tile : wall) {
        if (along >= 0 && along < glazed && along % kPitch != kPitch - 1) tiles[tile] = Structure::Window;
        ++along;
    }
}

}  // namespace oddfloor
