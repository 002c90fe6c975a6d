#include "core/rooms/layout_plan.h"

#include <fmt/format.h>

#include "core/base/text.h"

namespace oddfloor {

std::string_view Socket::shape() const {
    const Rect box = cells.bounds();
    const Rect lacking = cells.extent(1);
    if (lacking.empty()) return box.width == box.height ? "square" : "rectangular";
    const bool inCorner =
        (lacking.x == box.x || lacking.endX() == box.endX()) && (lacking.y == box.y || lacking.endY() == box.endY());
    return inCorner && std::ranges::count(cells.values(), 0) == lacking.size().area() ? "elbow" : "irregular";
}

std::string Socket::description() const {
    const auto [shorter, longer] = std::minmax(cells.bounds().width, cells.bounds().height);
    const Rect lacking = cells.extent(1);
    const std::string notch = shape() == "elbow" ? fmt::format(" less {} x {}", std::max(lacking.width, lacking.height),
                                                               std::min(lacking.width, lacking.height))
                                                 : "";
    return fmt::format("{}, {} cells{}", shape(), toText(Size{longer, shorter}), notch);
}

std::optional<std::pair<CellPlacement, Alignment>> LayoutPlan::plug(const Socket& socket,
                                                                    CellPlacement placement) const {
    if (placement.boxCells() != socket.cells.size()) return {};
    placement.cell = socket.cells.bounds().origin();
    const Mask& taken = placement.alignment->cells;
    for (const Point cell : taken.bounds())
        if (taken[cell] != socket.cells[placement.cell + transformed(cell, taken.size(), placement.transform)])
            return {};

    Alignment facing{};
    facing.required = placement.alignment->required;
    std::ranges::copy_if(placement.alignment->doors, std::back_inserter(facing.doors),
                         [&](const Door& door) { return hallways.valueOr(placement.toLevel(door).outsideCell()); });
    putLargestSetFirst(facing);
    return std::pair{placement, std::move(facing)};
}

LayoutPlan planLayout(const Grid<char>& painted, Transform turn) {
    const Rect extent = painted.extent(' ');
    const auto turned = [&](Point cell) { return transformed(cell - extent.origin(), extent.size(), turn); };
    LayoutPlan plan{Mask(transformed(extent.size(), turn)), {}};
    Mask seen(extent);
    for (const Point cell : extent) {
        const char glyph = painted[cell];
        if (glyph == kHallwayGlyph) plan.hallways[turned(cell)] = 1;
        if (glyph == kHallwayGlyph || glyph == ' ' || seen[cell]) continue;
        const std::vector<Point> cells = flood(seen, cell, [&](Point other) { return painted[other] == glyph; });
        Rect box;
        for (const Point part : cells) box = box.united(Rect::at(turned(part)));
        Socket& socket = plan.sockets.emplace_back(Socket{glyph, Mask(box), cell});
        for (const Point part : cells) {
            socket.cells[turned(part)] = 1;
            for (const Dir side : kDirs)
                if (painted.valueOr(part + side) == kHallwayGlyph)
                    socket.hallways.insert(turned(part + side) - box.origin());
        }
    }
    return plan;
}

Grid<Structure> bareRoomFor(const Socket& socket) {
    const Rect bounds = tilesOf(socket.cells.bounds());
    const auto isInside = [&](Rect tiles) {
        for (const Point cell : cellsAround(tiles))
            if (!socket.cells.valueOr(cell)) return false;
        return true;
    };
    Grid<Structure> tiles(bounds);
    for (const Point tile : bounds)
        if (isInside(Rect::at(tile)))
            tiles[tile] = isInside(Rect::at(tile).grown(1)) ? Structure::Floor : Structure::Wall;
    for (const Point cell : socket.cells.bounds()) {
        for (const Dir side : kDirs) {
            const Rect slot = edgeOf(tilesOf(cell), side);
            if (socket.cells[cell] && socket.hallways.contains(cell + side - socket.cells.bounds().origin()) &&
                isInside(slot.moved(step(opposite(side))).grown(1)))
                tiles.fill(slot, Structure::Door);
        }
    }
    tiles.moveTo({});
    return tiles;
}

}  // namespace oddfloor
