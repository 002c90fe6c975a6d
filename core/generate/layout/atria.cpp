#include "core/generate/layout/atria.h"

#include <fmt/format.h>

#include "core/generate/layout/draft_rooms.h"
#include "core/generate/layout/shafts.h"
#include "core/level/storeys.h"

namespace oddfloor {
namespace {

constexpr int kNarrowestWell = 2;

Rect wellOver(const Room& room) {
    if (!room.well.empty()) return room.well;
    // It must hold a well and a way round that.
    const Rect floor = largestRectIn(room.tiles.bounds(), kNarrowestWell + 2,
                                     [&](Point tile) { return room.tiles[tile] == Structure::Floor; });
    if (floor.empty()) return {};
    return floor.grown(std::min(floor.width, floor.height) >= kNarrowestWell + 4 ? -2 : -1);
}

const Room& roomOf(const Draft& draft, const Atrium& atrium) {
    return draft.level.storeys[atrium.storey].rooms[atrium.room];
}

/// With the doors that it has to corridors, and no objects.
void repeatRoom(Draft& draft, int storey, const DraftRoom& below, Room room) {
    DraftRoom origin{below.placement, below.doors};
    std::erase_if(origin.doors, [](const Door& door) { return !door.to.empty(); });
    addRoom(draft, storey, std::move(room), std::move(origin));
}

CellPlacement onCells(const DraftRoom& origin) {
    return cellPlacementAt(*origin.placement.form, origin.placement.transform, origin.placement.at);
}

}  // namespace

std::vector<Atrium> atriaUnder(Draft& draft, int storey) {
    Level& level = draft.level;
    const Rect matrix = tilesOf(Rect::at({}, level.size));
    std::vector<Atrium> atria;
    for (int below = storey - 1; below >= 0; --below) {
        const int clearance = level.storeys[storey].elevation - level.storeys[below].elevation;
        if (clearance > kHighestRoom) break;
        const bool isNext = below + 1 == storey;
        for (size_t index = 0; index < level.storeys[below].rooms.size(); ++index) {
            Room& room = level.storeys[below].rooms[index];
            if (matrix.clipped(room.tiles.bounds()).empty() ||
                (room.height <= level.corridorHeight && !(room.sky && isNext)))
                continue;
            const bool rises = room.height > clearance || (room.sky && isNext);
            // A gallery would leave a catwalk no headroom.
            const bool keepsItsHeight = !isNext || draft.storeys[below].draftRooms[index].placement.form->hasDecks;
            const Rect well = keepsItsHeight ? Rect{} : wellOver(room);
            if (rises && (keepsItsHeight || !well.empty()))
                atria.push_back({below, index, well});
            else if (!keepsItsHeight)
                openCeiling(draft, {below, index, {}});
        }
    }
    return atria;
}

Room galleryOver(const Draft& draft, const Atrium& atrium) {
    const Level& level = draft.level;
    const Room& below = roomOf(draft, atrium);
    const int storey = atrium.storey + 1;
    const int rest = below.height - (level.storeys[storey].elevation - level.storeys[atrium.storey].elevation);
    const std::string base = below.id.substr(0, below.id.rfind(kGalleryInfix));
    return {.id = fmt::format("{}{}{}", base, kGalleryInfix, storey),
            .kind = "gallery",
            .templateName = "gallery",
            .theme = below.theme,
            .height = std::max(rest, level.corridorHeight),
            .sky = below.sky,
            .role = RoomRole::Gallery,
            .well = atrium.well};
}

void openCeiling(Draft& draft, const Atrium& atrium) {
    Room& room = draft.level.storeys[atrium.storey].rooms[atrium.room];
    room.height = draft.level.corridorHeight;
    room.sky = false;
}

Room galleryOrSpare(Draft& draft, std::span<const Atrium> atria, Rect tiles, const LevelRules& rules) {
    const auto atrium = std::ranges::find_if(atria, [&](const Atrium& one) {
        return !one.well.empty() && tiles.contains(roomOf(draft, one).tiles.bounds());
    });
    if (atrium == atria.end()) return spareRoom({}, rules);
    Room gallery = galleryOver(draft, *atrium);
    openCeiling(draft, *atrium);
    return gallery;
}

void clearWells(Draft& draft) {
    for (int storey = 1; storey < draft.level.storeyCount(); ++storey)
        for (size_t index = 0; const Room& room : draft.level.storeys[storey].rooms) {
            if (!room.well.empty()) keepClear(draft, storey, index, room.well);
            ++index;
        }
}

std::vector<CellPlacement> continueAtria(int storey, Draft& draft) {
    std::vector<CellPlacement> taken;
    for (const Atrium& atrium : atriaUnder(draft, storey)) {
        const DraftRoom& origin = draft.storeys[atrium.storey].draftRooms[atrium.room];
        taken.push_back(onCells(origin));
        if (atrium.well.empty()) continue;
        repeatRoom(draft, storey, origin, galleryOver(draft, atrium));
        openCeiling(draft, atrium);
    }
    return taken;
}

Result<std::vector<CellPlacement>> continueFromBelow(const PreparedRules& prepared, int storey, int margin,
                                                     Draft& draft) {
    std::vector<CellPlacement> taken;
    if (storey == 0) return taken;
    const std::vector<Room>& ground = draft.level.storeys[0].rooms;
    for (const Shaft& shaft : prepared.shafts) {
        const DraftRoom& origin =
            draft.storeys[0].draftRooms[std::ranges::find(ground, shaftRoom(shaft, 0, *prepared.rules).id, &Room::id) -
                                        ground.begin()];
        repeatRoom(draft, storey, origin, shaftRoom(shaft, storey, *prepared.rules));
        taken.push_back(onCells(origin));
    }
    std::ranges::copy(continueAtria(storey, draft), std::back_inserter(taken));

    for (const PinnedRoom* pinned : prepared.pinsOn(storey)) {
        const Rect box = pinned->placement.box();
        if (std::ranges::any_of(
                taken, [&](const CellPlacement& other) { return !other.box().grown(margin).clipped(box).empty(); }))
            return failure("pin_blocked",
                           {.path = pinPath(draft.level.name, pinned->pin->id),
                            .cell = box.origin(),
                            .cells = box.size(),
                            .storey = storey},
                           "Stairs, a lift or a high room below come up where this room is pinned.",
                           "Drag it away, or unpin it.");
    }
    return taken;
}

void keepCorridorsOff(std::span<const CellPlacement> rooms, Zones& zones) {
    for (const CellPlacement& room : rooms)
        for (const Point cell : room.takenCells()) zones.fill(Rect::at(room.cell + cell), kClosedZone);
}

}  // namespace oddfloor
