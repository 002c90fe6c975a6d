#include "core/generate/layout/entrance.h"

#include <fmt/format.h>

#include "core/base/text.h"

namespace oddfloor {
namespace {

constexpr Range kLaneLength{2, 5};

/// The alignment's doors that lie in the room's outermost wall on that side, once it is turned.
std::vector<Door> doorsOn(const CellPlacement& placement, Dir side) {
    const Rect wall = edgeOf(placement.toLevel(placement.form->drawing.tiles.extent()), side);
    std::vector<Door> doors;
    for (const Door& door : placement.alignment->doors)
        if (const Door turned = placement.toLevel(door); turned.facing == side && wall.contains(turned.tiles.origin()))
            doors.push_back(door);
    return doors;
}

std::vector<Door> sideDoors(const CellPlacement& placement) {
    std::vector<Door> doors = doorsOn(placement, Dir::West);
    std::ranges::copy(doorsOn(placement, Dir::East), std::back_inserter(doors));
    return doors;
}

bool isOutermost(const std::string& kind) {
    return kind == kStartKind || kind == kFrontEntrance.back() || kind == kBackEntrance.back();
}

class EntranceBuilder {
public:
    EntranceBuilder(const std::vector<ListedRoom>& fragments, const LevelRules& rules, StreamKey key, Draft& draft)
        : fragments_(fragments),
          rules_(rules),
          random_(key),
          draft_(draft),
          zones_(draft.storeys[draft.startStorey].zones) {}

    /// A lane leads from those cells south to the edge of the matrix. Returns its last cell.
    Point leadSouthFrom(Rect cells) {
        for (const Point cell : cells) openLane(cell);
        Point last = cells.origin();
        while (last.y > 0) openLane(last = last + Dir::South);
        return last;
    }

    Result<void> build(Point anchor) {
        if (rules_.entrance == Entrance::Room) return addChain({kStartKind}, anchor);
        if (rules_.entrance == Entrance::Front) return addChain(kFrontEntrance, anchor);
        viaLobby_ =
            rules_.backRoute == BackRoute::Either ? random_.below(2) == 0 : rules_.backRoute == BackRoute::Lobby;
        Point lane = anchor;
        if (viaLobby_) {
            if (auto front = addChain(kFrontEntrance, anchor); !front) return front;
            lane = leadClearOfFront();
        }
        for (int left = random_.in(kLaneLength); left > 0; --left) openLane(lane = lane + Dir::South);
        return addChain(kBackEntrance, lane);
    }

private:
    const ListedRoom& fragment(const std::string& kind) const {
        return *std::ranges::find(fragments_, kind,
                                  [](const ListedRoom& listed) -> auto& { return listed.room().kind; });
    }

    void openLane(Point cell) {
        zones_ = zones_.reframed(zones_.bounds().united(Rect::at(cell)), kClosedZone);
        zones_[cell] = kPassageZone;
    }

    /// Runs the lane out of the lobby's side door until the whole back entrance has room south of its end.
    Point leadClearOfFront() {
        int clearance = 0;
        for (const std::string& kind : kBackEntrance)
            for (const CellPlacement& placement : fragment(kind).candidate->placements)
                clearance = std::max(clearance, placement.boxCells().width);
        Point cell = sideDoor_.outsideCell();
        for (openLane(cell); cell.x >= front_.x - clearance && cell.x < front_.endX() + clearance;)
            openLane(cell = cell + sideDoor_.facing);
        return cell;
    }

    /// Each way to put the fragment down with a north door on `above`, or else opening into `cell`.
    static std::vector<RoomWithDoors> waysToHang(const ListedRoom& listed, const std::optional<Door>& above,
                                                 Point cell) {
        std::vector<RoomWithDoors> ways;
        for (CellPlacement placement : listed.candidate->placements) {
            for (Door door : doorsOn(placement, Dir::North)) {
                const Door turned = placement.toLevel(door);
                const Point offset = above ? above->tiles.origin() - turned.tiles.origin()
                                           : (cell - turned.outsideCell()) * kTilesPerCell;
                if (cellOf(offset) * kTilesPerCell != offset || (above && above->tiles.size() != turned.tiles.size()))
                    continue;
                door.porch = door.porch && !above;
                ways.push_back({placement, {door}});
                ways.back().placement.cell = cellOf(offset);
            }
        }
        return ways;
    }

