#include "core/generate/populate/locks.h"

#include <fmt/format.h>
#include <map>

#include "core/base/text.h"
#include "core/generate/populate/free_tiles.h"
#include "core/nav/route.h"

namespace oddfloor {
namespace {

constexpr int kRoomsTried = 8;
constexpr int kPlacesTried = 4;

std::string nameOfLock(size_t ordinal) {
    const size_t round = ordinal / kLockNames.size();
    return kLockNames[ordinal % kLockNames.size()] + (round == 0 ? "" : '_' + std::to_string(round + 1));
}

struct Sealed {
    const Room* room;
    std::vector<Door*> doors;
};

/// The way out, and then the rooms with fewest doors, so that a lock seldom cuts the level in two.
std::vector<Sealed> rankRooms(Draft& draft, StreamKey key) {
    Level& level = draft.level;
    std::map<std::string_view, std::vector<Door*>> doorsOf;
    for (Door& door : level.doors)
        for (const std::string* room : {&door.room, &door.to}) doorsOf[*room].push_back(&door);
    std::vector<Sealed> rooms;
    for (const Room& room : level.rooms)
        if (room.id != draft.startRoom) rooms.push_back({&room, doorsOf[room.id]});
    const std::string& exitRoom = std::ranges::find(level.markers, MarkerKind::Exit, &Marker::kind)->room;
    std::ranges::sort(rooms, {}, [&](const Sealed& one) {
        return std::tuple{one.room->id != exitRoom, one.doors.size(), (key / one.room->id).value(),
                          std::string_view(one.room->id)};
    });
    return rooms;
}

/// Plays the level: each key goes where the player can get to with the keys before it, and the first lock is opened
/// last.
void hideKeys(Draft& draft, const Regions& regions, std::vector<Sealed> sealed, Chance nesting, Random& random) {
    const Spot start = *spotOf(draft.level, MarkerKind::Start);
    Keys held;
    const Room* lastOpened = nullptr;
    while (!sealed.empty()) {
        const Regions::Reach reach = regions.reach(regions.at(start), held);
        const auto isInReach = [&](const Door* door) {
            return reach.has(regions.at({door->inside().origin()})) ||
                   reach.has(regions.at({door->outside().origin()}));
        };
        const auto next = std::find_if(sealed.rbegin(), sealed.rend(),
                                       [&](const Sealed& one) { return std::ranges::any_of(one.doors, isInReach); });
        if (next == sealed.rend()) return;

        std::vector<const Marker*> rooms;
        for (const Marker& marker : draft.level.markers)
            if (marker.kind == MarkerKind::Room && reach.has(regions.at(marker.at))) rooms.push_back(&marker);
        std::array<const Marker*, kRoomsTried> tried{};
        for (const Marker*& room : tried) room = random.pick(rooms);
        const Door& door = *next->doors.front();
        const Marker* farthest = std::ranges::max(tried, {}, [&](const Marker* room) {
            const int out = manhattan(room->at.tile, start.tile);
            const int back = manhattan(room->at.tile, door.tiles.origin());
            return std::pair{room->room != draft.startRoom, out + back + std::min(out, back)};
        });
        draft.keys.push_back({door.lock, lastOpened && random.chance(nesting) ? lastOpened->id : farthest->room});
        held.insert(door.lock);
        lastOpened = next->room;
        sealed.erase(std::next(next).base());
    }
}

}  // namespace

Result<void> lockRooms(Draft& draft, LevelIndex& index, const LevelRules& rules, StreamKey key) {
    const Range wanted = rules.locks.count;
    if (wanted.most == 0) return {};
    Random random(key);
    const int count = random.in(wanted);
    std::vector<Sealed> sealed;
    for (Sealed& room : rankRooms(draft, key)) {
        // A door has one lock, so two locked rooms cannot share it.
        if (std::ssize(sealed) == count || !std::ranges::all_of(room.doors, &std::string::empty, &Door::lock)) continue;
        for (Door* door : room.doors) door->lock = nameOfLock(sealed.size());
        sealed.push_back(std::move(room));
    }
    if (std::ssize(sealed) < wanted.least)
        return failure("too_few_rooms_to_lock", {below(levelPath(rules.name), "locks.count")},
                       fmt::format("This seed has {} that can be locked, and the rule asks for {}.",
                                   counted(std::ssize(sealed), "room"), counted(wanted.least, "lock")),
                       "Ask for more rooms, or lower locks.count.");
    index.update();
    hideKeys(draft, index.regions(), std::move(sealed), rules.locks.nesting, random);
    return {};
}

Result<void> placeKeys(Level& level, const LevelIndex& index, std::span<const KeyRequest> requests,
                       const LevelRules& rules, StreamKey key) {
    if (requests.empty()) return {};
    FreeTiles freeTiles(index);
    for (const auto& [lock, id] : requests) {
        const Room& room = *std::ranges::find(level.rooms, id, &Room::id);
        const std::vector<Point> tiles = freeTiles.in(room);
        if (tiles.empty())
            return failure("too_little_floor",
                           {.path = levelPath(rules.name), .cell = cellOf(room.tiles.bounds().middle())},
                           fmt::format("The player can reach no free floor in room {} for the {} key.", id, lock),
                           "Leave more of its floor clear, and see that every room before it can be crossed.");
        Random random(key / lock);
        std::array<Point, kPlacesTried> tried{};
        for (Point& tile : tried) tile = random.pick(tiles);
        Marker placed = keyFor(lock);
        placed.id = freeId(level.markers, placed.id);
        placed.room = id;
        placed.at = {std::ranges::max(tried, {}, [&](Point tile) { return freeTiles.wallsBeside(tile); })};
        freeTiles.take(placed.at.tile);
        level.markers.push_back(std::move(placed));
    }
    return {};
}

Marker keyFor(const std::string& lock) {
    return {.id = "key_" + lock, .kind = MarkerKind::Key, .properties = {{kOpensProperty, lock}}};
}

}  // namespace oddfloor
