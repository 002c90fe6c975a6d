#include "core/generate/methods/hallways/hallways.h"

#include <fmt/format.h>
#include <map>
#include <numeric>

#include "core/base/text.h"
#include "core/generate/layout/atria.h"
#include "core/generate/layout/connect.h"
#include "core/generate/layout/draft_rooms.h"
#include "core/generate/layout/entrance.h"
#include "core/generate/layout/shafts.h"
#include "core/generate/methods/hallways/doorways.h"
#include "core/rooms/box_room.h"
#include "core/rooms/checks/block_checks.h"

namespace oddfloor {
namespace {

/// Those that are dealt out over the rooms, in order of name.
std::vector<std::string> themesFor(const Project& project, const LevelRules& rules) {
    const HallwayRules& own = rules.hallways;
    std::vector<std::string> themes = own.themes;
    if (themes.empty()) {
        themes = keysOf(project.blocks);
        std::erase_if(themes,
                      [&](const std::string& theme) { return theme == own.startTheme || theme == own.endTheme; });
    }
    std::ranges::sort(themes);
    return themes.empty() ? std::vector<std::string>{"office"} : themes;
}

int widthOf(const LevelRules& rules) {
    return std::max(rules.hallways.width, rules.corridors.width);
}

using Doorways = std::vector<std::vector<Doorway>>;

/// The start opens to a hallway in the south. The end lies far from it, and has one door if any room has.
std::pair<size_t, size_t> drawEnds(const Cuts& cuts, const Doorways& doorways, std::span<const size_t> hosts,
                                   Random& random) {
    std::vector<size_t> rooms(cuts.rooms.size());
    std::iota(rooms.begin(), rooms.end(), 0);
    std::erase_if(rooms, [&](size_t room) { return std::ranges::count(hosts, room) > 0; });
    random.shuffle(rooms);
    const size_t start = std::ranges::min(rooms, {}, [&](size_t room) {
        return std::pair{doorways[room].front().beyond != Doorway::kToHallway, cuts.rooms[room].y};
    });
    return {start, std::ranges::max(rooms, {}, [&](size_t room) {
                return std::tuple{room != start, doorways[room].size() == 1,
                                  manhattan(cuts.rooms[room].middle(), cuts.rooms[start].middle())};
            })};
}

/// In metres. Preferring an end with one door can otherwise put the exit next to the start.
int leastRouteOf(const Cuts& cuts, size_t start) {
    constexpr int kShortWalk = 25;
    int farthest = 0;
    for (const Rect room : cuts.rooms)
        farthest = std::max(farthest, manhattan(room.middle(), cuts.rooms[start].middle()));
    return std::min(std::max(kShortWalk, farthest / 5), farthest * 2 / 3);
}

/// Names the rooms that have no id yet, and gives them their themes. Those are dealt from a pack, so that no seed lacks
/// one by chance.
void nameRooms(std::vector<Room>& rooms, const PreparedRules& prepared, std::map<std::string, int>& ordinals,
               Random& random) {
    std::vector<std::string> pack = themesFor(*prepared.project, *prepared.rules);
    for (size_t dealt = 0; Room & room : rooms) {
        if (!room.id.empty()) continue;
        if (room.theme.empty() && dealt % pack.size() == 0) random.shuffle(pack);
        if (room.theme.empty()) room.theme = pack[dealt++ % pack.size()];
        if (room.kind.empty()) room.kind = room.theme;
        while (room.id.empty() || prepared.rules->findPin(room.id)) room.id = roomId(room.kind, ++ordinals[room.kind]);
        room.templateName = room.theme;
        room.height = prepared.rules->wallHeight;
    }
}

bool hasWaysIn(const Doorways& doorways) {
    return doorways.size() >= 2 && std::ranges::none_of(doorways, [](const auto& own) { return own.empty(); });
}

}  // namespace

Problems checkHallways(const PreparedRules& prepared) {
    const LevelRules& rules = *prepared.rules;
    const HallwayRules& own = rules.hallways;
    const JsonPath path = levelPath(rules.name) / "hallways";
    Problems problems;
    if (own.roomSize.most < 2 * own.roomSize.least)
        problems.push_back(error(
            "room_size_range", {path / "room_size"},
            fmt::format("A floor of {} tiles is too long, and cannot be split into two of {} with a wall between them.",
                        own.roomSize.most + 1, own.roomSize.least),
            fmt::format("Raise the longest to {}, or lower the shortest.", 2 * own.roomSize.least)));
    const Size needed{2 * cellsForARoom(own) + widthOf(rules), cellsForARoom(own)};
    if (const auto [shorter, longer] = std::minmax(rules.size.width, rules.size.height);
        longer < needed.width || shorter < needed.height)
        problems.push_back(error(
            "too_little_room", {levelPath(rules.name) / "size"},
            fmt::format(
                "One hallway between two of the smallest rooms takes {} cells; at difficulty {} the outline is {}.",
                toText(needed), rules.difficulty, toText(rules.size)),
            "Raise size, or lower hallways.room_size."));
    for (const std::string& theme : themesFor(*prepared.project, rules)) {
        append(problems, checkFurnishing(prepared.project->furnishingOf(theme, own.blocks), theme, path / "blocks"));
        append(problems, checkBlocksOf(*prepared.project, theme));
    }
    for (const std::string& theme : {own.startTheme, own.endTheme})
        appendNew(problems, checkBlocksOf(*prepared.project, theme));
    return problems;
}

void addRooms(const Cuts& cuts, const Doorways& doorways, const std::vector<Room>& rooms, int storey,
              const PreparedRules& prepared, Draft& draft) {
    const LevelRules& rules = *prepared.rules;
    for (size_t i = 0; i < rooms.size(); ++i) {
        const Rect tiles = cuts.rooms[i];
        Drawing drawing{walledFloor(tiles.size())};
        for (const Dir side : kDirs)
            if (edgeOf(tilesOf(cuts.zones.bounds()), side).contains(edgeOf(tiles, side)) &&
                prepared.project->catalog.themes.at(rooms[i].theme).windows != Windows::None)
                cutWindows(drawing.tiles, side);
        std::vector<Door> doors;
        for (const auto& [door, beyond] : doorways[i]) {
            doors.emplace_back(door).to = beyond == Doorway::kToHallway ? "" : rooms[beyond].id;
            drawing.tiles.fill(door.tiles.moved(tiles.origin() * -1), Structure::Door);
        }
        const RoomForm& form = draft.forms.emplace_back(
            builtForm(std::move(drawing), prepared.project->furnishingOf(rooms[i].theme, rules.hallways.blocks),
                      rooms[i].id != draft.startRoom));
        addRoom(draft, storey, rooms[i], {{&form, Transform::Turn0, tiles.origin()}, std::move(doors)});
    }
}

/// For each shaft, a room that opens to a hallway. Two are left for the start and the end.
Result<std::vector<size_t>> hostsAmong(const Cuts& cuts, const Doorways& doorways, const PreparedRules& prepared) {
    std::vector<Rect> floors(cuts.rooms.size());
    for (size_t i = 0; i < floors.size() && floors.size() > prepared.shafts.size() + 1; ++i)
        if (doorways[i].front().beyond == Doorway::kToHallway) floors[i] = cuts.rooms[i].grown(-1);
    return chooseHosts(floors, prepared, tilesOf(cuts.zones.bounds()).middle());
}

/// Clears a hallway round each pinned room, on every storey. Returns the cell of hallway on the south edge that an
/// entrance opens into, if there is to be one.
Rect makeWay(Cuts& cuts, const PreparedRules& prepared) {
    for (const PinnedRoom& pinned : prepared.pins)
        clearForHallway(cuts, pinned.placement.box().grown(kHallwaysMethod.margin));
    if (prepared.rules->entrance == Entrance::Room) return {};

    const Rect edge = edgeOf(cuts.zones.bounds(), Dir::South);
    std::vector<Point> cells;
    for (const Point cell : edge) cells.push_back(cell);
    const Rect way = Rect::at(std::ranges::min(cells, {}, [&](Point cell) {
        return std::pair{cuts.zones[cell] == kClosedZone, manhattan(cell, edge.middle())};
    }));
    clearForHallway(cuts, way);
    return way;
}

// The storeys share their cuts, as walls stand on walls. Their doors and themes differ.
Result<void> layOutHallways(const PreparedRules& prepared, const Attempt& attempt, Draft& draft) {
    const LevelRules& rules = *prepared.rules;
    Random random(attempt.key / "cuts");
    HallwayRules cutting = rules.hallways;
    cutting.width = widthOf(rules);
    Cuts cuts = cutOutline(rules.size, cutting, random);
    const Rect wayIn = makeWay(cuts, prepared);
    for (DraftStorey& storey : draft.storeys) storey.zones = cuts.zones;
    showHallways(draft, attempt);

    const auto pinnedEnds = pinsOfKind(*prepared.project, rules, kEndKind);
    if (!pinnedEnds.empty()) draft.exitRoom = pinnedEnds.front()->id;
    std::vector<size_t> hosts;
    std::map<std::string, int> ordinals;
    for (int storey = 0; storey < rules.storeys.count; ++storey) {
        const Doorways doorways =
            openDoorways(cuts, rules.hallways.secondDoors, onStorey(attempt.key, storey) / "doorways");
        if (!hasWaysIn(doorways))
            return failure("too_little_room", {levelPath(rules.name) / "size"},
                           "The pinned rooms leave the others no space, or no way in.",
                           "Raise size, or drag a pinned room away.");
        keepCorridorsOff(continueAtria(storey, draft), draft.storeys[storey].zones);
        if (storey == 0) {
            auto chosen = hostsAmong(cuts, doorways, prepared);
            if (!chosen) return tl::unexpected(chosen.error());
            hosts = std::move(*chosen);
        }
        std::vector<Room> rooms(cuts.rooms.size());
        for (size_t i = 0; i < hosts.size(); ++i) rooms[hosts[i]] = shaftRoom(prepared.shafts[i], storey, rules);
        const auto [start, end] = drawEnds(cuts, doorways, hosts, random);
        if (storey == draft.startStorey) rooms[start] = {.kind = kStartKind, .theme = rules.hallways.startTheme};
        const bool holdsEnd = storey == draft.endStorey && pinnedEnds.empty();
        if (holdsEnd) rooms[end] = {.kind = kEndKind, .theme = rules.hallways.endTheme};
        nameRooms(rooms, prepared, ordinals, random);

        if (storey == draft.startStorey) draft.startRoom = rooms[start].id;
        if (holdsEnd) draft.exitRoom = rooms[end].id;
        if (holdsEnd && rules.storeys.count == 1) draft.leastRoute = leastRouteOf(cuts, start);
        addRooms(cuts, doorways, rooms, storey, prepared, draft);
    }
    return wayIn.empty() ? Result<void>() : addEntranceBelow(wayIn, prepared, attempt.key / "entrance", draft);
}

constinit const LayoutMethod kHallwaysMethod{
    .traits = {.takesSize = true, .takesEntrance = true, .takesPins = true, .hasCorridors = true},
    .outline = "cuts",
    .margin = 1,
    .check = checkHallways,
    .layOut = layOutHallways,
    .connect = openHallways};

}  // namespace oddfloor
