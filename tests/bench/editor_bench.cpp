#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QScreen>
#include <QTemporaryDir>
#include <QTest>
#include <QWindow>
#include <benchmark/benchmark.h>
#include <iostream>

#include "app/editor/look.h"
#include "app/editor/main_window.h"
#include "core/base/files.h"
#include "core/base/system.h"
#include "tests/support/fixtures.h"
#include "widgets/canvas/canvas_pane.h"
#include "widgets/render/opengl.h"
#include "widgets/viewport/viewport.h"

namespace oddfloor::test {
namespace {

const QString kStartOnly = "--start-only";

double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// As the X server has it, and small, so that looking takes little time.
QImage picture3dOf(MainWindow& window) {
    QWindow* surface = window.viewport().surface();
    return window.screen()->grabWindow(surface->winId(), 0, surface->height() / 2 - 20, surface->width(), 40).toImage();
}

/// Returns the longest that the window was deaf meanwhile.
template <class Condition>
double runUntil(Condition condition) {
    double longest = 0;
    for (QDeadlineTimer deadline(20'000); !condition(); QTest::qSleep(1)) {
        if (deadline.hasExpired()) qFatal("The editor did not get there");
        QElapsedTimer turn;
        turn.start();
        QApplication::processEvents();
        longest = std::max(longest, millisecondsOf(turn));
    }
    return longest;
}

void showUntilDrawn(MainWindow& window) {
    window.resize(1920, 1080);
    window.show();
    runUntil([&] {
        if (!window.preview().shown() || window.viewport().isBusy() || !window.viewport().surface()->isExposed())
            return false;
        const QImage picture = picture3dOf(window);
        return picture != picture.mirrored(true, false);
    });
}

void startTheEditor(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
        QElapsedTimer timer;
        timer.start();
        QProcess editor;
        editor.start(QApplication::applicationFilePath(), {kStartOnly});
        if (!editor.waitForReadyRead()) state.SkipWithError("The editor did not start");
        state.SetIterationTime(millisecondsOf(timer) / 1000);
        editor.waitForFinished();
    }
}
BENCHMARK(startTheEditor)->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);

/// From the press of a wide brush in the middle of the showcase, with Time and Space in turn.
void paintAStroke(benchmark::State& state) {
    MainWindow window;
    showUntilDrawn(window);
    Canvas& canvas = window.canvasPane().canvas();
    window.toolbox().set(&Toolbox::State::brushSize, 9);
    std::map<std::string, std::vector<double>> times;
    for ([[maybe_unused]] const auto iteration : state) {
        window.toolbox().dipInto(&Toolbox::State::planInk,
                                 times["plan_ms"].size() % 2 == 0 ? Paint::Time : Paint::Space);
        QTest::qWait(400);
        const QImage before = picture3dOf(window);
        const std::string hash = window.preview().shown()->hash;
        const QPoint middle = canvas.centreOf({36, 24}).toPoint();
        QElapsedTimer timer;
        timer.start();
        QTest::mousePress(&canvas, Qt::LeftButton, {}, middle);
        double deaf = millisecondsOf(timer);
        deaf = std::max(deaf, runUntil([&] { return window.preview().shown()->hash != hash; }));
        canvas.repaint();
        times["plan_ms"].push_back(millisecondsOf(timer));
        deaf = std::max(deaf, runUntil([&] { return !window.viewport().isBusy() && picture3dOf(window) != before; }));
        times["3d_ms"].push_back(millisecondsOf(timer));
        times["deaf_ms"].push_back(deaf);
        state.SetIterationTime(millisecondsOf(timer) / 1000);
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, middle);
    }
    for (auto& [name, values] : times) {
        std::ranges::sort(values);
        state.counters[name] = values[values.size() / 2];
    }
}
BENCHMARK(paintAStroke)->Iterations(21)->UseManualTime()->Unit(benchmark::kMillisecond);

