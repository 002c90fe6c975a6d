#include <benchmark/benchmark.h>
#include <chrono>
#include <sys/resource.h>

#include "core/base/system.h"
#include "core/project/project_json.h"
#include "core/sweep/sweep.h"
#include "tests/bench/large_levels.h"
#include "tests/support/fixtures.h"
#include "tests/support/seams.h"

namespace oddfloor::test {
namespace {

/// Of the whole process so far, so the benchmarks run from the smallest to the largest.
void notePeakMemory(benchmark::State& state) {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

/// With every metric, and every report kept as the editor keeps them.
void sweepTheShowcase(benchmark::State& state) {
    const Project project = readProject(office());
    for ([[maybe_unused]] const auto iteration : state) {
        std::vector<SeedReport> reports;
        sweep(prepareRules(project, project.levels[0]), {1, 10'000}, {.jobs = static_cast<int>(state.range())},
              [&](SeedReport report) { reports.push_back(std::move(report)); });
        if (std::ranges::any_of(reports, [](const SeedReport& report) { return report.failure != nullptr; }))
            state.SkipWithError("A seed failed");
    }
    notePeakMemory(state);
}
BENCHMARK(sweepTheShowcase)->ArgName("jobs")->Arg(1)->Arg(2)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

/// A new seed each time, with the rules checked too.
void generateOffices(benchmark::State& state) {
    const std::string side = std::to_string(state.range(0));
    const Project project =
        readProject(minimal({"size=[" + side + ',' + side + ']', "rooms.office.count=" + std::to_string(state.range(1)),
                             "rooms.drawer.count=0"}));
    Seed seed = 0;
    for ([[maybe_unused]] const auto iteration : state)
        if (!generate(project, project.levels[0], ++seed).ok()) state.SkipWithError("A seed failed");
    notePeakMemory(state);
}
BENCHMARK(generateOffices)
    ->ArgNames({"side", "offices"})
    ->Args({128, 275})
    ->Args({405, 2750})
    ->MinTime(3)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

/// A new seed each time, with the rules checked and the building sized too.
void generateTower(benchmark::State& state) {
    const Project project = readProject(towerOf(static_cast<int>(state.range(0))));
    Seed seed = 0;
    for ([[maybe_unused]] const auto iteration : state)
        if (!generate(project, project.levels[0], ++seed).ok()) state.SkipWithError("A seed failed");
    notePeakMemory(state);
}
BENCHMARK(generateTower)
    ->ArgName("storeys")
    ->Arg(10)
    ->Arg(100)
    ->MinTime(3)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

double millisecondsToGenerate(const PreparedRules& prepared, Seed seed, benchmark::State& state) {
    const auto start = std::chrono::steady_clock::now();
    if (!generate(prepared, seed).ok()) state.SkipWithError("A seed failed");
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// Each seed with those rules and without them in turn, so that the machine's noise falls on both alike.
void costOf(benchmark::State& state, Json (*level)(const Strings&), const Strings& rules) {
    const Project plain = readProject(level({}));
    const Project loaded = readProject(level(rules));
    const PreparedRules without = prepareRules(plain, plain.levels[0]);
    const PreparedRules with = prepareRules(loaded, loaded.levels[0]);

    double plainTime = 0;
    double loadedTime = 0;
    for (Seed seed = 1; [[maybe_unused]] const auto iteration : state) {
        plainTime += millisecondsToGenerate(without, seed, state);
        const double time = millisecondsToGenerate(with, seed++, state);
        loadedTime += time;
        state.SetIterationTime(time / 1000);
    }
    state.counters["without_ms"] = plainTime / static_cast<double>(state.iterations());
    state.counters["times"] = loadedTime / plainTime;
}

Strings seams(int ofEachKind, const std::string& placement) {
    const std::string count = std::to_string(ofEachKind);
    return {"anomalies.painter=noise", "anomalies.loops=" + count, "anomalies.stairs=" + count,
            "anomalies.portals=" + count, "anomalies.placement=" + placement};
}

void inMilliseconds(benchmark::internal::Benchmark* benchmark) {
    benchmark->UseManualTime()->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(costOf, unavoidable_9, rooms275, seams(3, "unavoidable"))->Apply(inMilliseconds)->Iterations(20);
BENCHMARK_CAPTURE(costOf, tricks_9, rooms275, everyTrick({"anomalies.turnbacks=2", "anomalies.portals=2"}))
    ->Apply(inMilliseconds)
    ->Iterations(20);
BENCHMARK_CAPTURE(costOf, unavoidable_tricks_9, rooms275,
                  everyTrick({"anomalies.turnbacks=2", "anomalies.portals=2", "anomalies.placement=unavoidable"}))
    ->Apply(inMilliseconds)
    ->Iterations(20);
BENCHMARK_CAPTURE(costOf, unavoidable_30, rooms1800, seams(10, "unavoidable"))->Apply(inMilliseconds)->Iterations(20);
BENCHMARK_CAPTURE(costOf, seams_150, rooms1800, seams(50, "anywhere"))->Apply(inMilliseconds)->Iterations(20);
BENCHMARK_CAPTURE(costOf, waypoints_10000, rooms1800, Strings{"stealth.on=true", "stealth.waypoints=10000"})
    ->Apply(inMilliseconds)
    ->Iterations(20);

}  // namespace
}  // namespace oddfloor::test

int main(int argc, char** argv) {
    oddfloor::keepFreedMemory();
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
