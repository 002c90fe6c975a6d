#include "core/populate/locks.h"

#include <fmt/format.h>
#include <map>

#include "core/base/text.h"
#include "core/populate/nooks.h"

namespace oddfloor {
namespace {

constexpr int kPlacesTried = 4;

std::string nameOfLock(size_t ordinal) {
    const size_t round = ordinal / kLockNames.size();
    return kLockNames[ordinal % kLockNames.size()] + (round == 0 ? "" : '_' + std::to_string(round + 1));
}

/// The farthest from `from` of a few.
const Room* drawFarRoom(const std::vector<const Room*>& rooms, Point from, Random& random) {
    std::array<const Room*, kPlacesTried> tried{};
    for (const Room*& room : tried) room = random.pick(rooms);
    return std::ranges::max(tried, {},
                            [&](const Room* room) { return manhattan(room->tiles.bounds().middle(), from); });
}

}  // namespace

Result<void> lockRooms(Draft& draft, const LevelRules& rules, StreamKey key) {
    const Range wanted = rules.locks.count;
    if (wanted.most == 0) return {};
    Level& level = draft.level;
    std::map<std::string_view, std::vector<Door*>> doorsOf;
    for (Door& door : level.doors)
        for (const std::string* room : {&door.room, &door.to}) doorsOf[*room].push_back(&door);

    std::vector<const Room*> sealable;
    std::vector<const Room*> open;
    for (const Room& room : level.rooms) {
        const std::vector<Door*>& doors = doorsOf[room.id];
        if (room.id == draft.startRoom || (doors.size() == 1 && !doors.front()->lock.empty())) continue;
        (doors.size() == 1 ? sealable : open).push_back(&room);
    }
    const auto available = static_cast<int>(sealable.size());
    if (available < wanted.least)
        return failure({below(levelPath(rules.name), "locks.count")},
                       fmt::format("This seed has {} with only one door, and the rule asks for {}.",
                                   counted(available, "room"), counted(wanted.least, "lock")),
                       "Give more rooms a single door, or lower locks.count.");

    const std::string& exitRoom = std::ranges::find(level.markers, MarkerKind::Exit, &Marker::kind)->room;
    std::ranges::sort(sealable, {}, [&](const Room* room) {
        return std::tuple{room->id != exitRoom, (key / room->id).value(), std::string_view(room->id)};
    });
    Random random(key);
    const size_t count = random.in({wanted.least, std::min(wanted.most, available)});
    open.insert(open.end(), sealable.begin() + static_cast<ptrdiff_t>(count), sealable.end());
    if (open.empty()) open.push_back(&*std::ranges::find(level.rooms, draft.startRoom, &Room::id));
    for (size_t i = 0; i < count; ++i) {
        Door& door = *doorsOf[sealable[i]->id].front();
        door.lock = nameOfLock(i);
        const bool nested = i + 1 < count && random.chance(rules.locks.nesting);
        draft.keys.push_back(
            {door.lock, (nested ? sealable[i + 1] : drawFarRoom(open, door.tiles.origin(), random))->id});
    }
    return {};
}

Result<void> placeKeys(Level& level, std::span<const KeyWish> wishes, const LevelRules& rules, StreamKey key) {
    if (wishes.empty()) return {};
    const TileMap map(level);
    Nooks nooks(map);
    for (const auto& [lock, id] : wishes) {
        const Room& room = *std::ranges::find(level.rooms, id, &Room::id);
        const std::vector<Point> tiles = nooks.in(room);
        if (tiles.empty())
            return failure({.path = levelPath(rules.name), .cell = cellOf(room.tiles.bounds().middle())},
                           fmt::format("Room {} has no free floor for the {} key.", id, lock),
                           "Leave more of its floor clear.");
        Random random(key / lock);
        std::array<Point, kPlacesTried> tried{};
        for (Point& tile : tried) tile = random.pick(tiles);
        Marker& placed = level.markers.emplace_back(keyFor(lock));
        placed.room = id;
        placed.at = {std::ranges::max(tried, {}, [&](Point tile) { return nooks.wallsBeside(tile); })};
        nooks.take(placed.at.tile);
    }
    return {};
}

Marker keyFor(const std::string& lock) {
    return {.id = "key_" + lock, .kind = MarkerKind::Key, .properties = {{kOpensProperty, lock}}};
}

}  // namespace oddfloor
