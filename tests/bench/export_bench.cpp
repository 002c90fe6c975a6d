#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "core/base/files.h"
#include "tests/bench/large_levels.h"

namespace oddfloor::test {
namespace {

/// Runs the command line as a process of its own, and notes its peak memory and what it wrote below `out`.
void timeCommand(benchmark::State& state, const Json& document, Strings words, const std::string& out) {
    constexpr double kMegabyte = 1 << 20;
    const TemporaryFolder folder;
    std::filesystem::create_directory(folder / "out");
    if (!writeFile(folder / "project.oddfloor", formatJson(document))) return state.SkipWithError("No project");

    // GNU time starts the command from a process so small that it adds nothing to the peak.
    words.insert(words.begin() + 1, toUtf8(folder / "project.oddfloor"));
    words.insert(words.begin(), {"/usr/bin/time", "-f", "%M", "-o", toUtf8(folder / "peak"), CLI_PATH});
    words.insert(words.end(), {"--out", toUtf8(folder / "out" / out)});
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t quiet{};
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);

    double bytes = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        pid_t process = 0;
        int status = posix_spawn(&process, arguments[0], &quiet, nullptr, arguments.data(), environ);
        if (status != 0 || waitpid(process, &status, 0) < 0 || status != 0) state.SkipWithError("The command failed");

        state.PauseTiming();
        bytes = 0;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(folder / "out")) {
            if (!entry.is_regular_file()) continue;
            bytes += static_cast<double>(entry.file_size());
            std::filesystem::remove(entry);
        }
        state.ResumeTiming();
    }
    posix_spawn_file_actions_destroy(&quiet);
    state.counters["peak_MB"] = std::strtod(textOf(folder / "peak").c_str(), nullptr) / 1024;
    state.counters["files_MB"] = bytes / kMegabyte;
}

void exportAs(benchmark::State& state, Json (*level)(const Strings&), const std::string& file) {
    timeCommand(state, level({}), {"generate"}, file);
}

void exportACampaign(benchmark::State& state) {
    Json document = office();
    const Json stage{{"level", document["levels"].begin().key()}, {"repeat", state.range() / 10}};
    document["campaigns"] = {{"long", {{"stages", Json(10, stage)}}}};
    timeCommand(state, document, {"campaign", "long"}, "campaign");
}

void aFewTimes(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(5)->UseRealTime()->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(exportAs, rooms275_json, rooms275, "level.json")->Apply(aFewTimes);
BENCHMARK_CAPTURE(exportAs, rooms275_glb, rooms275, "level.glb")->Apply(aFewTimes);
BENCHMARK_CAPTURE(exportAs, rooms275_tscn, rooms275, "level.tscn")->Apply(aFewTimes);
BENCHMARK_CAPTURE(exportAs, rooms1800_json, rooms1800, "level.json")->Apply(aFewTimes);
BENCHMARK_CAPTURE(exportAs, rooms1800_glb, rooms1800, "level.glb")->Apply(aFewTimes);
BENCHMARK_CAPTURE(exportAs, rooms1800_tscn, rooms1800, "level.tscn")->Apply(aFewTimes);
BENCHMARK(exportACampaign)
    ->ArgName("levels")
    ->Arg(20)
    ->Arg(200)
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace oddfloor::test
