#include "core/generate/populate/corridor_blocks.h"

#include <fmt/format.h>

#include "core/level/seams.h"
#include "core/level/storeys.h"
#include "core/rooms/blocks.h"
#include "core/rooms/floor_plan.h"

namespace oddfloor {
namespace {

using Cells = Grid<const Corridor*>;

/// Without the cells of seams, which must look alike on both sides of their jumps.
Cells plainCorridorsOf(const Level& level, int storey) {
    Cells cells(cellsAround(level.bounds(storey)));
    for (const Corridor& corridor : level.storeys[storey].corridors) cells[corridor.cell] = &corridor;
    for (const Seam& seam : level.storeys[storey].seams) {
        for (const Point cell : cellsOf(seam)) cells.fill(Rect::at(cell).grown(1), nullptr);
        if (seam.kind == SeamKind::Loop) cells.fill(cellsAround(illusionOf(seam)), nullptr);
    }
    return cells;
}

/// The largest hall with no wall inside it that grows east and north from a cell, along its longer way first.
Rect hallFrom(const Cells& cells, Point first) {
    const auto grown = [&](Rect hall, Dir way) {
        const Dir across = way == Dir::East ? Dir::North : Dir::East;
        const auto goesOn = [&](Point cell) {
            const Corridor* next = cells.valueOr(cell + way);
            return next && cells[cell]->open.has(way) && (!hall.contains(cell + across) || next->open.has(across));
        };
        while (allOf(edgeOf(hall, way), goesOn)) hall = hall.united(hall.moved(step(way)));
        return hall;
    };
    return std::ranges::max(
        {grown(grown(Rect::at(first), Dir::East), Dir::North), grown(grown(Rect::at(first), Dir::North), Dir::East)},
        {}, [](Rect hall) { return hall.size().area(); });
}

/// As a room, with a doorway wherever it is open. Adds the cells that must stay clear to `aisles`.
Drawing drawingOfHall(const Cells& cells, Rect hall, std::vector<Rect>& aisles) {
    Drawing drawing{Grid<Structure>(tilesOf(hall).grown(1), Structure::Wall)};
    drawing.tiles.fill(tilesOf(hall), Structure::Floor);
    for (const Point cell : hall) {
        if (!cells[cell]->pillars.empty()) aisles.push_back(tilesOf(cell));
        for (const Dir side : kDirs) {
            if (hall.contains(cell + side) || !cells[cell]->open.has(side)) continue;
            drawing.tiles.fill(edgeOf(tilesOf(cell), side).moved(step(side)), Structure::Door);
            aisles.push_back(tilesOf(cell));
        }
    }
    return drawing;
}

void furnishStorey(Level& level, int storey, const Furnishing& furnishing, const Catalog& catalog, StreamKey key) {
    Cells cells = plainCorridorsOf(level, storey);
    for (const Point first : cells.bounds()) {
        if (!cells[first]) continue;
        const Rect hall = hallFrom(cells, first);
        std::vector<Rect> aisles;
        Drawing drawing = drawingOfHall(cells, hall, aisles);
        cells.fill(hall, nullptr);
        placeBlocks(drawing, furnishing, catalog, key / first, aisles);

        for (const TemplateObject& object : drawing.objects) {
            if (object.isEnemyPoint() || roleOf(object, catalog) != ObjectRole::Furniture ||
                !(key / object.kind / object.at).chance(object.chance))
                continue;
            level.catalog.objects.try_emplace(object.kind, catalog.objects.at(object.kind));
            level.storeys[storey].objects.push_back(
                {.id = fmt::format("corridor{}_{},{}/{}", storeySuffix(storey), object.at.x, object.at.y, object.kind),
                 .kind = object.kind,
                 .at = {object.at},
                 .facing = *object.facing});
        }
    }
}

}  // namespace

void furnishCorridors(Level& level, const Project& project, Chance share, StreamKey key) {
    if (share == Chance{}) return;
    const Furnishing furnishing = project.furnishingOf(level.corridorTheme, share, "corridor");
    for (int storey = 0; storey < level.storeyCount(); ++storey)
        furnishStorey(level, storey, furnishing, project.catalog, key / storey);
}

}  // namespace oddfloor
