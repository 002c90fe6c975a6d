#include "core/base/fixes.h"
#include "core/base/json.h"
#include "core/base/text_rows.h"
#include "core/rooms/checks/template_checks.h"

namespace oddfloor {
namespace {

/// Only the first problem gets the fix, as it mends them all.
void offerTiles(const TemplateUnderCheck& room, const Grid<Structure>& mended, const char* title,
                std::span<Problem> problems) {
    if (!problems.empty())
        problems.front().fixes = {
            {title, templatePath(room.name) / "tiles", Json(rowsFromGrid(mended, kStructureGlyphs)).dump()}};
}

/// A hole is outside that the room closes in and that floor borders. One with walls all round is meant.
Grid<Structure> withHolesFilled(const Grid<Structure>& tiles) {
    Grid<Structure> filled = tiles;
    const Rect all = tiles.bounds().grown(1);
    const auto bordersFloor = [&](Point tile) {
        return std::ranges::any_of(kDirs, [&](Dir dir) { return tiles.valueOr(tile + dir) == Structure::Floor; });
    };
    for (const auto& region : regionsOf(all, [&](Point tile) { return tiles.valueOr(tile) == Structure::Outside; }))
        if (rectAround(region) != all && std::ranges::any_of(region, bordersFloor))
            for (const Point tile : region) filled[tile] = Structure::Floor;
    return filled;
}

void findGaps(const TemplateUnderCheck& room, Problems& problems) {
    const Grid<Structure>& tiles = room.form.drawing.tiles;
    Grid<Structure> walled = tiles;
    for (const Point tile : tiles.bounds()) {
        const auto isOutside = [&](Dir dir) { return tiles.valueOr(tile + dir) == Structure::Outside; };
        if (tiles[tile] != Structure::Floor || std::ranges::none_of(kDirs, isOutside)) continue;
        problems.push_back(error("gap", room.at(tile), "There is a gap: this floor is open to the outside.",
                                 "Close the hole with a wall, a door slot or more floor."));
        // At the edge of the canvas, the wall takes the floor's own place.
        for (const Dir dir : kDirs)
            if (isOutside(dir)) walled[tiles.contains(tile + dir) ? tile + dir : tile] = Structure::Wall;
    }
    const auto touchesFloor = [&](Point tile) {
        return !allOf(Rect::at(tile).grown(1), [&](Point near) { return walled.valueOr(near) != Structure::Floor; });
    };
    // A corner is no gap, but a room looks unfinished without it.
    for (const Point tile : problems.empty() ? Rect{} : tiles.bounds())
        if (walled[tile] == Structure::Outside && touchesFloor(tile)) walled[tile] = Structure::Wall;
    if (const Grid<Structure> filled = withHolesFilled(tiles); filled != tiles)
        offerTiles(room, filled, "Fill the holes with floor", problems);
    else
        offerTiles(room, walled, "Wall up the gaps", problems);
}

void findIslands(const TemplateUnderCheck& room, const std::vector<std::vector<Point>>& floors, Problems& problems) {
    Mask main(room.form.drawing.tiles.bounds());
    for (const Point tile : floors.front()) main[tile] = 1;
    const auto touchesByCorner = [&](Point tile) {
        return std::ranges::any_of(kDirs, [&](Dir dir) { return main.valueOr(tile + diagonalAfter(dir)) != 0; });
    };
    for (const std::vector<Point>& island : std::span(floors).subspan(1)) {
        if (const auto join = std::ranges::find_if(island, touchesByCorner); join != island.end()) {
            problems.push_back(error("floor_meets_at_corner", room.at(*join),
                                     "This floor meets the rest only at a corner, which is no passage.",
                                     "Paint floor on one of the two tiles beside the corner."));
            continue;
        }
        for (const Point tile : island)
            problems.push_back(error("floor_island", room.at(tile),
                                     "This floor is an island, cut off from the rest of the room.",
                                     "Paint floor through the wall between them, or wall the island in."));
    }
}

void findStrays(const TemplateUnderCheck& room, Point inRoom, Problems& problems) {
    const Grid<Structure>& tiles = room.form.drawing.tiles;
    Mask joined(tiles.bounds());
    flood(joined, inRoom, [&](Point tile) { return tiles[tile] != Structure::Outside; });
    Grid<Structure> erased = tiles;
    const size_t first = problems.size();
    for (const Point tile : tiles.bounds()) {
        if (tiles[tile] == Structure::Outside || joined[tile] || tiles[tile] == Structure::Floor) continue;
        problems.push_back(error("stray_tile", room.at(tile), "This tile is an island, apart from the room.",
                                 "Erase it, or join it to a wall."));
        erased[tile] = Structure::Outside;
    }
    offerTiles(room, erased, "Erase the stray tiles", std::span(problems).subspan(first));
}

}  // namespace

Problems checkOutline(const TemplateUnderCheck& room) {
    const Grid<Structure>& tiles = room.form.drawing.tiles;
    const auto floors = regionsOf(tiles.bounds(), [&](Point tile) { return tiles[tile] == Structure::Floor; });
    if (floors.empty())
        return {error("no_floor", {templatePath(room.name)}, "The room has no floor.",
                      "Paint floor with walls around it.")};
    Problems problems;
    findGaps(room, problems);
    findIslands(room, floors, problems);
    findStrays(room, floors.front().front(), problems);
    return problems;
}

}  // namespace oddfloor
