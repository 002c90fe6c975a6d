#include "widgets/explore/explorer.h"

#include <QAction>
#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QTableWidget>
#include <QToolButton>

#include "tests/gui/editor_fixture.h"
#include "widgets/canvas/canvas_pane.h"
#include "widgets/compare/compare_page.h"
#include "widgets/plots/range_plots.h"
#include "widgets/viewport/viewport.h"
#include "widgets/walk/walk_pane.h"

namespace oddfloor::test {
namespace {

class Exploring : public Editor {
protected:
    void SetUp() override {
        Editor::SetUp();
        openEntry("small_floor");
        press("F8");
    }

    const SweepRun& run() const { return window.explorer()->run(); }
    QListView& gallery() const { return widget<QListView>("gallery"); }
    int shownSeeds() const { return gallery().model()->rowCount(); }
    double valueOf(const SeedReport& report, const char* metric) const {
        return report.values.at(*run().metrics().indexOf(metric));
    }
    std::vector<SeedReport> shown() const { return window.findChild<Gallery*>()->shown(); }
    const Comparison& comparison() const { return window.findChild<ComparePage*>()->comparison(); }

    void clickCard(int row, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseClick(gallery().viewport(), Qt::LeftButton, modifiers,
                          gallery().visualRect(gallery().model()->index(row, 0)).center());
        settle();
    }
    void command(const char* name) {
        for (QToolButton* button : window.explorer()->findChildren<QToolButton*>())
            if (button->defaultAction() && button->defaultAction()->objectName() == name)
                QTest::mouseClick(button, Qt::LeftButton);
        settle();
    }
    void typeInto(const QString& name, const QString& text) { fillIn(widget(name), text); }
    void starWith(const QString& note) {
        answer([note](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), note);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
    }
    void sweepALongTime() {
        auto& count = widget("seed_count");
        QTest::mouseClick(count.findChild<QLineEdit*>(), Qt::LeftButton);
        QTest::keyClick(&count, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&count, "100000\r");
        ASSERT_TRUE(QTest::qWaitFor([&] { return run().isRunning() && shownSeeds() > 0; }, kPatienceMilliseconds));
    }
};

TEST_F(Exploring, SweepSelectARangeOpenASeedAndStarIt) {
    ASSERT_EQ(run().reports().size(), 1000);
    const auto& plot = widget<RangePlot>("histogram");
    QTest::mousePress(plot.chartWidget(), Qt::LeftButton, {}, plot.pixelOf(60.2, 10));
    QTest::mouseMove(plot.chartWidget(), plot.pixelOf(69, 10));
    QTest::mouseRelease(plot.chartWidget(), Qt::LeftButton, {}, plot.pixelOf(69, 10));
    settle();
    EXPECT_THAT(widget<QToolButton>("range").text().toStdString(), HasSubstr("60 <= route_length <= 69"));
    const auto inRange = [&](const SeedReport& report) {
        return Range{60, 69}.contains(static_cast<int>(valueOf(report, "route_length")));
    };
    ASSERT_EQ(shownSeeds(), std::ranges::count_if(run().reports(), inRange));
    ASSERT_GT(shownSeeds(), 2);
    EXPECT_TRUE(std::ranges::all_of(shown(), inRange));

    const SeedReport chosen = shown()[2];
    clickCard(2);
    command("open_seed");
    EXPECT_TRUE(window.canvasPane().isVisible());
    EXPECT_EQ(window.preview().shown()->hash, chosen.hash);
    starWith("a long way round");
    press("*");
    const std::string star = "levels.small_floor.stars." + std::to_string(chosen.seed);
    EXPECT_EQ(at(star + ".note"), "\"a long way round\"");
    EXPECT_EQ(at(star + ".hash"), '"' + chosen.hash + '"');
    press("F8");
    EXPECT_THAT(gallery().model()->index(2, 0).data().toString().toStdString(), testing::StartsWith("★"));
}

TEST_F(Exploring, AStarSaysThatItsLevelChangedAndRestoresTheRules) {
    clickCard(4);
    starWith("keep me");
    press("*");
    const std::string hash = shown()[4].hash;
    typeInto("filter", "rooms == 0");
    fillIn(widget("size"), "22");
    QTest::mouseClick(&widget("starred"), Qt::LeftButton, {}, {8, widget("starred").height() / 2});
    ASSERT_EQ(shownSeeds(), 1);
    EXPECT_EQ(widget<QCheckBox>("starred").text().toStdString(), "Starred (1 changed)");
    clickCard(0);
    EXPECT_THAT(widget<QLabel>("gallery_note").text().toStdString(),
                AllOf(HasSubstr("keep me"), HasSubstr("now gives another level")));
    click("restore_rules");
    EXPECT_EQ(window.preview().shown()->hash, hash);
    EXPECT_EQ(shown().at(0).hash, hash);
    press("Ctrl+Z");
    EXPECT_EQ(at("levels.small_floor.size"), "[22,16]");
    openEntry("manager");
    EXPECT_TRUE(window.canvasPane().isVisible());
}

TEST_F(Exploring, AFilterNarrowsTheGalleryAndTheCsvAndAMistakeIsShown) {
    typeInto("filter", "route_lenght > 60");
    EXPECT_THAT(widget<QLabel>("filter_mistake").text().toStdString(),
                AllOf(HasSubstr(">route_lenght</span>"), HasSubstr("Did you mean")));
    EXPECT_EQ(shownSeeds(), 1000);
    typeInto("filter", "route_length > 60 and circuits == 1");
    const auto matching = std::ranges::count_if(run().reports(), [&](const SeedReport& report) {
        return valueOf(report, "route_length") > 60 && valueOf(report, "circuits") == 1;
    });
    EXPECT_GT(matching, 0);
    EXPECT_EQ(shownSeeds(), matching);
    answerWithFile(folder / "found.csv");
    click("export_csv");
    EXPECT_EQ(std::ranges::count(textOf(folder / "found.csv"), '\n'), matching + 1);
}

TEST_F(Exploring, ASeedIsWalkedAndExportedFromTheGallery) {
    clickCard(1);
    answerWithFile(folder / "second.json");
    command("export_seed");
    EXPECT_EQ(Json::parse(textOf(folder / "second.json"))["hash"], shown()[1].hash);
    clickCard(3);
    command("walk_seed");
    ASSERT_TRUE(window.viewport().walkPane() && window.viewport().walkPane()->walker());
    EXPECT_EQ(level().seed, 4);
    QTest::keyClick(window.viewport().walkPane()->surface(), Qt::Key_Escape);
    settle();
    EXPECT_TRUE(window.explorer()->isVisible());
}

TEST_F(Exploring, SeedsAreComparedAsPlansIn3dAndUnderTwoVersionsOfTheRules) {
    clickCard(0);
    for (const int row : {2, 3}) clickCard(row, Qt::ControlModifier);
    command("compare_seeds");
    ASSERT_EQ(comparison().entries.size(), 3);
    EXPECT_EQ(comparison().entries[2].report.hash, run().reports()[3].hash);
    click("hold_rules");
    fillIn(widget("enemies.count"), "1");
    fillIn(widget("enemies.count"), "1", 1);
    ASSERT_EQ(comparison().entries.size(), 6);
    const Comparison::Entry& now = comparison().entries[3];
    EXPECT_THAT(now.differing.size(), AllOf(testing::Ge(2), testing::Le(20)));
    EXPECT_EQ(widget<QTableWidget>("metrics").item(1, 0)->text().toStdString(), "1 ▼2");
    EXPECT_THAT(widget<QLabel>("compare_notice").text().toStdString(), HasSubstr("enemies.count: 3 → 1"));
    QImage before;
    for (const char* name : {"plans.png", "3d.png"}) {
        answerWithFile(folder / name);
        click("save_png");
        const QImage picture(QString::fromStdString((folder / name).string()));
        EXPECT_GT(picture.height(), 400);
        EXPECT_NE(std::exchange(before, picture), picture);
        click("compare_3d");
    }
}

TEST_F(Exploring, EditingDuringASweepStartsItAfreshAndStoppingKeepsWhatCame) {
    sweepALongTime();
    EXPECT_FALSE(widget("export_csv").isEnabled());
    QTest::mouseClick(&widget("sweep"), Qt::LeftButton);
    const size_t swept = run().reports().size();
    settle();
    EXPECT_THAT(run().reports().size(), AllOf(swept, testing::Lt(100'000)));
    QTest::mouseClick(&widget("sweep"), Qt::LeftButton);
    window.document().edit("edit", [](Json& json) { json["levels"]["small_floor"]["enemies"]["count"] = 1; });
    ASSERT_TRUE(QTest::qWaitFor([&] { return run().isRunning() && shownSeeds() > 0; }, kPatienceMilliseconds));
    for (const SeedReport& report : run().reports()) ASSERT_EQ(valueOf(report, "enemies"), 1);
    window.document().edit("delete", [](Json& json) { json.erase("levels"); });
    settle();
    EXPECT_EQ(shownSeeds(), 0);
}

TEST_F(Exploring, AnotherProjectStartsASweepAfreshAndClosingDoesNotWaitForIt) {
    sweepALongTime();
    window.document().openSample("starter");
    ASSERT_TRUE(QTest::qWaitFor([&] { return shownSeeds() > 0; }, kPatienceMilliseconds));
    EXPECT_EQ(valueOf(run().reports().front(), "rooms"), 2);
    EXPECT_TRUE(run().isRunning() && window.close());
}

}  // namespace
}  // namespace oddfloor::test
