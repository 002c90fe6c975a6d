#include <fmt/format.h>

#include "core/level/decks.h"
#include "core/validate/level_checks.h"

namespace oddfloor {
namespace {

template <class Item>
void checkIds(const Level& level, const std::vector<Item>& items, Problems& problems) {
    std::vector<std::string_view> ids(items.size());
    std::ranges::transform(items, ids.begin(), &Item::id);
    std::ranges::sort(ids);
    if (const auto twice = std::ranges::adjacent_find(ids); twice != ids.end())
        problems.push_back(
            error("id_twice", {levelPath(level.name)}, fmt::format("The id {} is used twice.", *twice), "Rename one."));
}

void checkThemes(const Level& level, Problems& problems) {
    const auto check = [&](const std::string& theme, Point tile) {
        if (!level.catalog.themes.contains(theme))
            problems.push_back(error("unknown_name", placeOf(level, tile),
                                     fmt::format("The level has no theme \"{}\".", theme), "Choose one that it has."));
    };
    for (const Room& room : level.rooms) check(room.theme, room.tiles.bounds().origin());
    if (!level.corridors.empty()) check(level.corridorTheme, tilesOf(level.corridors.front().cell).origin());
}

void checkStacks(const TileMap& map, Problems& problems) {
    const auto collide = [](const Surface& lower, const Surface& upper) { return lower.ceiling >= upper.floor; };
    const auto isHollow = [](const Surface& one) { return one.rise >= 0 && one.floor + one.rise < one.ceiling; };
    for (const Stack& stack : map.level().stacks)
        if (!std::ranges::equal(map.surfacesAt(stack.tile), stack.surfaces) ||
            !std::ranges::all_of(stack.surfaces, isHollow) ||
            std::ranges::adjacent_find(stack.surfaces, collide) != stack.surfaces.end())
            problems.push_back(error("bad_surfaces", placeOf(map.level(), stack.tile),
                                     "These surfaces cannot be built.",
                                     "Put up to 8 on a floor tile, lowest first, each above the ceiling of the last."));
}

void checkObjectsStand(const TileMap& map, Problems& problems) {
    const Level& level = map.level();
    for (const Object& object : level.objects) {
        if (!level.catalog.objects.contains(object.kind)) {
            problems.push_back(error("unknown_name", placeOf(level, object.at.tile),
                                     fmt::format("The level has no kind of object \"{}\".", object.kind),
                                     "Remove the object."));
            continue;
        }
        if (const Room* room = map.roomAt(object.at.tile);
            room && isDeckRole(level.kindOf(object).role) && room->height < kLowestRoomWithDeck)
            appendNew(problems, {error("too_low_for_catwalk", placeOf(level, room->tiles.bounds().middle()),
                                       fmt::format("Room {} is {} m high, and a catwalk or its stairs need {} m.",
                                                   room->id, metres(room->height), metres(kLowestRoomWithDeck)),
                                       fmt::format("Raise the height of {}.", room->templateName))});
        for (const Point tile : level.tilesOf(object))
            if (!map.exists({tile, object.at.layer}))
                problems.push_back(error("off_floor", placeOf(level, tile),
                                         fmt::format("{} does not stand on floor.", object.id), "Move it."));
    }
}

void checkPatrols(const Level& level, Problems& problems) {
    if (level.patrols.empty()) return;
    std::map<std::string_view, MarkerKind> kinds;
    for (const Marker& marker : level.markers) kinds.emplace(marker.id, marker.kind);
    const auto expect = [&](const std::string& id, MarkerKind kind) {
        if (!kinds.contains(id) || kinds.at(id) != kind)
            problems.push_back(error("bad_patrol", {levelPath(level.name)},
                                     fmt::format("A patrol names the {} {}, and there is none.", nameOf(kind), id),
                                     "Take it out of the patrol."));
    };
    for (const Patrol& patrol : level.patrols) {
        expect(patrol.guard, MarkerKind::Enemy);
        for (const std::string& waypoint : patrol.waypoints) expect(waypoint, MarkerKind::Waypoint);
    }
}

void checkMarkers(const TileMap& map, Problems& problems) {
    const Level& level = map.level();
    std::vector<int> roomMarkers(level.rooms.size());
    for (const Marker& marker : level.markers) {
        if (!map.isFree(marker.at) || isObstacleRole(map.roleAt(marker.at)))
            problems.push_back(error("off_floor", placeOf(level, marker.at.tile),
                                     fmt::format("{} is not on free floor.", marker.id), "Move it."));
        if (marker.kind == MarkerKind::Room && map.roomAt(marker.at.tile)) ++roomMarkers[map[marker.at.tile].space];
    }
    for (size_t i = 0; i < level.rooms.size(); ++i)
        if (roomMarkers[i] != 1)
            problems.push_back(error("room_markers", placeOf(level, level.rooms[i].tiles.bounds().origin()),
                                     fmt::format("Room {} has {} room markers.", level.rooms[i].id, roomMarkers[i]),
                                     "Give it exactly one."));
    if (std::ranges::count(level.markers, MarkerKind::Start, &Marker::kind) != 1)
        problems.push_back(error("not_one_start", {levelPath(level.name)}, "The level does not have exactly one start.",
                                 "Give it one."));
    if (std::ranges::count(level.markers, MarkerKind::Exit, &Marker::kind) == 0)
        problems.push_back(error("no_exit", {levelPath(level.name)}, "The level has no exit.", "Give it one."));
}

}  // namespace

Problems checkContents(const TileMap& map) {
    const Level& level = map.level();
    Problems problems;
    checkIds(level, level.rooms, problems);
    checkIds(level, level.objects, problems);
    checkIds(level, level.markers, problems);
    checkIds(level, level.seams, problems);
    checkThemes(level, problems);
    checkStacks(map, problems);
    checkObjectsStand(map, problems);
    checkMarkers(map, problems);
    checkPatrols(level, problems);
    return problems;
}

}  // namespace oddfloor
