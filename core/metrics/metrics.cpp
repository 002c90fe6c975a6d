#include "core/metrics/metrics.h"

#include <fmt/format.h>
#include <numeric>
#include <set>

#include "core/base/text.h"
#include "core/level/seams.h"
#include "core/metrics/pacing.h"
#include "core/metrics/shape.h"

namespace oddfloor {
namespace {

/// What the metrics are read from.
struct Survey {
    const Level& level;
    FloorCount floor;
    Pacing pacing;
    const LevelMap& map;
    int attempts;

    double shareOf(int tiles) const { return shareOf(tiles, floor.all); }
    static double shareOf(int tiles, int all) {
        const int64_t thousandths = (int64_t{2000} * tiles / std::max(all, 1) + 1) / 2;
        return static_cast<double>(thousandths) / 1000;
    }
    double markers(MarkerKind kind) const {
        return static_cast<double>(countOf(level, &Storey::markers, kind, &Marker::kind));
    }
    /// The measures of the storeys, joined two by two.
    template <class Join>
    double overStoreys(int (*measure)(const TileMap&), Join join) const {
        return std::transform_reduce(map.begin(), map.end(), 0, join, measure);
    }
    double passed(SeamKind kind) const {
        return static_cast<double>(std::ranges::count(pacing.seams, kind, &Pacing::Passage::kind));
    }
};

struct Definition {
    Metric metric;
    double (*read)(const Survey&);
};

const std::vector<Definition>& definitions() {
    using In = const Survey&;
    static const std::vector<Definition> table{
        {{"rooms", "Rooms", "All rooms, with those of the entrance."},
         [](In in) -> double { return countOf(in.level, &Storey::rooms); }},
        {{"floor_area", "Floor area",
          "Square metres of floor in rooms, doorways and corridors, furnished or not. Illusion spaces and the recesses "
          "of portals do not count."},
         [](In in) -> double { return in.floor.all; }},
        {{"corridor_share", "Corridor share", "The share of the floor area that is corridor.", true},
         [](In in) { return in.shareOf(in.floor.corridor); }},
        {{"route_length", "Route length",
          "Metres from the start to the exit by the shortest route, in steps north, south, east and west, through "
          "portals, round every lap and by way of the keys that it takes."},
         [](In in) -> double { return in.pacing.length; }},
        {{"dead_ends", "Dead-end corridors",
          "Corridor cells that are open on one side only, other than the recesses of portals."},
         [](In in) { return in.overStoreys(countDeadEnds, std::plus()); }},
        {{"circuits", "Circuits",
          "How many doors, corridors and portals could be shut with everything still joined. The way round a pillar in "
          "a hall is none, nor is a loop."},
         [](In in) -> double { return countCircuits(in.map); }},
        {{"sightline", "Longest sightline",
          "Metres of the longest straight view along a row or column of tiles, through doorways and over furniture. "
          "Windows, stairs and triggers end it."},
         [](In in) { return in.overStoreys(longestSightline, std::ranges::max); }},
        {{"enemies", "Enemies", "All enemies."}, [](In in) { return in.markers(MarkerKind::Enemy); }},
        {{"route_enemies", "Enemies on route",
          fmt::format("Enemies within {} m of the shortest route, on foot.", kNearRoute)},
         [](In in) -> double { return in.pacing.enemies.size(); }},
        {{"space_cover", "Space cover", "The share of the floor area that is Space.", true},
         [](In in) { return in.shareOf(in.floor.space); }},
        {{"time_cover", "Time cover", "The share of the floor area that is Time.", true},
         [](In in) { return in.shareOf(in.floor.time); }},
        {{"route_loops", "Loops on route", "Loops that the shortest route passes."},
         [](In in) { return in.passed(SeamKind::Loop); }},
        {{"route_stairs", "Stairs on route", "Stairs that the shortest route passes."},
         [](In in) { return in.passed(SeamKind::Pipe) + in.passed(SeamKind::U); }},
        {{"route_portals", "Portals on route", "Portals that the shortest route passes."},
         [](In in) { return in.passed(SeamKind::Portal); }},
        {{"attempts", "Attempts",
          "Layouts that were tried. Often more than 1 means that the matrix is crowded or a count is tight."},
         [](In in) -> double { return in.attempts; }},
        {{"objectives", "Objectives", "All objectives, of quests or not."},
         [](In in) { return in.markers(MarkerKind::Objective); }},
        {{"storeys", "Storeys", "All storeys."}, [](In in) -> double { return in.level.storeyCount(); }},
        {{"stair_distance", "Farthest from stairs",
          "Metres on foot from the remotest floor of any room to the nearest stairs between storeys; 0 if there are "
          "none."},
         [](In in) -> double { return farthestFromStairs(in.map); }},
        {{"outline_fill", "Outline fill",
          "The share of a building's outline, or else of the matrix, that rooms and corridors take with their walls.",
          true},
         [](In in) {
             const auto [all, built] = countOutline(in.map);
             return Survey::shareOf(built, all);
         }},
        {{"route_extra_corners", "Extra corners on route", "Extra corners that the shortest route passes."},
         [](In in) { return in.passed(SeamKind::ExtraCorner); }},
        {{"route_turnbacks", "Turnbacks on route", "How often the shortest route enters a turnback."},
         [](In in) { return in.passed(SeamKind::Turnback); }},
        {{"keys", "Keys", "All keys."}, [](In in) { return in.markers(MarkerKind::Key); }},
        {{"switches", "Switches", "All switches."}, [](In in) { return in.markers(MarkerKind::Switch); }},
        {{"longest_corridor", "Longest corridor",
          "Metres from a door to the next door, by way of the corridor that is farthest from any. A dead end counts "
          "there and back."},
         [](In in) { return in.overStoreys(longestCorridor, std::ranges::max); }},
        {{"backtracking", "Backtracking",
          "Metres of the route that lead through rooms and corridors that it has left before."},
         [](In in) -> double { return in.pacing.backtracking; }},
        {{"dead_end_rooms", "Dead-end rooms",
          "Rooms with one way in and out, other than those of the start and the exits."},
         [](In in) { return in.overStoreys(countDeadEndRooms, std::plus()); }}};
    return table;
}

}  // namespace

std::string Metric::text(double value) const {
    return fmt::format("{:.{}f}", value, isShare ? 3 : 0);
}

Metrics::Metrics(const LevelRules& rules) {
    for (const Definition& definition : definitions()) all_.push_back(definition.metric);
    for (const std::string& kind : rules.roomKinds()) {
        if (kind == kEndKind || isEntranceKind(kind)) continue;
        kinds_.push_back(kind);
        all_.push_back({"rooms." + kind, "Rooms: " + spaced(kind), "Rooms of kind " + kind + '.'});
    }
}

std::optional<size_t> Metrics::indexOf(std::string_view name) const {
    const auto found = std::ranges::find(all_, name, &Metric::name);
    return found == all_.end() ? std::nullopt : std::optional<size_t>(found - all_.begin());
}

std::vector<double> Metrics::measure(const LevelIndex& index, int attempts) const {
    const Level& level = index.level();
    const LevelMap& map = index.map();
    FloorCount floor;
    for (const TileMap& storey : map) countFloor(storey, floor);
    const Survey survey{level, floor, pacingOf(index), map, attempts};
    std::vector<double> values;
    values.reserve(all_.size());
    for (const Definition& definition : definitions()) values.push_back(definition.read(survey));
    for (const std::string& kind : kinds_)
        values.push_back(static_cast<double>(countOf(level, &Storey::rooms, kind, &Room::kind)));
    return values;
}

}  // namespace oddfloor
