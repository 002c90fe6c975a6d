#include "core/generate/methods/building/rooms_of_bays.h"

#include <fmt/format.h>
#include <map>

#include "core/generate/layout/atria.h"
#include "core/generate/layout/draft_rooms.h"
#include "core/generate/layout/shafts.h"
#include "core/generate/methods/building/circulation.h"
#include "core/generate/methods/building/run.h"
#include "core/level/storeys.h"
#include "core/rooms/box_room.h"

namespace oddfloor {
namespace {

/// Empty if the floor has a notch that is too narrow for a wall on both sides.
std::optional<Grid<Structure>> walledRound(std::span<const Point> floor) {
    Grid<Structure> tiles(rectAround(floor).grown(1));
    for (const Point tile : floor) tiles.fill(Rect::at(tile).grown(1), Structure::Wall);
    for (const Point tile : floor) tiles[tile] = Structure::Floor;
    if (!allOf(tiles.bounds(), [&](Point tile) { return tiles[tile] != Structure::Wall || isOuterWall(tiles, tile); }))
        return {};
    return tiles;
}

class StoreyBuilder {
public:
    StoreyBuilder(const Frame& frame, int storey, const PreparedRules& prepared, StreamKey key, Draft& draft)
        : frame_(frame),
          storey_(storey),
          prepared_(prepared),
          rules_(*prepared.rules),
          key_(key),
          draft_(draft),
          atria_(atriaUnder(draft, storey)),
          owners_(frame.outline.tiles.bounds(), kNobody) {
        owners_.fill(storey == 0 ? frame.passage : Rect{}, kKeptClear);
    }

    void addShafts() {
        for (size_t i = 0; i < frame_.shafts.size(); ++i)
            addBare(shaftRoom(prepared_.shafts[i], storey_, rules_), frame_.shafts[i],
                    doorOfShaft(frame_.shafts[i], prepared_.shafts[i].kind, frame_, rules_));
    }

    Result<void> addTenant(const Bay& bay) {
        const Tenant& tenant = *bay.tenant;
        Placement placement = bay.stance->placement;
        placement.at = placement.at + bay.origin();
        const std::vector<Door> doors = doorsToCorridor(*bay.stance, bay.row, bay.offset, frame_);
        if (doors.empty())
            return failure("no_front_door", {templatePath(tenant.room->name)},
                           fmt::format("No door slot of {} meets the corridor at the end of its row.", tenant.id),
                           "Paint a slot nearer the middle of that wall.");

        Door door = Random(key_ / "door" / tenant.id).pick(doors);
        if (const auto pinned =
                std::ranges::find(prepared_.pins, tenant.id, [](const PinnedRoom& one) { return one.pin->id; });
            pinned != prepared_.pins.end()) {
            placement.form = pinned->form.get();
            for (const Door& own : doors)
                if (std::ranges::count(pinned->pin->doors, placement.toDrawing(own).tiles.origin()) > 0) door = own;
        }
        Room room = roomFrom(tenant.id, *tenant.room, rules_);
        room.thin = true;
        addRoom(draft_, storey_, std::move(room), {placement, {door}, true});
        claim(bay.row.tiles);
        if (tenant.room->kind == kStartKind) draft_.startRoom = tenant.id;
        return {};
    }

    /// A gallery, a spare room, or nothing where the room below keeps its height.
    void addBare(const Row& row) {
        const auto atrium = std::ranges::find_if(atria_, [&](const Atrium& one) {
            return row.tiles.contains(draft_.level.storeys[one.storey].rooms[one.room].bounds());
        });
        const int width = row.length() > 4 ? 2 : 1;
        const Door door = doorIn(row, (row.length() - width) / 2, width, frame_);
        if (atrium != atria_.end() && atrium->well.empty()) return owners_.fill(row.tiles, kKeptClear);
        if (door.tiles.empty()) return;
        if (atrium == atria_.end()) return addBare(spareIn(row), row, door);
        addBare(galleryOver(draft_, *atrium), row, door);
        openCeiling(draft_, *atrium);
    }

    void fillPockets() {
        const auto isLoose = [&](Point tile) {
            return owners_[tile] == kNobody && frame_.isBuilt(tile) && !frame_.isCorridor(tile);
        };
        for (const std::vector<Point>& pocket : regionsOf(owners_.bounds(), isLoose))
            if (!addSpareIn(pocket)) giveAway(pocket);
    }

private:
    static constexpr int kNobody = -1;
    static constexpr int kKeptClear = -2;

    const std::vector<Room>& rooms() const { return draft_.level.storeys[storey_].rooms; }