    Result<void> addChain(const std::vector<std::string>& kinds, Point cell) {
        std::optional<Door> above;
        for (const std::string& kind : kinds) {
            const ListedRoom& listed = fragment(kind);
            const std::vector<RoomWithDoors> ways = waysToHang(listed, above, cell);
            if (ways.empty())
                return failure("entrance_doors", {templatePath(listed.room().name)},
                               fmt::format("No north door of {} is as wide as the south door of {}.",
                                           listed.room().name, above->room),
                               "Give both two door slots side by side, or both a single one.");
            RoomWithDoors origin = random_.pick(ways);
            if (viaLobby_ && kind == kLobbyKind)
                sideDoor_ =
                    origin.placement.toLevel(origin.doors.emplace_back(random_.pick(sideDoors(origin.placement))));
            if (!isOutermost(kind))
                origin.doors.emplace_back(random_.pick(doorsOn(origin.placement, Dir::South))).porch = false;
            front_ = front_.united(origin.placement.box());

            std::vector<Door>& doors = draft_.level.storeys[draft_.startStorey].doors;
            const size_t north = doors.size();
            addRoom(draft_, draft_.startStorey, listed.id, listed.room(), origin, rules_);
            // A shared door is listed once, by the room south of it.
            if (above) doors[north].to = above->room;
            if (!isOutermost(kind)) {
                above = doors.back();
                doors.pop_back();
            }
            draft_.startRoom = listed.id;
        }
        return {};
    }

    const std::vector<ListedRoom>& fragments_;
    const LevelRules& rules_;
    Random random_;
    Draft& draft_;
    Zones& zones_;
    bool viaLobby_ = false;
    Door sideDoor_;
    Rect front_;
};

}  // namespace

Result<void> narrowToEntrance(const LevelRules& rules, const RoomTemplate& room,
                              std::vector<CellPlacement>& placements) {
    const bool needsSouth = !isOutermost(room.kind);
    const bool needsSide = room.kind == kLobbyKind && rules.entrance == Entrance::Back;
    std::erase_if(placements, [&](const CellPlacement& placement) {
        return doorsOn(placement, Dir::North).empty() || (needsSouth && doorsOn(placement, Dir::South).empty()) ||
               (needsSide && sideDoors(placement).empty());
    });
    if (!placements.empty()) return {};
    return failure(
        "entrance_doors", {templatePath(room.name) / "turns"},
        fmt::format("Template {} has no door that can face north{}{}.", room.name,
                    needsSouth ? " together with one that faces south" : " into the matrix",
                    needsSide ? " and one in a side wall" : ""),
        "Paint door slots that open together in those outermost walls, or allow a turn that brings them there.");
}

Problems checkAnchor(const LevelRules& rules) {
    if (rules.anchor < rules.size.width) return {};
    return {
        error("anchor_beyond_level", {levelPath(rules.name) / "anchor"},
              fmt::format("The anchor is at {}, and the matrix is only {} cells wide.", rules.anchor, rules.size.width),
              fmt::format("Lower anchor to {} or less.", rules.size.width - 1))};
}

Result<void> placeEntrance(std::vector<ListedRoom>& list, const LevelRules& rules, StreamKey key, Draft& draft) {
    const auto isFragment = [](const ListedRoom& listed) { return isEntranceKind(listed.room().kind); };
    std::vector<ListedRoom> fragments;
    std::ranges::copy_if(list, std::back_inserter(fragments), isFragment);
    std::erase_if(list, isFragment);
    if (fragments.empty()) return {};
    return EntranceBuilder(fragments, rules, key, draft).build({rules.anchor, 0});
}

Result<void> addEntranceBelow(Rect cells, const PreparedRules& prepared, StreamKey key, Draft& draft) {
    const std::vector<ListedRoom> fragments = rollFragments(prepared, draft, key / "fragments");
    EntranceBuilder builder(fragments, *prepared.rules, key, draft);
    return builder.build(builder.leadSouthFrom(cells));
}

}  // namespace oddfloor
