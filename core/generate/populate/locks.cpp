#include "core/generate/populate/locks.h"

#include <fmt/format.h>
#include <map>
#include <set>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/generate/populate/free_tiles.h"
#include "core/nav/route.h"

namespace oddfloor {
namespace {

constexpr int kRoomsTried = 8;
constexpr int kPlacesTried = 4;

struct Sealed {
    OnStorey<Room> room;
    std::vector<Door*> doors;
    std::string lock{};
    /// The kind of room for its key; empty for any.
    std::string_view keyIn{};
};

/// The way out, and then the rooms with fewest doors, so that a lock seldom cuts the level in two.
std::vector<Sealed> rankRooms(Draft& draft, StreamKey key) {
    Level& level = draft.level;
    std::map<std::string_view, std::vector<Door*>> doorsOf;
    for (const auto& door : everyOf(level, &Storey::doors))
        for (const std::string* room : {&door->room, &door->to}) doorsOf[*room].push_back(door.item);

    std::vector<Sealed> rooms;
    for (const auto& room : everyOf(level, &Storey::rooms))
        if (room->id != draft.startRoom && room->role == RoomRole::Asked) rooms.push_back({room, doorsOf[room->id]});
    const std::string& exitRoom = firstOf(level, &Storey::markers, MarkerKind::Exit, &Marker::kind).value()->room;
    std::ranges::sort(rooms, {}, [&](const Sealed& one) {
        return std::tuple{one.room->id != exitRoom, one.doors.size(), (key / one.room->id).value(),
                          std::string_view(one.room->id)};
    });
    return rooms;
}

/// Where the method gives its rooms their kinds, only the level can tell which there are.
Result<void> checkKindsExist(const Level& level, const LevelRules& rules) {
    if (rules.traits.takesRoomRules) return {};
    std::set<std::string> kinds;
    for (const auto& room : everyOf(level, &Storey::rooms))
        if (room->role == RoomRole::Asked) kinds.insert(room->kind);
    for (const LockedKind& locked : rules.lockedKinds)
        if (!kinds.contains(locked.kind))
            return failure("unknown_kind", {roomRulePath(rules.name, locked.kind)},
                           fmt::format("There is no room of kind {} to lock.", excerpt(locked.kind)),
                           fmt::format("The level's kinds are: {}.", joined({kinds.begin(), kinds.end()})));
    return {};
}

/// Plays the level: each key goes where the player can get to with the keys before it, and the first lock is opened
/// last.
class KeyHider {
public:
    KeyHider(Draft& draft, const Regions& regions, const LevelRules& rules, Random& random, StreamKey key)
        : draft_(draft),
          regions_(regions),
          rules_(rules),
          random_(random),
          key_(key),
          start_(*locationOf(draft.level, MarkerKind::Start)) {
        for (const auto& room : everyOf(draft.level, &Storey::rooms)) rooms_.emplace(room->id, room.item);
    }

    Result<void> hide(std::vector<Sealed> sealed) {
        std::deque<std::string> locks;
        Keys held;
        const Room* lastOpened = nullptr;
        const LockGraph graph = regions_.puzzle().graph;
        while (!sealed.empty()) {
            reach_ = graph.reach(regions_.at(start_), held);
            const auto next = std::find_if(sealed.rbegin(), sealed.rend(),
                                           [&](const Sealed& one) { return isInReach(one) && !roomsFor(one).empty(); });
            if (next == sealed.rend()) return whyNoKeyFor(sealed);

            const std::string& farthest = drawRoomFor(*next);
            const bool nests = lastOpened && next->keyIn.empty() && random_.chance(rules_.locks.nesting);
            const bool isConsumed = rules_.consumedKeys.contains(next->lock);
            draft_.keys.push_back({next->lock, nests ? lastOpened->id : farthest,
                                   !isConsumed && (key_ / "switch" / next->lock).chance(rules_.locks.switches)});
            // With a key for each door, no order of spending them is wrong.
            const auto hasIt = [&](const Door* door) { return door->latch.firstLock() == next->lock; };
            for (auto more = isConsumed ? std::ranges::count_if(next->doors, hasIt) : 0; more > 1; --more)
                draft_.keys.push_back({next->lock, drawRoomFor(*next)});
            held.insert(locks.emplace_back(next->lock));
            lastOpened = next->room.item;
            sealed.erase(std::next(next).base());
        }
        return {};
    }

private:
    using RoomMarkers = std::vector<OnStorey<Marker>>;

    bool isInReach(const Sealed& sealed) const {
        const auto isReached = [&](Rect tiles) {
            return reach_.has(regions_.at({sealed.room.storey, {tiles.origin()}}));
        };
        return std::ranges::any_of(
            sealed.doors, [&](const Door* door) { return isReached(door->inside()) || isReached(door->outside()); });
    }

    RoomMarkers roomsFor(const Sealed& sealed) const {
        RoomMarkers markers = everyOf(draft_.level, &Storey::markers);
        std::erase_if(markers, [&](const OnStorey<Marker>& marker) {
            if (marker->kind != MarkerKind::Room || !reach_.has(regions_.at(marker.location()))) return true;
            const Room& room = *rooms_.at(marker->room);
            return room.role == RoomRole::Shaft || (!sealed.keyIn.empty() && room.kind != sealed.keyIn);
        });
        return markers;
    }

