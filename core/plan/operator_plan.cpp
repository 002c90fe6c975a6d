#include "core/plan/operator_plan.h"

#include <map>

#include "core/base/text.h"
#include "core/level/patrols.h"
#include "core/scene/piece_sink.h"

namespace oddfloor {
namespace {

constexpr Colour kBlueprint = Colour::fromHex(0x0e2a4d);
constexpr Colour kFloor = Colour::fromHex(0x1b4577);
constexpr Colour kFurniture = Colour::fromHex(0x3a69a0);
constexpr Colour kChalk = Colour::fromHex(0xe6f1ff);
constexpr Colour kGlass = Colour::fromHex(0x6cc4f0);
constexpr Colour kDoorway = Colour::fromHex(0x7fa3cf);
constexpr Colour kPatrol = Colour::fromHex(0xffc857);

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
    std::vector<Corridor> corridors = level.corridors;
    std::erase_if(corridors, [&](const Corridor& one) { return level.illusionAt(tilesOf(one.cell).origin()); });
    for (const Corridor& corridor : corridors) {
        plan.shapes.push_back(area(tilesOf(corridor.cell), kFloor));
        plan.bounds = plan.bounds.united(tilesOf(corridor.cell));
    }
    constexpr std::array kInks{kBlueprint, kFloor, kChalk, kDoorway, kChalk, kGlass};
    for (const Room& room : level.rooms) {
        plan.bounds = plan.bounds.united(room.tiles.bounds());
        for (const Point tile : room.tiles.bounds())
            if (room.tiles[tile] != Structure::Outside)
                plan.shapes.push_back(area(Rect::at(tile), kInks.at(static_cast<size_t>(room.tiles[tile]))));
    }
    for (const Corridor& corridor : corridors) addCorridorWalls(plan.shapes, map, corridor, kChalk);
    for (const Object& object : level.objects)
        if (level.kindOf(object).solid) plan.shapes.push_back(area(level.tilesOf(object), kFurniture, 0.1));
    plan.legend = {{"door", Shape::Form::Box, kDoorway},
                   {"window", Shape::Form::Box, kGlass},
                   {"cover", Shape::Form::Box, kFurniture}};
}

void addMarkers(Plan& plan, const Level& level) {
    std::map<std::string, LegendEntry> entries;
    for (const Marker& marker : level.markers) {
        if (marker.kind == MarkerKind::Room || marker.kind == MarkerKind::Waypoint ||
            marker.kind == MarkerKind::TrapSpot)
            continue;
        const size_t first = plan.shapes.size();
        addMarker(plan.shapes, marker);
        const bool isTrap = marker.kind == MarkerKind::Trap;
        const std::string name = spaced(isTrap ? marker.text(kTypeProperty) : nameOf(marker.kind));
        entries.emplace(name, LegendEntry{name, plan.shapes[first].form, inkOf(marker)});
        if (isTrap)
            plan.labels.push_back(
                {{marker.at.tile.x - 1, marker.at.tile.y, 3, 1}, marker.id.substr(marker.id.rfind('_') + 1)});
    }
    for (const auto& [name, entry] : entries) plan.legend.push_back(entry);
}

}  // namespace

Plan drawOperatorPlan(const Level& level) {
    const TileMap map(level);
    Plan plan{.labels = labelsOf(level), .paper = kBlueprint, .ground = kBlueprint, .writing = kChalk};
    for (size_t i = 0; i < level.rooms.size(); ++i) plan.labels[i].text = spaced(level.rooms[i].id);
    addBuilding(plan, map);
    addReferenceGrid(plan);
    addLocks(plan, level);
    for (const Beat& beat : beatsOf(map))
        for (const Stretch& stretch : stretchesOf(map, beat.path))
            if (!stretch.illusory) plan.shapes.push_back(line(stretch.from, stretch.to, 0.12, kPatrol));
    if (!level.patrols.empty()) plan.legend.push_back({"patrol", Shape::Form::Line, kPatrol});
    addMarkers(plan, level);
    return plan;
}

}  // namespace oddfloor
