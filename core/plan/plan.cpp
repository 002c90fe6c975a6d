#include "core/plan/plan.h"

#include <set>

#include "core/base/text.h"
#include "core/level/extent.h"
#include "core/level/laps.h"
#include "core/level/seams.h"
#include "core/level/thin_walls.h"
#include "core/nav/tile_map.h"
#include "core/plan/latch_shapes.h"
#include "core/plan/seam_shapes.h"
#include "core/plan/stealth_shapes.h"
#include "core/plan/storey_shapes.h"
#include "core/plan/thin_wall_shapes.h"
#include "core/scene/positions.h"

namespace oddfloor {
namespace {

/// Wider than life, so that thin walls still show when the whole level is in view.
constexpr double kThinWall = 0.3;
constexpr double kPillar = 0.55;
constexpr Colour kSkyInk = Colour::fromHex(0xe3f3e0);

Shape centred(double x, double y, double width, double height, Colour colour) {
    return {Shape::Form::Box, x - width / 2, y - height / 2, width, height, colour};
}

void addEdge(Shapes& shapes, Point tile, Dir side, double thickness, Colour ink) {
    const double length = 1 + thickness;
    shapes.push_back(centred(tile.x + 0.5 + step(side).x / 2.0, tile.y + 0.5 + step(side).y / 2.0,
                             runsNorthSouth(side) ? length : thickness, runsNorthSouth(side) ? thickness : length,
                             ink));
}

Colour inkOfTag(int tag) {
    constexpr std::array<uint32_t, 11> kInks{0xf4a6a0, 0x9fd3a8, 0xa5b8f2, 0xf2d486, 0xd3a8e8, 0x8fd8d8,
                                             0xf2b6d6, 0xc9d98a, 0xe0b48c, 0x8fbfe0, 0xbdbdbd};
    return Colour::fromHex(kInks.at(static_cast<size_t>(tag) % kInks.size()));
}

void addMargins(Plan& plan, const Level& level, const Storey& storey) {
    constexpr Colour kMarginInk = Colour::fromHex(0xcfe6cf);
    Mask margin(level.size);
    for (const Room& room : storey.rooms)
        for (const Point tile : room.tiles.bounds().clipped(plan.matrix))
            if (room.tiles[tile] != Structure::Outside) margin.fill(Rect::at(cellOf(tile)).grown(1), 1);
    const auto addCell = [&](Point cell, double side, Colour colour) -> Shape& {
        return plan.shapes.emplace_back(
            centred(cell.x * kTilesPerCell + 1, cell.y * kTilesPerCell + 1, side, side, colour));
    };
    for (const Point cell : margin.bounds())
        if (margin[cell]) addCell(cell, kTilesPerCell, kMarginInk);
    for (const Door& door : storey.doors)
        if (door.to.empty()) addCell(door.outsideCell(), 1, inkOf(Structure::Door)).form = Shape::Form::Disc;
    plan.legend.push_back({"margin", Shape::Form::Box, kMarginInk});
    plan.legend.push_back({"door point", Shape::Form::Disc, inkOf(Structure::Door)});
}

void addStack(Shapes& shapes, const Stack& stack) {
    const Point tile = stack.tile;
    shapes.push_back(centred(tile.x + 0.5, tile.y + 0.5, 1, 1, kCorridorInk));
    for (const Surface& surface : stack.surfaces)
        if (surface.rise != 0)
            shapes.push_back({Shape::Form::Arrow, tile.x + 0.25, tile.y + 0.25, 0.5, 0.5, inkOf(Structure::Wall), 1,
                              surface.uphill});
}

/// The longest row of bare floor, and of those the nearest to the middle.
Rect spaceForLabel(const Room& room, const Mask& covered) {
    const Rect bounds = room.tiles.bounds();
    const auto merit = [&](Rect row) {
        return std::pair{row.width, -std::abs(2 * row.y + 1 - bounds.y - bounds.endY())};
    };
    Rect best = Rect::at(bounds.origin());
    Rect run;
    for (const Point tile : bounds) {
        const bool bare = room.tiles[tile] == Structure::Floor && !covered[tile];
        run = bare && run.y == tile.y ? run.united(Rect::at(tile)) : Rect::at(tile, {bare ? 1 : 0, 1});
        if (merit(run) > merit(best)) best = run;
    }
    return best;
}

/// Waypoints and the spots that have no trap go with the patrols.
bool isShown(const Marker& marker, GuideSet guides) {
    return marker.kind != MarkerKind::Room &&
           (guides.has(Guide::Patrols) || (marker.kind != MarkerKind::Waypoint && marker.kind != MarkerKind::TrapSpot));
}

void addSkyOver(Shapes& shapes, const TileMap& map, const Room& room) {
    for (const Point tile : room.sky ? room.tiles.bounds() : Rect{})
        if (isUnderSky(map, tile)) shapes.push_back(centred(tile.x + 0.5, tile.y + 0.5, 1, 1, kSkyInk));
}

std::vector<LegendEntry> legendOf(const Level& level, const Storey& storey, GuideSet guides) {
    std::vector<LegendEntry> legend;
    if (!storey.corridors.empty()) legend.push_back({"corridor", Shape::Form::Box, kCorridorInk});
    if (std::ranges::any_of(storey.rooms, &Room::sky)) legend.push_back({"open sky", Shape::Form::Box, kSkyInk});
    for (const Structure structure : {Structure::Wall, Structure::Door, Structure::Pillar, Structure::Window}) {
        const auto has = [&](const Room& room) { return std::ranges::count(room.tiles.values(), structure) > 0; };
        if (std::ranges::any_of(storey.rooms, has))
            legend.push_back({std::string(nameOf(structure)), Shape::Form::Box, inkOf(structure)});
    }
    std::map<std::pair<MarkerKind, std::string>, Colour> markers;
    for (const Marker& marker : storey.markers) {
        const std::string sort(marker.text(kRangeProperty));
        // A key is drawn as one, where a dot of its colour would pass for an enemy.
        if (isShown(marker, guides) && !opensLocks(marker.kind))
            markers[{marker.kind, spaced((sort.empty() ? "" : sort + ' ') + std::string(nameOf(marker.kind)))}] =
                inkOf(marker);
    }
    for (const auto& [key, colour] : markers) legend.push_back({key.second, Shape::Form::Disc, colour});
    for (const auto& [anomaly, name] : {std::pair{Anomaly::Space, "Space"}, {Anomaly::Time, "Time"}})
        if (std::ranges::count(storey.anomalies.values(), anomaly) > 0)
            legend.push_back({name, Shape::Form::Box, inkOf(anomaly)});
    for (const auto& [name, kind] : level.catalog.objects)
        if (!isMarkerRole(kind.role) && kind.mount == Mount::Floor)
            legend.push_back({spaced(name), Shape::Form::Box, kind.colour});
    return legend;
}

void addFirstLapOf(Shapes& shapes, const Level& level, const Object& object) {
    const ObjectKind& kind = level.kindOf(object);
    if (isThereOn(object.laps, 1))
        addObject(shapes, kind, object.at.tile, object.facing, kind.solid || kind.mount != Mount::Floor ? 1 : 0.4);
}

Plan drawStorey(const LevelMap& maps, const TileMap& map, PlanStyle style, std::span<const Stretch> route,
                std::span<const PatrolPath> patrols) {
    const Level& level = map.level();
    const Storey& storey = map.storey();
    const std::vector<Corridor> corridors =
        style.guides.has(Guide::Illusions) ? storey.corridors : corridorsOutsideIllusions(level, map.storeyNumber());
    Plan plan{.matrix = tilesOf(Rect::at({}, level.size)),
              .labels = labelsOf(map),
              .legend = legendOf(level, storey, style.guides)};
    const auto isHidden = [&](Point tile) { return !style.guides.has(Guide::Illusions) && map.illusionAt(tile); };
    std::erase_if(plan.labels, [&](const Label& label) { return isHidden(label.tiles.origin()); });
    plan.bounds = grownToHold(plan.matrix, {}, corridors);
    Shapes& shapes = plan.shapes;
    if (style.margins) addMargins(plan, level, storey);
    for (const Corridor& corridor : corridors) {
        const Point middle = corridor.cell * kTilesPerCell + Point{1, 1};
        shapes.push_back(centred(middle.x, middle.y, kTilesPerCell, kTilesPerCell,
                                 style.corridorsByTag ? inkOfTag(corridor.tag) : kCorridorInk));
        if (map.illusionAt(middle)) addAnomalies(shapes, Grid<Anomaly>(Rect::at(corridor.cell), map.anomalyAt(middle)));
    }
    for (const Room& room : storey.rooms) {
        if (isHidden(room.tiles.bounds().origin())) continue;
        plan.bounds = plan.bounds.united(room.tiles.bounds());
        addTiles(shapes, heldTilesOf(room));
        addSkyOver(shapes, map, room);
    }
    for (const Stack& stack : storey.stacks) addStack(shapes, stack);
    addAnomalies(shapes, storey.anomalies);
    for (const Corridor& corridor : corridors) addCorridorWalls(shapes, map, corridor);
    addThinWalls(shapes, storey, {inkOf(Structure::Wall), inkOf(Structure::Door), inkOf(Structure::Window)});
    addSeams(plan, map, style.guides);
    addStoreyShapes(plan, map, inkOf(Structure::Wall));
    for (const ThinWall& wall : storey.walls)
        addEdge(shapes, wall.tile, wall.side, wall.railing ? kThinWall / 3 : kThinWall, inkOf(Structure::Wall));
    for (const Object& object : storey.objects)
        if (!isHidden(object.at.tile)) addFirstLapOf(shapes, level, object);
    addLatches(plan, map);
    addPatrols(plan, maps, map.storeyNumber(), patrols, style.guides);
    addGuides(plan, map, route, style.guides);
    for (const Marker& marker : storey.markers)
        if (isShown(marker, style.guides) && !isHidden(marker.at.tile)) addMarker(shapes, marker);
    return plan;
}

}  // namespace

void addCorridorWalls(Shapes& shapes, const TileMap& map, const Corridor& corridor, std::optional<Colour> ink) {
    const Rect tiles = tilesOf(corridor.cell);
    for (const Dir side : kDirs) {
        for (const Point tile : edgeOf(tiles, side))
            if (map[tile].walls.has(side)) addEdge(shapes, tile, side, kThinWall, ink.value_or(inkOf(Structure::Wall)));
        const Point corner = tiles.origin() + Point{1, 1} + diagonalAfter(side);
        if (corridor.pillars.has(cornerAfter(side)))
            shapes.push_back(centred(corner.x, corner.y, kPillar, kPillar, ink.value_or(inkOf(Structure::Pillar))));
    }
}

std::vector<Label> labelsOf(const TileMap& map) {
    const Level& level = map.level();
    const Storey& storey = map.storey();
    Mask covered(map.bounds());
    for (const Connector* connector : map.connectors()) covered.fill(connector->tiles, 1);
    for (const Seam& seam : storey.seams)
        if (isStairs(seam.kind)) covered.fill(boundsOf(seam), 1);
    for (const Object& object : storey.objects)
        if (const ObjectKind& kind = level.kindOf(object); !kind.overhead && kind.mount == Mount::Floor)
            covered.fill(level.tilesOf(object), 1);
    for (const Marker& marker : storey.markers)
        if (marker.kind != MarkerKind::Room && marker.kind != MarkerKind::Waypoint)
            covered.fill(Rect::at(marker.at.tile).grown(isLandmark(marker.kind) ? 1 : 0), 1);
    std::vector<Label> labels;
    labels.reserve(storey.rooms.size());
    for (const Room& room : storey.rooms)
        labels.push_back(
            {spaceForLabel(room, covered),
             room.role != RoomRole::Asked || room.id.starts_with(room.kind + '_') ? room.templateName : room.id});
    return labels;
}

std::vector<Plan> drawStoreys(const LevelMap& map, PlanStyle style) {
    const auto route = style.guides.has(Guide::Route) ? routeStretches(map.level()) : std::vector<Stretch>();
    const auto patrols = style.guides.has(Guide::Patrols) || style.guides.has(Guide::Noise) ? patrolPathsOf(map)
                                                                                            : std::vector<PatrolPath>();
    std::vector<Plan> plans;
    Rect bounds;
    const BelievedRoute believed =
        style.guides.has(Guide::Believed) ? believedRouteOf(LevelIndex(map.level())) : BelievedRoute();
    for (const TileMap& storey : map) {
        Plan& plan = plans.emplace_back(drawStorey(map, storey, style, route, patrols));
        addBelievedRoute(plan, believed, storey.storeyNumber());
        bounds = bounds.united(plan.bounds);
    }
    for (Plan& plan : plans) plan.bounds = bounds;
    return plans;
}

}  // namespace oddfloor
