#include <fmt/format.h>

#include "core/level/decks.h"
#include "core/level/seams.h"
#include "core/validate/level_checks.h"

namespace oddfloor {
namespace {

void checkThemes(const TileMap& map, Problems& problems) {
    const Level& level = map.level();
    const auto check = [&](const std::string& theme, Point tile) {
        if (!level.catalog.themes.contains(theme))
            problems.push_back(error("unknown_name", placeOf(map, tile),
                                     fmt::format("The level has no theme \"{}\".", theme), "Choose one that it has."));
    };
    for (const Room& room : map.storey().rooms) check(room.theme, room.tiles.bounds().origin());
    for (const Seam& seam : map.storey().seams)
        if (!seam.theme.empty()) check(seam.theme, siteOf(seam).origin());
    if (!map.storey().corridors.empty())
        check(level.corridorTheme, tilesOf(map.storey().corridors.front().cell).origin());
}

void checkStacks(const TileMap& map, Problems& problems) {
    const auto collide = [](const Surface& lower, const Surface& upper) { return lower.ceiling >= upper.floor; };
    const auto isHollow = [](const Surface& one) { return one.rise >= 0 && one.floor + one.rise < one.ceiling; };
    for (const Stack& stack : map.storey().stacks)
        if (!std::ranges::equal(map.surfacesAt(stack.tile), stack.surfaces) ||
            !std::ranges::all_of(stack.surfaces, isHollow) ||
            std::ranges::adjacent_find(stack.surfaces, collide) != stack.surfaces.end())
            problems.push_back(error("bad_surfaces", placeOf(map, stack.tile), "These surfaces cannot be built.",
                                     "Put up to 8 on a floor tile, lowest first, each above the ceiling of the last."));
}

void checkObjectsStand(const TileMap& map, Problems& problems) {
    const Level& level = map.level();
    for (const Object& object : map.storey().objects) {
        if (!level.catalog.objects.contains(object.kind)) {
            problems.push_back(error("unknown_name", placeOf(map, object.at.tile),
                                     fmt::format("The level has no kind of object \"{}\".", object.kind),
                                     "Remove the object."));
            continue;
        }
        if (const Room* room = map.roomAt(object.at.tile);
            room && isDeckRole(level.kindOf(object).role) && room->height < kLowestRoomWithDeck)
            appendNew(problems, {error("too_low_for_catwalk", placeOf(map, room->tiles.bounds().middle()),
                                       fmt::format("Room {} is {} m high, and a catwalk or its stairs need {} m.",
                                                   room->id, metres(room->height), metres(kLowestRoomWithDeck)),
                                       fmt::format("Raise the height of {}.", room->templateName))});
        for (const Point tile : level.tilesOf(object))
            if (!map.exists({tile, object.at.layer}))
                problems.push_back(error("off_floor", placeOf(map, tile),
                                         fmt::format("{} does not stand on floor.", object.id), "Move it."));
    }
}

void checkMarkers(const TileMap& map, Problems& problems) {
    std::vector<int> roomMarkers(map.storey().rooms.size());
    for (const Marker& marker : map.storey().markers) {
        if (!map.isFree(marker.at) || isObstacleRole(map.roleAt(marker.at)))
            problems.push_back(error("off_floor", placeOf(map, marker.at.tile),
                                     fmt::format("{} is not on free floor.", marker.id), "Move it."));
        if (marker.kind == MarkerKind::Room && map.roomAt(marker.at.tile)) ++roomMarkers[map[marker.at.tile].space];
    }
    for (size_t i = 0; i < map.storey().rooms.size(); ++i)
        if (roomMarkers[i] != 1)
            problems.push_back(
                error("room_markers", placeOf(map, map.storey().rooms[i].tiles.bounds().origin()),
                      fmt::format("Room {} has {} room markers.", map.storey().rooms[i].id, roomMarkers[i]),
                      "Give it exactly one."));
}

}  // namespace

Problems checkContents(const TileMap& map) {
    Problems problems;
    checkThemes(map, problems);
    checkStacks(map, problems);
    checkObjectsStand(map, problems);
    checkMarkers(map, problems);
    return problems;
}

}  // namespace oddfloor
