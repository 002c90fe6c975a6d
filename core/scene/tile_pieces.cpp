#include "core/scene/piece_sink.h"

namespace oddfloor {
namespace {

constexpr Span kWindowOpening{100, 220};
constexpr int kLeastLintel = 20;

Shade floorShade(const TileMap& map, Spot spot) {
    const auto isFurnished = [&](Point tile) {
        return map.exists({tile, spot.layer}) && !map[tile].inWell() && !map[tile].marks.has(TileMap::Mark::Changing) &&
               !map.isFree({tile, spot.layer});
    };
    const auto darkens = [&](Point tile, Dir side) { return map.isClosed(tile, side) || isFurnished(tile + side); };
    Shade shade{.covered = isFurnished(spot.tile)};
    for (const Dir side : kDirs) {
        const Dir next = turnedRight(side);
        if (darkens(spot.tile, side)) shade.sides.add(side);
        if (darkens(spot.tile + side, next) || darkens(spot.tile + next, side)) shade.corners.add(cornerAfter(side));
    }
    return shade;
}

Piece flat(PieceKind kind, Point tile, int height) {
    return pieceAt(kind, middleOf(Rect::at(tile), height));
}

/// In the middle of each corridor cell, and on every third tile of a room.
void addLight(PieceSink& sink, Point tile, const std::string& role, int ceiling) {
    constexpr int kSpacing = 3;
    const Room* room = sink.map().roomAt(tile);
    const Rect lit = room ? Rect::at(tile) : tilesOf(cellOf(tile));
    const Point offset = room ? tile - room->tiles.bounds().middle() : tile - lit.origin();
    if (offset.x % kSpacing != 0 || offset.y % kSpacing != 0 || sink.map()[tile].structure != Structure::Floor) return;
    const Lights lights = sink.themeAt(tile).lights;
    if (lights == Lights::None) return;
    Piece& light = sink.add(tile, role, pieceAt(PieceKind::Light, middleOf(lit, ceiling)));
    if (lights == Lights::Strips) light.size = {0.2, 1, 0};
}

void addSurface(PieceSink& sink, Spot spot, const Surface& surface) {
    const std::string role = spot.layer == 0 ? "" : std::to_string(spot.layer);
    const auto addSloped = [&](PieceKind kind, int height) {
        Piece piece = flat(kind, spot.tile, height);
        piece.size.z = metres(surface.rise);
        piece.facing = surface.uphill;
        sink.add(spot.tile, role, piece);
    };
    if (surface.rise == 0 && !sink.map()[spot.tile].inWell())
        sink.add(spot.tile, role, flat(PieceKind::Floor, spot.tile, surface.floor)).shade =
            floorShade(sink.map(), spot);
    else if (sink.map().roleAt(spot) == ObjectRole::Stairs)
        addSloped(PieceKind::Flight, surface.floor);
    else if (surface.rise != 0)
        addSloped(surface.stairwell ? PieceKind::Steps : PieceKind::Ramp, surface.floor);
    if (sink.map()[spot.tile].underWell()) return;
    if (surface.stairwell && surface.rise != 0)
        return addSloped(PieceKind::StepsCeiling, surface.ceiling - surface.rise);
    const bool isRoof = surface.stairwell || surface.ceiling == sink.map().topAt(spot.tile);
    if (const Room* room = sink.map().roomAt(spot.tile);
        room && room->sky && isRoof && !surface.stairwell && sink.map()[spot.tile].structure == Structure::Floor) {
        Piece rim = flat(PieceKind::RoofRim, spot.tile, surface.ceiling);
        rim.position.z -= rim.size.z;
        if (!isUnderSky(sink.map(), spot.tile)) sink.add(spot.tile, role, rim);
        return;
    }
    sink.add(spot.tile, role, flat(isRoof ? PieceKind::Ceiling : PieceKind::Soffit, spot.tile, surface.ceiling));
    if (isRoof) addLight(sink, spot.tile, role, surface.ceiling);
}

/// In the middle of the tile, or else in the thin wall on one side, where its frame is as deep as the wall.
void addPane(PieceSink& sink, Point tile, Glazing glazing, std::optional<Dir> side) {
    const auto add = [&](PieceKind kind, double inwards) -> Piece& {
        const glm::dvec3 position = middleOf(Rect::at(tile), glazing.opening.bottom) + towards(glazing.facing, inwards);
        Piece& piece = sink.add(tile, side ? nameOf(*side) : "", pieceAt(kind, position, glazing.facing));
        piece.size.z = metres(glazing.opening.top - glazing.opening.bottom);
        return piece;
    };
    if (Piece& window = add(PieceKind::Window, side ? -0.5 : 0); side) window.size.x = 2 * kHalfWall;
    if (sink.themeAt(tile).windows == Windows::Blinds) add(PieceKind::Blinds, side ? -0.36 : 0.35);
}

void addWindow(PieceSink& sink, Point tile, Glazing glazing) {
    const Span opening = glazing.opening;
    sink.add(tile, "", flat(PieceKind::Sill, tile, opening.bottom));
    sink.add(tile, "", flat(PieceKind::Soffit, tile, opening.top));
    addPane(sink, tile, glazing, std::nullopt);
}

/// It belongs to the room on its near side, or to the first of two.
void addThinWindow(PieceSink& sink, Point tile, Dir side) {
    const TileMap& map = sink.map();
    const auto isGlazed = [&](Point own, Point beyond) {
        return map[own].inThinRoom() && map.roomAt(own)->tiles[beyond] == Structure::Window;
    };
    if (isGlazed(tile, tile + side) && (side <= Dir::East || !isGlazed(tile + side, tile)))
        addPane(sink, tile, {opposite(side), openingAt(map, tile, side)}, side);
}

Span windowUnder(int ceiling) {
    return {kWindowOpening.bottom, std::min(kWindowOpening.top, ceiling - kLeastLintel)};
}

}  // namespace

std::optional<Glazing> glazingAt(const TileMap& map, Point tile) {
    if (map[tile].structure != Structure::Window) return {};
    const auto facing = windowFacing(map.roomAt(tile)->tiles, tile);
    if (!facing) return {};
    return Glazing{*facing, windowUnder(map.topAt(tile))};
}

Span openingAt(const TileMap& map, Point tile, Dir side) {
    if (map.hasDoorway(tile, side)) return {0, map.level().doorHeight};
    if (!map.hasWindow(tile, side)) return {};
    const auto [lower, higher] = std::minmax({map.topAt(tile), map.topAt(tile + side)});
    return windowUnder(lower > 0 ? lower : higher);
}

void addLevelsOfTile(PieceSink& sink, Point tile) {
    const TileMap& map = sink.map();
    const Structure structure = map[tile].structure;
    if (structure == Structure::Outside) return;
    const int top = map.topAt(tile);
    if (const int underside = map.bottomAt(tile); map.storeyNumber() > 0 && sink.roofBelow(tile) < underside)
        sink.add(tile, "under", flat(PieceKind::Soffit, tile, underside)).outdoors = true;
    if (structure == Structure::Pillar) {
        Piece pillar = flat(PieceKind::Pillar, tile, 0);
        pillar.shade.sides = {Dir::South};
        return sink.addStacked(tile, "", pillar, {0, top});
    }

    const auto surfaces = map.surfacesAt(tile);
    for (Spot spot{tile}; map.exists(spot); ++spot.layer) addSurface(sink, spot, surfaces[spot.layer]);
    if (const auto glazing = glazingAt(map, tile)) addWindow(sink, tile, *glazing);
    for (const Dir side : kDirs)
        if (map[tile].walls.has(side) && map.hasWindow(tile, side)) addThinWindow(sink, tile, side);
    const bool isUnderFlight = map[tile].inShaft() && map.storeyNumber() + 1 < map.level().storeyCount() &&
                               sink.maps()[map.storeyNumber() + 1][tile].inShaft();
    if (isUnderFlight) return;
    if (surfaces.empty() || (surfaces.back().ceiling < top && !surfaces.back().stairwell))
        sink.add(tile, "", flat(structure == Structure::Door ? PieceKind::DoorCap : PieceKind::WallCap, tile, top))
            .outdoors = true;
}

}  // namespace oddfloor
