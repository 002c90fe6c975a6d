#include "core/check/template_checks.h"

namespace oddfloor {
namespace {

void findGaps(const TemplateUnderCheck& room, Problems& problems) {
    const Grid<Structure>& tiles = room.form.drawing.tiles;
    for (const Point tile : tiles.bounds()) {
        const auto isOutside = [&](Dir dir) { return tiles.valueOr(tile + dir) == Structure::Outside; };
        if (tiles[tile] == Structure::Floor && std::ranges::any_of(kDirs, isOutside))
            problems.push_back(error(room.at(tile), "There is a gap: this floor is open to the outside.",
                                     "Close the hole with a wall, a door slot or more floor."));
    }
}

void findIslands(const TemplateUnderCheck& room, const std::vector<std::vector<Point>>& floors, Problems& problems) {
    Mask main(room.form.drawing.tiles.bounds());
    for (const Point tile : floors.front()) main[tile] = 1;
    const auto touchesByCorner = [&](Point tile) {
        return std::ranges::any_of(kDirs, [&](Dir dir) { return main.valueOr(tile + diagonalAfter(dir)) != 0; });
    };
    for (const std::vector<Point>& island : std::span(floors).subspan(1)) {
        if (const auto join = std::ranges::find_if(island, touchesByCorner); join != island.end()) {
            problems.push_back(error(room.at(*join), "This floor meets the rest only at a corner, which is no passage.",
                                     "Paint floor on one of the two tiles beside the corner."));
            continue;
        }
        for (const Point tile : island)
            problems.push_back(error(room.at(tile), "This floor is an island, cut off from the rest of the room.",
                                     "Paint floor through the wall between them, or wall the island in."));
    }
}

void findStrays(const TemplateUnderCheck& room, Point inRoom, Problems& problems) {
    const Grid<Structure>& tiles = room.form.drawing.tiles;
    Mask joined(tiles.bounds());
    flood(joined, inRoom, [&](Point tile) { return tiles[tile] != Structure::Outside; });
    for (const Point tile : tiles.bounds())
        if (tiles[tile] != Structure::Outside && !joined[tile] && tiles[tile] != Structure::Floor)
            problems.push_back(error(room.at(tile), "This tile is an island, apart from the room.",
                                     "Erase it, or join it to a wall."));
}

}  // namespace

Problems checkOutline(const TemplateUnderCheck& room) {
    const Grid<Structure>& tiles = room.form.drawing.tiles;
    const auto floors = regionsOf(tiles.bounds(), [&](Point tile) { return tiles[tile] == Structure::Floor; });
    if (floors.empty())
        return {error({templatePath(room.name)}, "The room has no floor.", "Paint floor with walls around it.")};
    Problems problems;
    findGaps(room, problems);
    findIslands(room, floors, problems);
    findStrays(room, floors.front().front(), problems);
    return problems;
}

}  // namespace oddfloor