    /// Returns whether it is large enough, and a door to the corridor could be found.
    bool addSpareIn(std::span<const Point> pocket) {
        constexpr size_t kSmallest = 6;
        const std::optional<Grid<Structure>> tiles = pocket.size() < kSmallest ? std::nullopt : walledRound(pocket);
        if (!tiles) return false;
        for (const Point tile : pocket) {
            for (const Dir side : kDirs) {
                if (!frame_.isCorridor(tile + side) || !isInWall(*tiles, tile + side, side)) continue;
                Room room = spareIn({rectAround(pocket), side});
                room.thin = true;
                addBareRoom(draft_, storey_, std::move(room), *tiles,
                            {{.tiles = Rect::at(tile + side), .facing = side, .thin = true}}, *prepared_.project);
                for (const Point own : pocket) owners_[own] = static_cast<int>(rooms().size()) - 1;
                return true;
            }
        }
        return false;
    }

    /// To the room that has the most wall along it, of those whose walls can be led round it.
    void giveAway(std::span<const Point> pocket) {
        std::map<int, int> walls;
        for (const Point tile : pocket)
            for (const Dir side : kDirs)
                if (const int owner = owners_.valueOr(tile + side, kNobody); owner >= 0) ++walls[owner];
        std::erase_if(walls, [&](const auto& wall) {
            const DraftRoom& heir = draft_.storeys[storey_].draftRooms[wall.first];
            std::vector<Point> floor = heir.gains;
            floor.insert(floor.end(), pocket.begin(), pocket.end());
            for (const Point tile : rooms()[wall.first].bounds())
                if (rooms()[wall.first].holds(tile)) floor.push_back(tile);
            const auto tiles = walledRound(floor);
            const Door& door = heir.doors.front();
            return !tiles || !allOf(door.tiles, [&](Point tile) { return isInWall(*tiles, tile, door.facing); });
        });
        if (walls.empty()) return;

        const auto heir = std::ranges::max_element(walls, {}, [&](const auto& wall) {
            return std::pair{rooms()[wall.first].role != RoomRole::Shaft, wall.second};
        });
        std::ranges::copy(pocket, std::back_inserter(draft_.storeys[storey_].draftRooms[heir->first].gains));
    }

    /// For the room that was added last.
    void claim(Rect bay) {
        owners_.fill(bay, static_cast<int>(rooms().size()) - 1);
        for (const Point tile : bay)
            if (!rooms().back().holds(tile)) draft_.storeys[storey_].draftRooms.back().gains.push_back(tile);
    }

    Room spareIn(const Row& row) {
        constexpr int kNarrowestOffice = 4;
        Room room = spareRoom(fmt::format("spare_{}{}", ++spares_, storeySuffix(storey_)), rules_);
        Random random(key_ / room.id);
        if (!rules_.building.spareThemes.empty())
            room.templateName = "spare_" + (room.theme = random.pick(rules_.building.spareThemes));
        else if (!row.isOutside || row.length() < kNarrowestOffice)
            std::tie(room.templateName, room.theme) = std::pair{"store", "archive"};
        else if (random.below(3) == 0)
            std::tie(room.templateName, room.theme) = std::pair{"lounge", "lobby"};
        else
            std::tie(room.templateName, room.theme) = std::pair{"spare_office", "office"};
        return room;
    }

    void addBare(Room room, const Row& row, const Door& door) {
        Grid<Structure> tiles = walledFloor(row.tiles.grown(1).size());
        if (row.isOutside && room.role != RoomRole::Shaft &&
            prepared_.project->catalog.themeNamed(room.theme).windows != Windows::None)
            cutWindows(tiles, opposite(row.facing));
        tiles.moveTo(row.tiles.grown(1).origin());
        room.thin = true;
        addBareRoom(draft_, storey_, std::move(room), std::move(tiles), {door}, *prepared_.project);
        owners_.fill(row.tiles, static_cast<int>(rooms().size()) - 1);
    }

    const Frame& frame_;
    int storey_;
    const PreparedRules& prepared_;
    const LevelRules& rules_;
    StreamKey key_;
    Draft& draft_;
    std::vector<Atrium> atria_;
    /// For each tile, the index of the room whose bay it lies in.
    Grid<int> owners_;
    int spares_ = 0;
};

}  // namespace

Result<void> addRoomsOfBays(std::span<const Bay> bays, const Frame& frame, int storey, const PreparedRules& prepared,
                            StreamKey key, Draft& draft) {
    StoreyBuilder builder(frame, storey, prepared, key, draft);
    builder.addShafts();
    for (const Bay& bay : bays) {
        if (!bay.stance)
            builder.addBare(bay.row);
        else if (Result<void> added = builder.addTenant(bay); !added)
            return added;
    }
    builder.fillPockets();
    return {};
}

}  // namespace oddfloor
