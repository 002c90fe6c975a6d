#include <fmt/format.h>

#include "core/base/text.h"
#include "core/level/seams.h"
#include "core/validate/level_checks.h"

namespace oddfloor {
namespace {

struct Expectations {
    /// `describe` gives the rule's path, and what it counts.
    template <class Describe>
    void operator()(int64_t count, Range wanted, const Describe& describe) {
        if (wanted.contains(static_cast<int>(count))) return;
        auto [path, what] = describe();
        unmet.push_back(error("count_unmet", {std::move(path)},
                              fmt::format("The rule asks for {} {}, and there are {}.", toText(wanted), what, count),
                              "Change the level or the rule."));
    }

    Problems unmet;
};

std::map<std::string_view, int> countDoorsOfRooms(const Level& level) {
    std::map<std::string_view, int> doorsOf;
    for (const auto& door : everyOf(level, &Storey::doors)) {
        ++doorsOf[door->room];
        ++doorsOf[door->to];
    }
    // A portal may have taken the place of a room's only door.
    for (const auto& seam : everyOf(level, &Storey::seams))
        for (const PortalEnd& end : entrancesOf(*seam, seam.storey))
            for (const Room& room : end.recess ? std::span(level.storeys[end.storey].rooms) : std::span<const Room>())
                if (room.holds(end.tiles.origin())) doorsOf.try_emplace(room.id, 1);
    return doorsOf;
}

void checkRooms(const Level& level, const LevelRules& rules, Expectations& expect) {
    std::map<std::string_view, int> doorsOf = countDoorsOfRooms(level);
    auto rooms = everyOf(level, &Storey::rooms);
    std::erase_if(rooms, [](const auto& room) { return room->role != RoomRole::Asked; });
    const auto roomsWith = [&](const std::string& value, std::string Room::*member) {
        return std::ranges::count_if(rooms, [&](const auto& room) { return (*room).*member == value; });
    };
    for (const RoomRule& rule : rules.rooms) {
        if (isEntranceKind(rule.kind)) continue;
        const auto at = [&](std::string_view key) { return roomRulePath(rules.name, rule.kind) / key; };
        expect(roomsWith(rule.kind, &Room::kind), rule.count, [&] {
            return std::pair{at("count"), rule.kind + " rooms"};
        });
        for (const auto& room : rooms) {
            if (room->kind != rule.kind || rules.findPin(room->id)) continue;
            expect(doorsOf[room->id], rule.doors, [&] { return std::pair{at("doors"), "doors in " + room->id}; });
            expect(rule.mayLieOn(room.storey) ? 0 : 1, {}, [&] {
                return std::pair{at("storeys"), fmt::format("such rooms on storey {}", room.storey)};
            });
        }
        for (const std::string& name : rule.require)
            expect(roomsWith(name, &Room::templateName), {1, rule.count.most}, [&] {
                return std::pair{at("require"), "rooms from template " + name};
            });
    }
}

}  // namespace

Problems checkCounts(const Level& level, const LevelRules& rules) {
    Expectations expect;
    checkRooms(level, rules, expect);
    expect(countOf(level, &Storey::markers, MarkerKind::Enemy, &Marker::kind), rules.enemyCount, [&] {
        return std::pair{below(levelPath(rules.name), "enemies.count"), "enemies"};
    });
    expect(countOf(level, &Storey::markers, MarkerKind::Collectible, &Marker::kind), rules.collectibleCount, [&] {
        return std::pair{below(levelPath(rules.name), "collectibles.count"), "collectibles"};
    });
    const StealthRules& stealth = rules.stealth;
    for (const auto& [kind, wanted, key] : {std::tuple{MarkerKind::Waypoint, stealth.waypoints, "waypoints"},
                                            {MarkerKind::TrapSpot, stealth.trapSpots, "trap_spots"},
                                            {MarkerKind::Trap, {stealth.traps, stealth.traps}, "traps"},
                                            {MarkerKind::Prop, stealth.props, "props"}})
        if (stealth.on)
            expect(countOf(level, &Storey::markers, kind, &Marker::kind), wanted, [&rules, rule = key] {
                return std::pair{levelPath(rules.name) / "stealth" / rule, spaced(rule)};
            });
    for (const SeamRule& rule : kSeamRules) {
        const auto isOfRule = [&](const auto& seam) { return &ruleFor(seam.kind) == &rule; };
        int64_t count =
            rule.kind == SeamKind::Portal ? -std::ranges::count(rules.graph.links, true, &GraphLink::portal) : 0;
        for (const Storey& storey : level.storeys) count += std::ranges::count_if(storey.seams, isOfRule);
        const Range wanted = rules.anomalies.*rule.count;
        const auto pinned = static_cast<int>(
            std::ranges::count_if(rules.seamPins, [&](const SeamPin& pin) { return pin.at && isOfRule(pin); }));
        expect(count, {wanted.least, std::max(wanted.most, pinned)}, [&] {
            return std::pair{levelPath(rules.name) / "anomalies" / rule.key, spaced(rule.key)};
        });
    }
    return std::move(expect.unmet);
}

}  // namespace oddfloor
