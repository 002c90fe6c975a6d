#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include "core/project/project_json.h"
#include "core/sweep/sweep.h"
#include "tests/support/fixtures.h"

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

}  // namespace
}  // namespace oddfloor::test
