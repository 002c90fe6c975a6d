#include <bit>
#include <fmt/format.h>
#include <map>

#include "core/validate/level_checks.h"

namespace oddfloor {
namespace {

template <class Item>
void checkIds(const Level& level, std::vector<Item> Storey::*list, Problems& problems) {
    // An open table of at least twice as many slots, as sorting so many like names would take longer than all else.
    std::vector<const std::string*> slots(std::bit_ceil(2 * static_cast<size_t>(countOf(level, list)) + 1));
    const size_t last = slots.size() - 1;
    for (const Storey& storey : level.storeys) {
        for (const Item& item : storey.*list) {
            size_t slot = std::hash<std::string>()(item.id) & last;
            while (slots[slot] && *slots[slot] != item.id) slot = (slot + 1) & last;
            if (std::exchange(slots[slot], &item.id))
                return problems.push_back(error("id_twice", {levelPath(level.name)},
                                                fmt::format("The id {} is used twice.", item.id), "Rename one."));
        }
    }
}

void checkPatrols(const Level& level, Problems& problems) {
    if (level.patrols.empty()) return;
    std::map<std::string_view, MarkerKind> kinds;
    for (const auto& marker : everyOf(level, &Storey::markers)) kinds.emplace(marker->id, marker->kind);
    const auto expect = [&](const std::string& id, MarkerKind kind) {
        if (!kinds.contains(id) || kinds.at(id) != kind)
            problems.push_back(error("bad_patrol", {levelPath(level.name)},
                                     fmt::format("A patrol names the {} {}, and there is none.", nameOf(kind), id),
                                     "Take it out of the patrol."));
    };
    for (const Patrol& patrol : level.patrols) {
        expect(patrol.guard, MarkerKind::Enemy);
        for (const std::string& waypoint : patrol.waypoints) expect(waypoint, MarkerKind::Waypoint);
    }
}

}  // namespace

Problems checkNames(const Level& level) {
    Problems problems;
    checkIds(level, &Storey::rooms, problems);
    checkIds(level, &Storey::objects, problems);
    checkIds(level, &Storey::markers, problems);
    checkIds(level, &Storey::seams, problems);
    if (countOf(level, &Storey::markers, MarkerKind::Start, &Marker::kind) != 1)
        problems.push_back(error("not_one_start", {levelPath(level.name)}, "The level does not have exactly one start.",
                                 "Give it one."));
    if (countOf(level, &Storey::markers, MarkerKind::Exit, &Marker::kind) == 0)
        problems.push_back(error("no_exit", {levelPath(level.name)}, "The level has no exit.", "Give it one."));
    checkPatrols(level, problems);
    return problems;
}

}  // namespace oddfloor
