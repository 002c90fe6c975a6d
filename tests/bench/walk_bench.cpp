#include <QGuiApplication>
#include <QTest>
#include <benchmark/benchmark.h>
#include <chrono>
#include <numeric>

#include "core/nav/route.h"
#include "tests/support/bot.h"
#include "tests/support/fixtures.h"
#include "widgets/walk/hud.h"

namespace oddfloor::test {
namespace {

constexpr double kFrame = 1.0 / 30;
/// That of the window below.
constexpr FieldOfView kLens{1.13, 0.64};
constexpr size_t kMostFrames = 20'000;

/// The exit, both sides of every seam, and the rooms with the most furniture.
std::vector<Location> tourOf(const LevelMap& map) {
    std::vector<Location> stops{*locationOf(map.level(), MarkerKind::Exit)};
    for (const Trigger& trigger : map[0].triggers())
        if (!map[0].illusionAt(trigger.from.tiles.origin()))
            stops.push_back({0, {trigger.from.tiles.origin(), trigger.from.layer}});
    for (const Marker& marker : map.level().storeys[0].markers)
        if (marker.id == "open_plan_1/room" || marker.id == "drawer_1/room") stops.push_back({0, marker.at});
    return stops;
}

/// One iteration is the whole tour, a frame for each thirtieth of a second of running, with the HUD on.
void walk(benchmark::State& state, const char* sampleName) {
    using Clock = std::chrono::steady_clock;
    const WalkScene walkScene(levelOf(sample(sampleName), static_cast<Seed>(state.range())));
    WalkWindow window;
    window.resize(1280, 720);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window)) return state.SkipWithError("The window did not open");
    Hud hud;
    std::vector<double> milliseconds;
    std::vector<double> withPortal;
    for ([[maybe_unused]] const auto iteration : state) {
        Walker walker(walkScene.terrain(), {.speed = Player().runningSpeed}, *startingPose(walkScene.terrain().map()));
        Bot bot(walkScene.terrain(), walker);
        for (const Location stop : tourOf(walkScene.terrain().map())) {
            bot.headFor(stop);
            for (auto begun = Clock::now(); bot.play(kFrame); begun = Clock::now()) {
                if (milliseconds.size() == kMostFrames) return state.SkipWithError("The bot is stuck");
                window.setOverlays(hud.overlaysFor(walkScene, walker, {}, window));
                window.draw(walkScene, walker.progress(), walker.eye(), false);
                QGuiApplication::processEvents();
                milliseconds.push_back(std::chrono::duration<double, std::milli>(Clock::now() - begun).count());
                if (lookAround(walkScene.terrain(), walker.progress(), walker.eye(), kLens).size() > 1)
                    withPortal.push_back(milliseconds.back());
            }
        }
    }
    std::ranges::sort(milliseconds);
    state.counters["frames"] = static_cast<double>(milliseconds.size());
    state.counters["fps"] = {static_cast<double>(milliseconds.size()), benchmark::Counter::kIsRate};
    state.counters["median_ms"] = milliseconds[milliseconds.size() / 2];
    state.counters["portal_fps"] = 1000.0 * static_cast<double>(withPortal.size()) /
                                   std::max(std::reduce(withPortal.begin(), withPortal.end()), 1.0);
    state.counters["p99_ms"] = milliseconds[milliseconds.size() * 99 / 100];
}
void onTwoSeeds(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgName("seed")->DenseRange(1, 2)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
}
BENCHMARK_CAPTURE(walk, showcase, "office")->Apply(onTwoSeeds);
BENCHMARK_CAPTURE(walk, night, "night")->Apply(onTwoSeeds);

}  // namespace
}  // namespace oddfloor::test
