#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "core/base/text.h"
#include "core/base/text_rows.h"
#include "core/nav/soft_locks.h"
#include "core/project/project_json.h"
#include "tests/support/fixtures.h"
#include "tests/support/flow_graphs.h"
#include "tests/support/puzzles.h"

namespace oddfloor::test {
namespace {

/// Ten times the enemies, pickups and stealth markers, as a level of ten times the rooms would have.
Json crowded(Json document) {
    for (const char* key : {"enemies.count", "collectibles.count", "stealth.waypoints", "stealth.trap_spots",
                            "stealth.traps", "stealth.props"}) {
        Json* count = find(document["levels"].front(), below({}, key));
        if (!count) continue;
        if (count->is_number()) *count = Json::array({*count});
        for (Json& end : *count) end = 10 * end.get<int>();
        if (count->size() == 1) *count = Json(count->front());
    }
    return document;
}

/// The sample's first layout alone. Or ten of it in a row along one hallway, with ten copies of each room.
Json socketsTimes(int copies) {
    Json document = withRules(levelAlone(sample("heist"), "sockets"), {R"(sockets.layouts=["spine"])"});
    Json& templates = document["templates"];
    const Grid<char> one = gridFromRows(templates["spine"]["cells"].get<Strings>());
    const int pitch = one.size().width + 1;
    constexpr int kHallwayRow = 13;
    Grid<char> all(Size{copies * pitch, one.size().height}, ' ');
    for (const Point cell : all.bounds()) {
        const char glyph = one.valueOr({cell.x % pitch, cell.y}, ' ');
        all[cell] = cell.x >= pitch && (glyph == kStartGlyph || glyph == kEndGlyph) ? 'Z' : glyph;
        if (cell.y == kHallwayRow) all[cell] = kHallwayGlyph;
    }
    templates["spine"]["cells"] = rowsFromGrid(all);
    for (const std::string& name : keysAt(document, {"templates"})) {
        for (int i = 1; i < copies && templates[name].contains("kind"); ++i) {
            Json copy = templates[name];
            copy["kind"] = "bank_room";
            templates[fmt::format("{}_{}", name, i)] = copy;
        }
    }
    return document;
}

Json tenPalaces() {
    Json document = sample("halls", {"size=[165,50]"});
    const Json one = document["levels"]["boxes"]["boxes"];
    for (const Point place : Rect{0, 0, 5, 2}) {
        for (const auto& item : one.items()) {
            if (place == Point{}) continue;
            Json box = item.value();
            box.erase("role");
            box["at"] = {box["at"][0].get<int>() + 66 * place.x, box["at"][1].get<int>() + 50 * place.y};
            document["levels"]["boxes"]["boxes"][item.key() + toText(place)] = box;
        }
    }
    return document;
}

/// A new seed each time, with all checks of the level. The rules are checked once, as in a sweep, unless `rules` is 1.
void generateBy(benchmark::State& state, const Json& document) {
    const Project project = readProject(document);
    PreparedRules prepared = prepareRules(project, project.levels[0]);
    Seed seed = 0;
    double rooms = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        if (state.range() == 1) prepared = prepareRules(project, project.levels[0]);
        const Outcome outcome = generate(prepared, ++seed);
        if (!outcome.ok()) state.SkipWithError(textOf(outcome.problems).c_str());
        rooms += static_cast<double>(outcome.level.storeys[0].rooms.size());
    }
    state.counters["rooms"] = {rooms, benchmark::Counter::kAvgIterations};
}

/// A new graph each time, as well as a new seed.
void generateFlowOf100Rooms(benchmark::State& state) {
    Seed seed = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        state.PauseTiming();
        const Project project = readProject(flowOf(randomPlanarLinks(100, static_cast<int>(state.range()), ++seed)));
        state.ResumeTiming();
        const Outcome outcome = generate(project, project.levels[0], seed);
        if (!outcome.ok()) state.SkipWithError(textOf(outcome.problems).c_str());
    }
}
BENCHMARK(generateFlowOf100Rooms)
    ->ArgName("circuits")
    ->Arg(0)
    ->Arg(10)
    ->Iterations(200)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

/// A new dungeon each time. `worst` is the share of the solver's limit that the hardest took.
void proveThirtyKeys(benchmark::State& state) {
    Seed seed = 0;
    std::map<Verdict::Kind, double> verdicts;
    double worst = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        Random random{StreamKey(++seed)};
        const Puzzle puzzle = randomDungeon(30, static_cast<int>(state.range()), random.in({0, 10}), random);
        const Verdict verdict = findSoftLock(puzzle.graph(), 0);
        ++verdicts[verdict.kind];
        worst = std::max(worst, 1.0 * verdict.work / kMostProofWork);
    }
    state.counters = {{"sound", verdicts[Verdict::Kind::Sound]},
                      {"stuck", verdicts[Verdict::Kind::Stuck]},
                      {"past_limit", verdicts[Verdict::Kind::TooManyStates]},
                      {"worst", worst}};
}
BENCHMARK(proveThirtyKeys)
    ->ArgName("more_doors")
    ->Arg(0)
    ->Arg(4)
    ->Arg(10)
    ->Iterations(200)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

void inBothWays(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgName("rules")->Arg(0)->Arg(1)->MinTime(1)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(generateBy, mission_of_40, withRules(levelAlone(office(), "mission"), {"mission.rooms=40"}))
    ->Apply(inBothWays);
BENCHMARK_CAPTURE(generateBy, hallways, sample("heist"))->Apply(inBothWays);
BENCHMARK_CAPTURE(generateBy, hallways_x10, crowded(sample("heist", {"size=[80,62]"})))->Apply(inBothWays);
BENCHMARK_CAPTURE(generateBy, sockets, levelAlone(sample("heist"), "sockets"))->Apply(inBothWays);
BENCHMARK_CAPTURE(generateBy, sockets_x1, socketsTimes(1))->Apply(inBothWays);
BENCHMARK_CAPTURE(generateBy, sockets_x10, crowded(socketsTimes(10)))->Apply(inBothWays);
BENCHMARK_CAPTURE(generateBy, figure_eight, sample("hotel"))->Apply(inBothWays);
BENCHMARK_CAPTURE(generateBy, figure_eight_x10, crowded(sample("hotel", {"figure_eight.squares=[5,64]"})))
    ->Apply(inBothWays);
BENCHMARK_CAPTURE(generateBy, growth, sample("realm"))->Apply(inBothWays);
BENCHMARK_CAPTURE(generateBy, growth_x10,
                  crowded(sample("realm", {"rooms.chamber.count=[148,198]", "rooms.shrine.count=[10,20]"})))
    ->Apply(inBothWays);
BENCHMARK_CAPTURE(generateBy, boxes, sample("halls"))->Apply(inBothWays);
BENCHMARK_CAPTURE(generateBy, boxes_x10, crowded(tenPalaces()))->Apply(inBothWays);

}  // namespace
}  // namespace oddfloor::test
