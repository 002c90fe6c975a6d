#include "core/generate/layout/shafts.h"

#include <fmt/format.h>
#include <map>

#include "core/base/text.h"
#include "core/generate/layout/draft_rooms.h"
#include "core/level/connectors.h"
#include "core/level/storeys.h"
#include "core/rooms/box_room.h"

namespace oddfloor {
namespace {

/// In tiles.
constexpr int kWideFlight = 2;
constexpr int kLanding = 2;

const std::string kStairwellKind = "stairwell";
const std::string kLiftKind = "lift";

const std::string& kindOfRoom(ConnectorKind kind) {
    return kind == ConnectorKind::Stairs ? kStairwellKind : kLiftKind;
}

Size sizeOf(ConnectorKind kind, int corridorHeight, int flightWidth) {
    return kind == ConnectorKind::Lift ? kLiftCar : stairsSizeFor(storeyHeightFor(corridorHeight), flightWidth);
}

bool holds(Size floor, Size wanted) {
    return std::min(floor.width, floor.height) >= std::min(wanted.width, wanted.height) &&
           std::max(floor.width, floor.height) >= std::max(wanted.width, wanted.height);
}

/// The floor of a shaft's rooms, and what must stay in reach on it.
class ShaftFloor {
public:
    ShaftFloor(const Grid<Structure>& tiles, std::vector<Point> behindDoors)
        : tiles_(tiles), behindDoors_(std::move(behindDoors)) {}

    /// Against as many walls as it can be, and facing the doors.
    std::optional<Connector> placeFor(Size size) const {
        std::vector<Connector> places;
        for (const Dir facing : kDirs)
            for (const Point corner : tiles_.bounds())
                if (const Connector place{
                        .tiles = Rect::at(corner, runsNorthSouth(facing) ? size : Size{size.height, size.width}),
                        .facing = facing};
                    allOf(place.tiles.united(apronOf(place)), [&](Point tile) { return isFloor(tile); }))
                    places.push_back(place);
        std::ranges::stable_sort(places, {}, [&](const Connector& place) {
            return std::pair{openSidesOf(place), walkTo(place)};
        });
        const auto place = std::ranges::find_if(places, [&](const Connector& one) { return leavesAWay(one); });
        return place == places.end() ? std::nullopt : std::optional(*place);
    }

private:
    bool isFloor(Point tile) const { return tiles_.valueOr(tile) == Structure::Floor; }

    int64_t openSidesOf(const Connector& place) const {
        return std::ranges::count_if(kDirs,
                                     [&](Dir side) { return isFloor(edgeOf(place.tiles, side).middle() + side); });
    }

    int walkTo(const Connector& place) const {
        int walk = 0;
        for (const Point tile : behindDoors_) walk += manhattan(tile, apronOf(place).middle());
        return walk;
    }

    bool leavesAWay(const Connector& place) const {
        Mask reached(tiles_.bounds());
        flood(reached, apronOf(place).origin(),
              [&](Point tile) { return isFloor(tile) && !place.tiles.contains(tile); });
        return std::ranges::all_of(behindDoors_, [&](Point tile) { return reached.valueOr(tile) != 0; });
    }

