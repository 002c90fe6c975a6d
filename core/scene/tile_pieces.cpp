#include "core/scene/piece_sink.h"

namespace oddfloor {
namespace {

constexpr Span kWindowOpening{100, 220};
constexpr int kLeastLintel = 20;

Shade floorShade(const TileMap& map, Spot spot) {
    const auto isFurnished = [&](Point tile) {
        return map.exists({tile, spot.layer}) && !map.isFree({tile, spot.layer});
    };
    const auto darkens = [&](Point tile, Dir side) { return isClosed(map, tile, side) || isFurnished(tile + side); };
    Shade shade{.covered = isFurnished(spot.tile)};
    for (const Dir side : kDirs) {
        const Dir next = turnedRight(side);
        if (darkens(spot.tile, side)) shade.sides.add(side);
        if (darkens(spot.tile + side, next) || darkens(spot.tile + next, side)) shade.corners.add(cornerAfter(side));
    }
    return shade;
}

Piece flat(PieceKind kind, Point tile, int height) {
    return {.kind = kind, .position = middleOf(Rect::at(tile), height), .size = {1, 1, 0}};
}

void addSurface(PieceSink& sink, Spot spot, const Surface& surface) {
    const std::string role = spot.layer == 0 ? "" : std::to_string(spot.layer);
    Piece floor = flat(surface.rise == 0 ? PieceKind::Floor : PieceKind::Ramp, spot.tile, surface.floor);
    floor.size.z = metres(surface.rise);
    if (surface.rise == 0)
        floor.shade = floorShade(sink.map(), spot);
    else
        floor.facing = surface.uphill;
    sink.add(spot.tile, role, floor);
    const bool isRoof = surface.ceiling == sink.map().topAt(spot.tile);
    sink.add(spot.tile, role, flat(isRoof ? PieceKind::Ceiling : PieceKind::Soffit, spot.tile, surface.ceiling));
}

void addWindow(PieceSink& sink, Point tile, Glazing glazing) {
    const Span opening = glazing.opening;
    sink.add(tile, "", flat(PieceKind::Sill, tile, opening.bottom));
    sink.add(tile, "", flat(PieceKind::Soffit, tile, opening.top));
    sink.add(tile, "",
             {.kind = PieceKind::Window,
              .position = middleOf(Rect::at(tile), opening.bottom),
              .facing = glazing.facing,
              .size = {0.1, 1, metres(opening.top - opening.bottom)}});
}

}  // namespace

std::optional<Glazing> glazingAt(const TileMap& map, Point tile) {
    if (map[tile].structure != Structure::Window) return {};
    const auto facing = windowFacing(map.roomAt(tile)->tiles, tile);
    if (!facing) return {};
    return Glazing{*facing, {kWindowOpening.bottom, std::min(kWindowOpening.top, map.topAt(tile) - kLeastLintel)}};
}

void addLevelsOfTile(PieceSink& sink, Point tile) {
    const TileMap& map = sink.map();
    const Structure structure = map[tile].structure;
    if (structure == Structure::Outside) return;
    const int top = map.topAt(tile);
    if (structure == Structure::Pillar) return sink.addStacked(tile, "", flat(PieceKind::Pillar, tile, 0), {0, top});

    const auto surfaces = map.surfacesAt(tile);
    for (Spot spot{tile}; map.exists(spot); ++spot.layer) addSurface(sink, spot, surfaces[spot.layer]);
    if (const auto glazing = glazingAt(map, tile)) addWindow(sink, tile, *glazing);
    if (surfaces.empty() || surfaces.back().ceiling < top)
        sink.add(tile, "", flat(structure == Structure::Door ? PieceKind::DoorCap : PieceKind::WallCap, tile, top));
}

}  // namespace oddfloor
