#include "core/generate/populate/latches.h"

#include <algorithm>
#include <fmt/format.h>

#include "core/base/disjoint_sets.h"
#include "core/base/text.h"
#include "core/level/seams.h"
#include "core/nav/distances.h"

namespace oddfloor {
namespace {

using DoorList = std::vector<OnStorey<Door>>;

Location insideOf(const OnStorey<Door>& door) {
    return {door.storey, {door->inside().origin()}};
}

Location outsideOf(const OnStorey<Door>& door) {
    return {door.storey, {door->outside().origin()}};
}

DoorList plainDoors(Level& level, const LevelMap& map) {
    DoorList doors = everyOf(level, &Storey::doors);
    std::erase_if(doors, [&](const OnStorey<Door>& door) {
        const auto isOrdinary = [&](Point tile) {
            const TileMap::Tile& own = map[door.storey][tile];
            return own.gates.empty() && !own.inSeam() && !own.inShaft();
        };
        return !door->latch.isPlain() || !allOf(door->inside().united(door->outside()), isOrdinary);
    });
    return doors;
}

LevelMap withWalledUp(LevelMap map, const DoorList& doors) {
    for (const auto& door : doors) map.wallOff(door.storey, door->inside(), door->facing);
    return map;
}

/// Those without all of which a player still walks wherever they did.
DoorList spareAmong(const DoorList& doors, const LevelMap& map) {
    const LevelMap cut = withWalledUp(map, doors);
    const Regions patches(cut);
    DisjointSets joined(patches.count());
    DoorList spare;
    for (const auto& door : doors)
        if (const int inside = patches.at(insideOf(door)), outside = patches.at(outsideOf(door));
            inside != Regions::kNone && outside != Regions::kNone && !joined.join(inside, outside))
            spare.push_back(door);
    return spare;
}

/// Those of rooms that have no other, and hold nothing that the player needs.
DoorList intoSideRooms(const DoorList& doors, const Draft& draft) {
    std::map<std::string_view, int> ways;
    for (const auto& door : everyOf(draft.level, &Storey::doors))
        for (const std::string* room : {&door->room, &door->to}) ++ways[*room];
    for (const auto& room : everyOf(draft.level, &Storey::rooms))
        if (room->role != RoomRole::Asked && room->role != RoomRole::Spare) ways[room->id] = 0;
    for (const auto& seam : everyOf(draft.level, &Storey::seams))
        for (const PortalEnd& end : entrancesOf(*seam, seam.storey))
            for (const Room& room : draft.level.storeys[end.storey].rooms)
                if (room.holds(end.tiles.origin())) ways[room.id] = 0;
    for (const auto& marker : everyOf(draft.level, &Storey::markers))
        if (marker->kind == MarkerKind::Start || marker->kind == MarkerKind::Exit) ways[marker->room] = 0;
    for (const KeyRequest& key : draft.keys) ways[key.room] = 0;
    ways[""] = 0;

    DoorList found = doors;
    std::erase_if(found, [&](const auto& door) { return ways[door->room] != 1 && ways[door->to] != 1; });
    return found;
}

}  // namespace

Result<void> latchDoors(Draft& draft, LevelIndex& index, const LevelRules& rules, StreamKey key) {
    const DoorRules& wanted = rules.doors;
    if (wanted.shortcuts.most + wanted.oneWay.most + wanted.secret.most == 0) return {};

    Random random(key);
    DoorList doors = plainDoors(draft.level, index.map());
    random.shuffle(doors);
    DoorList left = spareAmong(doors, index.map());
    const LevelMap without = withWalledUp(index.map(), left);
    const Distances distances(without, {*locationOf(draft.level, MarkerKind::Start)});
    const auto depthOf = [&](const auto& door) { return distances.to(insideOf(door)) - distances.to(outsideOf(door)); };
    // Those that save most come last, and are taken first.
    std::ranges::stable_sort(left, {}, [&](const auto& door) { return std::abs(depthOf(door)); });

    const auto make = [&](Range count, std::string_view rule, auto latchOf) -> Result<void> {
        if (std::ssize(left) < count.least)
            return failure("too_few_spare_doors", {levelPath(rules.name) / "doors" / rule},
                           fmt::format("This seed has {} that a player can do without, and the rule asks for {}.",
                                       counted(std::ssize(left), "door"), count.least),
                           "Give rooms more doors so that there are circuits, or lower the count.");
        for (int more = random.in(count); more > 0 && !left.empty(); --more, left.pop_back())
            left.back()->latch = latchOf(depthOf(left.back()) > 0);
        return {};
    };
    const auto sideOf = [](bool isInside) { return isInside ? OpensFrom::Inside : OpensFrom::Outside; };
    return make(wanted.shortcuts, "shortcuts", [&](bool isDeep) { return Latch{.opensFrom = sideOf(isDeep)}; })
        .and_then([&] {
            return make(wanted.oneWay, "one_way",
                        [&](bool isDeep) { return Latch{.opensFrom = sideOf(!isDeep), .oneWay = true}; });
        })
        .and_then([&] {
            std::ranges::copy(intoSideRooms(doors, draft), std::back_inserter(left));
            return make(wanted.secret, "secret", [](bool) { return Latch{.secret = true}; });
        })
        .map([&] { index.update(); });
}

}  // namespace oddfloor