    const Grid<Structure>& tiles_;
    std::vector<Point> behindDoors_;
};

/// By storey, the index of its room.
using ShaftRooms = std::vector<std::pair<int, size_t>>;

Result<void> stand(Draft& draft, const ShaftRooms& rooms) {
    Level& level = draft.level;
    const Room& lowest = level.storeys[rooms.front().first].rooms[rooms.front().second];
    std::set<Point> behindDoors;
    for (const auto& [storey, room] : rooms)
        for (const Door& door : draft.storeys[storey].draftRooms[room].doors)
            for (const Point tile : door.inside()) behindDoors.insert(tile);

    const ConnectorKind kind = lowest.kind == kLiftKind ? ConnectorKind::Lift : ConnectorKind::Stairs;
    const ShaftFloor floor(lowest.tiles, {behindDoors.begin(), behindDoors.end()});
    std::optional<Connector> place;
    for (int width = kWideFlight; width > 0 && !place; --width)
        place = floor.placeFor(sizeOf(kind, level.corridorHeight, width));
    if (!place)
        return failure("no_room_for_shaft",
                       {.path = levelPath(level.name) / "storeys", .cell = cellOf(lowest.tiles.bounds().middle())},
                       fmt::format("This room is too small for {} and a way to its doors.", lowest.templateName),
                       "Make the rooms larger, or lower wall_height.");

    place->shaft = lowest.templateName;
    place->kind = kind;
    for (const auto& [storey, room] : rooms) {
        keepClear(draft, storey, room, place->tiles);
        place->from = storey;
        if (storey < rooms.back().first) level.connectors.push_back(*place);
    }
    return {};
}

}  // namespace

Shaft shaftOf(ConnectorKind kind, int ordinal) {
    return {roomId(kindOfRoom(kind), ordinal), kind};
}

std::vector<Shaft> shaftsFor(const LevelRules& rules) {
    if (rules.storeys.count == 1 || rules.traits.takesGraph) return {};
    std::vector<Shaft> shafts;
    for (const auto& [kind, count] :
         {std::pair{ConnectorKind::Stairs, rules.storeys.stairwells}, {ConnectorKind::Lift, rules.storeys.lifts}})
        for (int ordinal = 1; ordinal <= count; ++ordinal) shafts.push_back(shaftOf(kind, ordinal));
    return shafts;
}

Size snugFloorFor(ConnectorKind kind, const LevelRules& rules) {
    const Size size = sizeOf(kind, rules.wallHeight, kWideFlight);
    return {size.width, size.height + kLanding};
}

Size looseFloorFor(ConnectorKind kind, const LevelRules& rules, bool isNarrow) {
    return Rect::at({}, sizeOf(kind, rules.wallHeight, isNarrow ? 1 : kWideFlight)).grown(1).size();
}

OwnTemplate shaftTemplate(const Shaft& shaft, Size floor, DirSet doors, const LevelRules& rules,
                          const Catalog& catalog) {
    Grid<Structure> tiles = walledFloor(Rect::at({}, floor).grown(1).size());
    for (const Dir side : kDirs)
        if (doors.has(side)) tiles.fill(doorwayIn(edgeOf(tiles.bounds(), side)), Structure::Door);
    const auto room = std::make_shared<const RoomTemplate>(
        RoomTemplate{.name = shaft.id,
                     .kind = kindOfRoom(shaft.kind),
                     .weight = 1,
                     .theme = rules.corridors.theme,
                     .turns = {Transform::Turn0, Transform::Turn90, Transform::Turn180, Transform::Turn270},
                     .drawing = {std::move(tiles)},
                     .role = RoomRole::Shaft});
    const auto forms = std::make_shared<const std::vector<RoomForm>>(formsOf(*room, catalog));
    std::vector<CellPlacement> placements = allowedPlacements(*room, *forms);
    std::erase_if(placements, [](const CellPlacement& placement) { return placement.alignment->mostDoors == 0; });
    return {room, {.room = room.get(), .forms = forms, .placements = std::move(placements), .mostDoors = 1}};
}

Room shaftRoom(const Shaft& shaft, int storey, const LevelRules& rules) {
    return {.id = fmt::format("{}_s{}", shaft.id, storey),
            .kind = kindOfRoom(shaft.kind),
            .templateName = shaft.id,
            .theme = rules.corridors.theme,
            .height = rules.wallHeight,
            .role = RoomRole::Shaft};
}

Result<std::vector<size_t>> chooseHosts(std::span<const Rect> floors, const PreparedRules& prepared, Point first) {
    const LevelRules& rules = *prepared.rules;
    std::vector<size_t> hosts;
    for (const Shaft& shaft : prepared.shafts) {
        const auto merit = [&](size_t room) {
            int apart = hosts.empty() ? -manhattan(floors[room].middle(), first) : INT_MAX;
            for (const size_t host : hosts)
                apart = std::min(apart, manhattan(floors[room].middle(), floors[host].middle()));
            // Tiles that the shaft does not need count against a room as much as metres of distance count for it.
            return std::pair{holds(floors[room].size(), looseFloorFor(shaft.kind, rules)),
                             apart - floors[room].size().area()};
        };
        const Size least = looseFloorFor(shaft.kind, rules, true);
        std::vector<size_t> rooms;
        for (size_t room = 0; room < floors.size(); ++room)
            if (holds(floors[room].size(), least) && std::ranges::count(hosts, room) == 0) rooms.push_back(room);
        if (rooms.empty())
            return failure(
                "no_room_for_shaft",
                {levelPath(rules.name) / "storeys" / (shaft.kind == ConnectorKind::Lift ? "lifts" : "stairwells")},
                fmt::format("No room is left for {}, which takes one with {} tiles of floor.", shaft.id, toText(least)),
                "Ask for fewer stairwells and lifts, or make the level or its rooms larger.");
        hosts.push_back(std::ranges::max(rooms, {}, merit));
    }
    return hosts;
}

Result<void> standShafts(Draft& draft) {
    if (draft.level.storeyCount() == 1) return {};
    std::map<std::string_view, ShaftRooms> shafts;
    for (const auto& room : everyOf(draft.level, &Storey::rooms))
        if (room->role == RoomRole::Shaft)
            shafts[room->templateName].emplace_back(room.storey,
                                                    room.item - draft.level.storeys[room.storey].rooms.data());
    for (const auto& [id, rooms] : shafts)
        if (Result<void> stood = stand(draft, rooms); !stood) return stood;
    return {};
}

void keepClear(Draft& draft, int storey, size_t room, Rect hole) {
    Grid<Structure> tiles = draft.level.storeys[storey].rooms[room].tiles;
    tiles.fill(hole, Structure::Wall);
    draft.storeys[storey].draftRooms[room].placement = {
        &draft.forms.emplace_back(builtForm({std::move(tiles)}, {}, false))};
}

}  // namespace oddfloor
