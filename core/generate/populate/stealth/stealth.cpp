#include "core/generate/populate/stealth/stealth.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/generate/populate/counts.h"
#include "core/generate/populate/stealth/spreading.h"
#include "core/generate/populate/stealth/traps.h"

namespace oddfloor {
namespace {

/// Draws the count, or says why the level cannot hold the least of it.
Result<int> countFor(const LevelRules& rules, std::string_view rule, Range wanted, size_t places, StreamKey key) {
    if (const std::optional<int> count = drawCount(wanted, places, key / rule)) return *count;
    return failure("too_little_floor", {levelPath(rules.name) / "stealth" / rule},
                   fmt::format("This seed has {} for {}, and the rule asks for {}.",
                               counted(static_cast<int>(places), "place"), spaced(rule), wanted.least),
                   fmt::format("Make the level larger, or lower stealth.{}.", rule));
}

class StealthPlanner {
public:
    StealthPlanner(Level& level, const LevelIndex& index, const LevelRules& rules, StreamKey key)
        : level_(level),
          rules_(rules),
          stealth_(rules.stealth),
          key_(key),
          map_(index.map()),
          regions_(index.regions()),
          freeTiles_(index) {}

    Result<void> addTraps(const EnemyPoints& enemyPoints) {
        for (int storey = 0; storey < level_.storeyCount(); ++storey)
            for (const Marker& point : enemyPoints[storey]) freeTiles_.take(storey, point.at.tile);
        const TrapPlaces places = findTrapPlaces(map_, freeTiles_);
        return countFor(rules_, "trap_spots", stealth_.trapSpots, places.size(), key_).map([&](int count) {
            auto spots = places.deal(count, map_, key_ / "traps");
            for (int i = 0; i < count; ++i) {
                const Marker spot = add(spots[i].first, std::move(spots[i].second), i + 1);
                // The first spots are the armed ones, so raising the difficulty adds traps and moves none.
                if (i >= stealth_.traps) continue;
                Marker trap = spot;
                trap.kind = MarkerKind::Trap;
                trap.properties["spot"] = spot.id;
                add(spots[i].first, std::move(trap), i + 1);
            }
        });
    }

    Result<void> addWaypoints() {
        const std::vector<Location> tiles = floorWhere([](int, Point) { return true; });
        return countFor(rules_, "waypoints", stealth_.waypoints, tiles.size(), key_).map([&](int count) {
            for (int ordinal = 0; const size_t index : spreadOut(tiles, count, map_, key_ / "waypoints"))
                add(tiles[index].storey, {.kind = MarkerKind::Waypoint, .at = tiles[index].spot}, ++ordinal);
        });
    }

    Result<void> addProps() {
        const std::vector<Location> tiles = floorWhere([&](int storey, Point tile) {
            return map_[storey].roomAt(tile) && freeTiles_.wallsBeside(storey, tile) > 0;
        });
        return countFor(rules_, "props", stealth_.props, tiles.size(), key_).map([&](int count) {
            for (int ordinal = 0; const size_t index : spreadOut(tiles, count, map_, key_ / "props")) {
                Random random(key_ / "prop" / ++ordinal);
                const int weight = random.in(stealth_.propWeight);
                const int durability = random.in(stealth_.propDurability);
                add(tiles[index].storey,
                    {.kind = MarkerKind::Prop,
                     .at = tiles[index].spot,
                     .properties = {{"weight", 1.0 * weight},
                                    {"durability", 1.0 * durability},
                                    {kNoiseProperty, metres(weight * stealth_.noisePerKilogram)}}},
                    ordinal);
            }
        });
    }

    void addPatrols() {
        std::vector<Waypoint> waypoints;
        const auto markers = everyOf(std::as_const(level_), &Storey::markers);
        for (const auto& marker : markers)
            if (marker->kind == MarkerKind::Waypoint)
                waypoints.push_back({marker.item, marker.location(), regions_.at(marker.location())});
        for (const auto& guard : markers)
            if (guard->kind == MarkerKind::Enemy) level_.patrols.push_back(patrolOf(guard, waypoints));
    }

private:
    struct Waypoint {
        const Marker* marker;
        Location at;
        int region;
    };

    template <class Suits>
    std::vector<Location> floorWhere(Suits suits) const {
        std::vector<Location> tiles;
        for (int storey = 0; storey < level_.storeyCount(); ++storey)
            for (const Point tile : map_.bounds())
                if (freeTiles_.has(storey, tile) && map_[storey].within(tile).structure == Structure::Floor &&
                    suits(storey, tile))
                    tiles.push_back({storey, {tile}});
        return tiles;
    }

    const Marker& add(int storey, Marker marker, int ordinal) {
        const Room* room = map_[storey].roomAt(marker.at.tile);
        marker.id = fmt::format("{}_{}", nameOf(marker.kind), ordinal);
        marker.room = room ? room->id : "";
        freeTiles_.take(storey, marker.at.tile);
        return level_.storeys[storey].markers.emplace_back(std::move(marker));
    }

    /// Some of the nearest waypoints, on its own side of the locks as far as there are enough, each the nearest to the
    /// last.
    Patrol patrolOf(OnStorey<const Marker> guard, std::span<const Waypoint> waypoints) const {
        Random random(key_ / "patrol" / guard->id);
        const auto stops = std::min<ptrdiff_t>(random.in(stealth_.patrolStops), std::ssize(waypoints));
        const int region = regions_.at(guard.location());
        const auto choices =
            std::clamp<ptrdiff_t>(std::ranges::count(waypoints, region, &Waypoint::region), stops, 4 * stops);

        const auto remoteness = [&](const Waypoint& waypoint) {
            constexpr int kBeyondALock = 8 * kFarthestTile;
            return std::pair{(waypoint.region == region ? 0 : kBeyondALock) + roughSteps(waypoint.at, guard.location()),
                             waypoint.at};
        };
        std::vector<Waypoint> nearest(choices);
        std::ranges::partial_sort_copy(waypoints, nearest, {}, remoteness, remoteness);
        random.shuffle(nearest);
        nearest.resize(stops);

        Patrol patrol{guard->id};
        for (Location at = guard.location(); !nearest.empty();) {
            const auto next = std::ranges::min_element(
                nearest, {}, [&](const Waypoint& waypoint) { return roughSteps(waypoint.at, at); });
            patrol.waypoints.push_back(next->marker->id);
            at = next->at;
            nearest.erase(next);
        }
        return patrol;
    }

    Level& level_;
    const LevelRules& rules_;
    const StealthRules& stealth_;
    StreamKey key_;
    const LevelMap& map_;
    const Regions& regions_;
    FreeTiles freeTiles_;
};

}  // namespace

Result<void> placeTraps(Level& level, const LevelIndex& index, const EnemyPoints& enemyPoints, const LevelRules& rules,
                        StreamKey key) {
    if (!rules.stealth.on) return {};
    return StealthPlanner(level, index, rules, key).addTraps(enemyPoints);
}

Result<void> prepareStealth(Level& level, const LevelIndex& index, const LevelRules& rules, StreamKey key) {
    if (!rules.stealth.on) return {};
    StealthPlanner planner(level, index, rules, key);
    return planner.addWaypoints().and_then([&] { return planner.addProps(); }).map([&] { planner.addPatrols(); });
}

}  // namespace oddfloor