/// The office sample with 200 templates and 40 levels, of which 30 are kept.
Json bigProject() {
    Json document = office();
    const Json kept = withKeptLevel(office())["levels"].front();
    for (int copy = 0; copy < 30; ++copy) document["levels"]["kept_" + std::to_string(copy)] = kept;

    const Json templates = document["templates"];
    for (int copy = 0; document["templates"].size() < 200; ++copy)
        for (const auto& room : templates.items())
            if (room.value().contains("kind"))
                document["templates"][room.key() + '_' + std::to_string(copy)] = room.value();
    return document;
}

/// All that the GUI thread does for one move of a drag: the edit, and drawing it and the level that comes of it.
void moveTheBrush(benchmark::State& state, Json (*project)(), Section section) {
    const TemporaryFolder folder;
    MainWindow window;
    if (!writeFile(folder / "a.oddfloor", formatJson(project())) || !window.document().open(folder / "a.oddfloor"))
        return state.SkipWithError("No project");
    showUntilDrawn(window);
    if (section == Section::Templates) window.workspace().open(section, "open_plan");
    window.toolbox().dipInto(&Toolbox::State::planInk, Paint::Time);
    window.toolbox().dipInto(&Toolbox::State::templateInk, TemplateObject{"plant"});
    QTest::qWait(2000);

    Canvas& canvas = window.canvasPane().canvas();
    const int stride = section == Section::Levels ? kTilesPerCell : 1;
    const auto pixelOf = [&](int move) {
        return canvas.centreOf(Point{2 + move % 7, 2 + move / 7} * stride).toPoint();
    };
    const auto threadTime = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
    };
    const auto timeOf = [&](auto act) {
        const double start = threadTime();
        act();
        runUntil([&] { return !window.preview().isBusy(); });
        QApplication::processEvents();
        return threadTime() - start;
    };

    QTest::mousePress(&canvas, Qt::LeftButton, {}, pixelOf(0));
    for (int move = 1; [[maybe_unused]] const auto iteration : state) {
        runUntil([&] { return !window.preview().isBusy() && !window.viewport().isBusy(); });
        QMouseEvent event(QEvent::MouseMove, pixelOf(move), canvas.mapToGlobal(pixelOf(move)), {}, Qt::LeftButton, {});
        state.SetIterationTime(timeOf([&] { QApplication::sendEvent(&canvas, &event); }));
        ++move;
    }
    state.counters["release_ms"] = 1000 * timeOf([&] { QTest::mouseRelease(&canvas, Qt::LeftButton, {}, pixelOf(0)); });
    if (!window.document().isModified()) state.SkipWithError("The stroke changed nothing");
    window.document().history().setClean();
}

Json sampleProject() {
    return office();
}

void overAStroke(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(27)->UseManualTime()->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(moveTheBrush, sample_plan, sampleProject, Section::Levels)->Apply(overAStroke);
BENCHMARK_CAPTURE(moveTheBrush, sample_template, sampleProject, Section::Templates)->Apply(overAStroke);
BENCHMARK_CAPTURE(moveTheBrush, big_plan, bigProject, Section::Levels)->Apply(overAStroke);
BENCHMARK_CAPTURE(moveTheBrush, big_template, bigProject, Section::Templates)->Apply(overAStroke);

}  // namespace
}  // namespace oddfloor::test

int main(int argc, char** argv) {
    oddfloor::keepFreedMemory();
    benchmark::Initialize(&argc, argv);
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", settings.path().toUtf8());
    const QApplication application(argc, argv);
    oddfloor::applyLook();
    if (!oddfloor::probeOpenGl().fault.isEmpty()) qFatal("%s", qPrintable(oddfloor::probeOpenGl().fault));
    if (!QApplication::arguments().contains(oddfloor::test::kStartOnly)) {
        benchmark::RunSpecifiedBenchmarks();
        return 0;
    }
    oddfloor::MainWindow window;
    oddfloor::test::showUntilDrawn(window);
    std::cout << "drawn\n" << std::flush;
}