    const std::string& drawRoomFor(const Sealed& sealed) {
        const RoomMarkers rooms = roomsFor(sealed);
        RoomMarkers tried;
        while (tried.size() < kRoomsTried) tried.push_back(random_.pick(rooms));
        const Location door{sealed.room.storey, {sealed.doors.front()->tiles.origin()}};
        return std::ranges::max(tried, {},
                                [&](const OnStorey<Marker>& room) {
                                    const int out = roughSteps(room.location(), start_);
                                    const int back = roughSteps(room.location(), door);
                                    return std::pair{room->room != draft_.startRoom, out + back + std::min(out, back)};
                                })
            ->room;
    }

    /// A room that is out of reach for another reason is left to the checks.
    Result<void> whyNoKeyFor(std::span<const Sealed> sealed) const {
        const auto stuck = std::ranges::find_if(sealed, [&](const Sealed& one) { return isInReach(one); });
        if (stuck == sealed.end()) return {};
        return failure(
            "no_room_for_key", {roomRulePath(rules_.name, stuck->room->kind) / "key_in"},
            fmt::format("No room of kind {} can be reached before the lock of {}.", stuck->keyIn, stuck->room->id),
            "Ask for more rooms of that kind, or give the locked ones one door.");
    }

    Draft& draft_;
    const Regions& regions_;
    const LevelRules& rules_;
    Random& random_;
    StreamKey key_;
    Location start_;
    std::map<std::string_view, const Room*> rooms_;
    Regions::Reach reach_;
};

}  // namespace

Result<void> lockRooms(Draft& draft, LevelIndex& index, const LevelRules& rules, StreamKey key) {
    const Range wanted = rules.locks.count;
    if (wanted.most == 0 && rules.lockedKinds.empty()) return {};
    if (Result<void> known = checkKindsExist(draft.level, rules); !known) return known;

    std::vector<Sealed> ranked = rankRooms(draft, key);
    std::vector<Sealed> byRule;
    for (Sealed& one : ranked) {
        const auto rule = std::ranges::find(rules.lockedKinds, one.room->kind, &LockedKind::kind);
        if (rule == rules.lockedKinds.end()) continue;
        for (Door* door : one.doors)
            if (door->latch.locks.empty()) door->latch.locks = {one.lock = one.room->id};
        one.keyIn = rule->keyIn;
        if (!one.lock.empty()) byRule.push_back(one);
    }

    Random random(key);
    const int count = random.in(wanted);
    std::vector<Sealed> sealed;
    for (Sealed& room : ranked) {
        // Two locked rooms share no door, so that each takes one key.
        const auto isUnlocked = [](const Door* door) { return door->latch.locks.empty(); };
        if (std::ssize(sealed) == count || !std::ranges::all_of(room.doors, isUnlocked)) continue;
        for (Door* door : room.doors) door->latch.locks = {room.lock = nameOfLock(sealed.size())};
        sealed.push_back(std::move(room));
    }
    if (std::ssize(sealed) < wanted.least)
        return failure("too_few_rooms_to_lock", {below(levelPath(rules.name), "locks.count")},
                       fmt::format("This seed has {} that can be locked, and the rule asks for {}.",
                                   counted(std::ssize(sealed), "room"), counted(wanted.least, "lock")),
                       "Ask for more rooms, or lower locks.count.");
    sealed.insert(sealed.end(), byRule.begin(), byRule.end());
    index.update();
    return KeyHider(draft, index.regions(), rules, random, key).hide(std::move(sealed));
}

Result<void> placeKeys(Level& level, const LevelIndex& index, std::span<const KeyRequest> requests,
                       const LevelRules& rules, StreamKey key) {
    if (requests.empty()) return {};
    FreeTiles freeTiles(index);
    for (const auto& [lock, id, isSwitch] : requests) {
        const auto room = *firstOf(level, &Storey::rooms, id, &Room::id);
        const std::vector<Point> tiles = freeTiles.in(room.storey, *room);
        if (tiles.empty())
            return failure(
                "too_little_floor",
                {.path = levelPath(rules.name), .cell = cellOf(room->tiles.bounds().middle()), .storey = room.storey},
                fmt::format("The player can reach no free floor in room {} for the {} {}.", id, lock,
                            isSwitch ? "switch" : "key"),
                "Leave more of its floor clear, and see that every room before it can be crossed.");
        Random random(key / lock);
        std::array<Point, kPlacesTried> tried{};
        for (Point& tile : tried) tile = random.pick(tiles);
        Marker placed = isSwitch ? switchFor(lock) : keyFor(lock, rules.consumedKeys.contains(lock));
        placed.id = freeId(level, &Storey::markers, placed.id);
        placed.room = id;
        placed.at = {std::ranges::max(tried, {}, [&](Point tile) { return freeTiles.wallsBeside(room.storey, tile); })};
        freeTiles.take(room.storey, placed.at.tile);
        level.storeys[room.storey].markers.push_back(std::move(placed));
    }
    return {};
}

Marker keyFor(const std::string& lock, bool isConsumed) {
    Marker key{.id = "key_" + lock, .kind = MarkerKind::Key, .properties = {{kOpensProperty, lock}}};
    if (isConsumed) key.properties[kConsumedProperty] = true;
    return key;
}

Marker switchFor(const std::string& lock) {
    return {.id = "switch_" + lock, .kind = MarkerKind::Switch, .properties = {{kOpensProperty, lock}}};
}

}  // namespace oddfloor
