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

    Result<void> addTraps(std::span<const Marker> enemyPoints) {
        for (const Marker& point : enemyPoints) freeTiles_.take(point.at.tile);
        const TrapPlaces places = findTrapPlaces(map_, freeTiles_);
        return countFor(rules_, "trap_spots", stealth_.trapSpots, places.size(), key_).map([&](int count) {
            std::vector<Marker> spots = places.deal(count, map_.bounds(), key_ / "traps");
            for (int i = 0; i < count; ++i) {
                const Marker spot = add(std::move(spots[i]), i + 1);
                // The first spots are the armed ones, so raising the difficulty adds traps and moves none.
                if (i >= stealth_.traps) continue;
                Marker trap = spot;
                trap.kind = MarkerKind::Trap;
                trap.properties["spot"] = spot.id;
                add(std::move(trap), i + 1);
            }
        });
    }

    Result<void> addWaypoints() {
        const std::vector<Point> tiles = floorWhere([](Point) { return true; });
        return countFor(rules_, "waypoints", stealth_.waypoints, tiles.size(), key_).map([&](int count) {
            for (int ordinal = 0; const size_t index : spreadOut(tiles, count, map_.bounds(), key_ / "waypoints"))
                add({.kind = MarkerKind::Waypoint, .at = {tiles[index]}}, ++ordinal);
        });
    }

    Result<void> addProps() {
        const std::vector<Point> tiles =
            floorWhere([&](Point tile) { return map_.roomAt(tile) && freeTiles_.wallsBeside(tile) > 0; });
        return countFor(rules_, "props", stealth_.props, tiles.size(), key_).map([&](int count) {
            for (int ordinal = 0; const size_t index : spreadOut(tiles, count, map_.bounds(), key_ / "props")) {
                Random random(key_ / "prop" / ++ordinal);
                const int weight = random.in(stealth_.propWeight);
                const int durability = random.in(stealth_.propDurability);
                add({.kind = MarkerKind::Prop,
                     .at = {tiles[index]},
                     .properties = {{"weight", 1.0 * weight},
                                    {"durability", 1.0 * durability},
                                    {kNoiseProperty, metres(weight * stealth_.noisePerKilogram)}}},
                    ordinal);
            }
        });
    }

    void addPatrols() {
        std::vector<Waypoint> waypoints;
        for (const Marker& marker : level_.markers)
            if (marker.kind == MarkerKind::Waypoint)
                waypoints.push_back({&marker, marker.at.tile, regions_.at(marker.at)});
        for (const Marker& guard : level_.markers)
            if (guard.kind == MarkerKind::Enemy) level_.patrols.push_back(patrolOf(guard, waypoints));
    }

private:
    struct Waypoint {
        const Marker* marker;
        Point tile;
        int region;
    };

    template <class Suits>
    std::vector<Point> floorWhere(Suits suits) const {
        std::vector<Point> tiles;
        for (const Point tile : map_.bounds())
            if (freeTiles_.has(tile) && map_.within(tile).structure == Structure::Floor && suits(tile))
                tiles.push_back(tile);
        return tiles;
    }

    const Marker& add(Marker marker, int ordinal) {
        const Room* room = map_.roomAt(marker.at.tile);
        marker.id = fmt::format("{}_{}", nameOf(marker.kind), ordinal);
        marker.room = room ? room->id : "";
        freeTiles_.take(marker.at.tile);
        return level_.markers.emplace_back(std::move(marker));
    }

    /// Some of the nearest waypoints, on its own side of the locks as far as there are enough, each the nearest to the
    /// last.
    Patrol patrolOf(const Marker& guard, std::span<const Waypoint> waypoints) const {
        Random random(key_ / "patrol" / guard.id);
        const auto stops = std::min<ptrdiff_t>(random.in(stealth_.patrolStops), std::ssize(waypoints));
        const int region = regions_.at(guard.at);
        const auto choices =
            std::clamp<ptrdiff_t>(std::ranges::count(waypoints, region, &Waypoint::region), stops, 4 * stops);

        const auto remoteness = [&](const Waypoint& waypoint) {
            constexpr int kBeyondALock = 8 * kFarthestTile;
            return std::pair{(waypoint.region == region ? 0 : kBeyondALock) + manhattan(waypoint.tile, guard.at.tile),
                             waypoint.tile};
        };
        std::vector<Waypoint> nearest(choices);
        std::ranges::partial_sort_copy(waypoints, nearest, {}, remoteness, remoteness);
        std::vector<const Marker*> near(choices);
        std::ranges::transform(nearest, near.begin(), &Waypoint::marker);

        random.shuffle(near);
        near.resize(stops);

        Patrol patrol{guard.id};
        for (Point at = guard.at.tile; !near.empty();) {
            const auto next = std::ranges::min_element(
                near, {}, [&](const Marker* waypoint) { return manhattan(waypoint->at.tile, at); });
            patrol.waypoints.push_back((*next)->id);
            at = (*next)->at.tile;
            near.erase(next);
        }
        return patrol;
    }

    Level& level_;
    const LevelRules& rules_;
    const StealthRules& stealth_;
    StreamKey key_;
    const TileMap& map_;
    const Regions& regions_;
    FreeTiles freeTiles_;
};

}  // namespace

Result<void> placeTraps(Level& level, const LevelIndex& index, std::span<const Marker> enemyPoints,
                        const LevelRules& rules, StreamKey key) {
    if (!rules.stealth.on) return {};
    return StealthPlanner(level, index, rules, key).addTraps(enemyPoints);
}

Result<void> prepareStealth(Level& level, const LevelIndex& index, const LevelRules& rules, StreamKey key) {
    if (!rules.stealth.on) return {};
    StealthPlanner planner(level, index, rules, key);
    return planner.addWaypoints().and_then([&] { return planner.addProps(); }).map([&] { planner.addPatrols(); });
}

}  // namespace oddfloor
