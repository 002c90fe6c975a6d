#include "core/plan/operator_plan.h"

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <map>

#include "core/base/text.h"
#include "core/level/extent.h"
#include "core/nav/patrols.h"
#include "core/plan/latch_shapes.h"
#include "core/plan/storey_shapes.h"
#include "core/plan/thin_wall_shapes.h"
#include "core/scene/positions.h"

namespace oddfloor {
namespace {

constexpr Colour kBlueprint = Colour::fromHex(0x0e2a4d);
constexpr Colour kFloor = Colour::fromHex(0x1b4577);
constexpr Colour kFurniture = Colour::fromHex(0x3a69a0);
constexpr Colour kChalk = Colour::fromHex(0xe6f1ff);
constexpr Colour kGlass = Colour::fromHex(0x6cc4f0);
constexpr Colour kDoorway = Colour::fromHex(0x7fa3cf);
constexpr Colour kTrap = Colour::fromHex(0xc2189b);
constexpr std::array<uint32_t, 6> kGuardInks{0xffc857, 0x7ee787, 0xff9bce, 0x6ce5e8, 0xff9455, 0xc9a7ff};

Colour inkOfGuard(size_t ordinal) {
    return Colour::fromHex(kGuardInks.at(ordinal % kGuardInks.size()));
}

Shape area(Rect tiles, Colour colour, double inset = 0) {
    return {Shape::Form::Box,        tiles.x + inset,          tiles.y + inset,
            tiles.width - 2 * inset, tiles.height - 2 * inset, colour};
}

/// A to Z, then AA.
std::string lettersOf(int column) {
    std::string letters;
    for (++column; column > 0; column = (column - 1) / 26)
        letters.insert(0, 1, static_cast<char>('A' + (column - 1) % 26));
    return letters;
}

void addReferenceGrid(Plan& plan) {
    constexpr int kSide = 8;
    const Rect all = plan.bounds;
    for (int x = all.x; x < all.endX(); x += kSide) {
        plan.shapes.push_back(line({x, all.y - 2, 0}, {x, all.endY(), 0}, 0.06, kChalk, 0.35));
        plan.labels.push_back({{x, all.y - 2, kSide, 1}, lettersOf((x - all.x) / kSide)});
    }
    for (int y = all.y; y < all.endY(); y += kSide) {
        plan.shapes.push_back(line({all.x - 2, y, 0}, {all.endX(), y, 0}, 0.06, kChalk, 0.35));
        plan.labels.push_back(
            {{all.x - 2, std::min(y + kSide / 2, all.endY() - 1), 2, 1}, std::to_string((y - all.y) / kSide + 1)});
    }
    plan.bounds = all.united(Rect::at(all.origin() - Point{2, 2}));
}

void addBuilding(Plan& plan, const TileMap& map) {
    const Level& level = map.level();
    const Storey& storey = map.storey();
    const std::vector<Corridor> corridors = corridorsOutsideIllusions(level, map.storeyNumber());
    for (const Corridor& corridor : corridors) plan.shapes.push_back(area(tilesOf(corridor.cell), kFloor));
    constexpr std::array kInks{kBlueprint, kFloor, kChalk, kDoorway, kChalk, kGlass};
    for (const Room& room : storey.rooms) {
        for (const Point tile : room.tiles.bounds())
            if (room.holds(tile))
                plan.shapes.push_back(area(Rect::at(tile), kInks.at(static_cast<size_t>(room.tiles[tile]))));
    }
    for (const Corridor& corridor : corridors) addCorridorWalls(plan.shapes, map, corridor, kChalk);
    addThinWalls(plan.shapes, storey, {kChalk, kDoorway, kGlass});
    for (const Object& object : storey.objects)
        if (level.kindOf(object).solid) plan.shapes.push_back(area(level.tilesOf(object), kFurniture, 0.1));
    plan.legend = {{"door", Shape::Form::Box, kDoorway},
                   {"window", Shape::Form::Box, kGlass},
                   {"cover", Shape::Form::Box, kFurniture}};
}

void addBadge(Plan& plan, Point tile, Colour ring, std::string text) {
    plan.shapes.push_back({Shape::Form::Disc, tile.x - 0.2, tile.y - 0.2, 1.4, 1.4, ring});
    plan.shapes.push_back({Shape::Form::Disc, tile.x - 0.05, tile.y - 0.05, 1.1, 1.1, kBlueprint});
    plan.labels.push_back({Rect::at(tile), std::move(text)});
}

/// Each in a colour and a lane of its own, with arrows that show which way the guard goes round.
void addRounds(Plan& plan, const LevelMap& map, int storey, std::span<const PatrolPath> patrols) {
    for (size_t i = 0; i < patrols.size(); ++i) {
        if (std::ranges::count(patrols[i].path, storey, &Location::storey) == 0) continue;
        const Colour ink = inkOfGuard(i);
        const double aside = 0.14 * (static_cast<double>(i % 5) - 2);
        const glm::dvec3 lane(aside, aside, 0);
        for (const Stretch& stretch : stretchesOf(map, patrols[i].path)) {
            if (stretch.storey != storey || stretch.illusory) continue;
            plan.shapes.push_back(line(stretch.from + lane, stretch.to + lane, 0.1, ink));
            const glm::dvec3 way = stretch.to - stretch.from;
            if (glm::length(way) < 4) continue;
            const glm::dvec3 at = stretch.from + way * 0.35 + lane;
            plan.shapes.push_back({Shape::Form::Arrow, at.x - 0.25, at.y - 0.25, 0.5, 0.5, ink, 1,
                                   headingOf({static_cast<int>(way.x), static_cast<int>(way.y)})});
        }
        if (i < kGuardInks.size() || patrols.size() <= 2 * kGuardInks.size())
            plan.legend.push_back({fmt::format("patrol of G{}", i + 1), Shape::Form::Line, ink});
    }
}

/// So that no line runs through a name.
void addLabelBacks(Plan& plan, size_t rooms) {
    for (const Label& label : std::span(plan.labels).first(rooms)) {
        const double width = std::min(1.0 * label.tiles.width, 0.45 * characterCount(label.text) + 0.3);
        plan.shapes.push_back({Shape::Form::Box, label.tiles.x + (label.tiles.width - width) / 2, label.tiles.y + 0.1,
                               width, 0.85, kFloor, 0.85});
    }
}

void addTrap(Plan& plan, const Storey& storey, const Marker& trap) {
    Shapes shapes;
    addMarker(shapes, trap);
    Shape& shape = plan.shapes.emplace_back(shapes.front());
    if (shape.form == Shape::Form::Arrow)
        shape = {shape.form, shape.x - 0.5, shape.y - 0.5, 1.8, 1.8, {}, 1, shape.facing};
    for (const Door& door : storey.doors)
        if (shape.form == Shape::Form::Box && door.tiles.contains(trap.at.tile)) shape = area(door.passage(), {});
    shape.colour = kTrap;
    const LegendEntry entry{spaced(trap.text(kTypeProperty)), shape.form, kTrap};
    if (std::ranges::count(plan.legend, entry.name, &LegendEntry::name) == 0) plan.legend.push_back(entry);
    const Point tile = trap.at.tile;
    plan.shapes.push_back({Shape::Form::Disc, 1.0 * tile.x, 1.0 * tile.y, 1, 1, kTrap});
    plan.labels.push_back({Rect::at(tile), trap.id.substr(trap.id.rfind('_') + 1)});
}

void addMarkers(Plan& plan, const Storey& storey, std::span<const PatrolPath> patrols) {
    std::map<std::string, LegendEntry> entries;
    for (const Marker& marker : storey.markers) {
        if (marker.kind == MarkerKind::Room || marker.kind == MarkerKind::Waypoint ||
            marker.kind == MarkerKind::TrapSpot)
            continue;
        const auto patrol =
            std::ranges::find(patrols, marker.id, [](const PatrolPath& one) { return one.patrol->guard; });
        if (marker.kind == MarkerKind::Trap) {
            addTrap(plan, storey, marker);
        } else if (patrol != patrols.end()) {
            const auto i = static_cast<size_t>(patrol - patrols.begin());
            addBadge(plan, marker.at.tile, inkOfGuard(i), fmt::format("G{}", i + 1));
        } else {
            const size_t first = plan.shapes.size();
            addMarker(plan.shapes, marker);
            const std::string name =
                (opensLocks(marker.kind) ? spaced(lockOpenedBy(marker)) + ' ' : "") + spaced(nameOf(marker.kind));
            entries.emplace(name, LegendEntry{name, plan.shapes[first].form, inkOf(marker)});
        }
    }
    for (const auto& [name, entry] : entries) plan.legend.push_back(entry);
}

}  // namespace

Plan drawOperatorPlan(const Level& level) {
    const LevelMap maps(level);
    const std::vector<PatrolPath> patrols = patrolPathsOf(maps);
    // One grid for all storeys, so that a square names the same place on each.
    Rect bounds;
    for (int number = 0; number < level.storeyCount(); ++number)
        bounds = grownToHold(bounds, level.storeys[number].rooms, corridorsOutsideIllusions(level, number));

    std::vector<Plan> plans;
    for (const TileMap& map : maps) {
        const Storey& storey = map.storey();
        Plan& plan = plans.emplace_back(Plan{
            .bounds = bounds, .labels = labelsOf(map), .paper = kBlueprint, .ground = kBlueprint, .writing = kChalk});
        for (size_t i = 0; i < storey.rooms.size(); ++i) plan.labels[i].text = spaced(storey.rooms[i].id);
        addBuilding(plan, map);
        addStoreyShapes(plan, map, kChalk);
        addReferenceGrid(plan);
        addLatches(plan, map);
        addRounds(plan, maps, map.storeyNumber(), patrols);
        addLabelBacks(plan, storey.rooms.size());
        addMarkers(plan, storey, patrols);
    }
    return sideBySide(std::move(plans));
}

}  // namespace oddfloor
