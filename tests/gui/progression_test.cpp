#include <QAbstractButton>
#include <QListWidget>
#include <QTableWidget>
#include <QTest>

#include "core/export/campaign_export.h"
#include "tests/gui/editor_fixture.h"
#include "tests/support/bot.h"
#include "tests/support/flow_graphs.h"
#include "tests/support/room_graph.h"
#include "widgets/graph/graph_view.h"
#include "widgets/library/campaign_strip.h"
#include "widgets/viewport/viewport.h"
#include "widgets/walk/walk_pane.h"

namespace oddfloor::test {
namespace {

class Progression : public Editor {
protected:
    GraphView& graph() { return widget<GraphView>("graph"); }

    void dragInGraph(QPoint from, QPoint to) {
        QTest::mousePress(graph().viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(graph().viewport(), to);
        QTest::mouseRelease(graph().viewport(), Qt::LeftButton, {}, to);
        settle();
    }

    void clickInGraph(QPoint pixel) { dragInGraph(pixel, pixel); }

    void waitForStrip() {
        settle();
        ASSERT_TRUE(
            QTest::qWaitFor([this] { return !window.findChild<CampaignStrip*>()->isBusy(); }, kPatienceMilliseconds));
    }

    void chooseEntry(const QString& shelf, const QString& name) {
        auto& list = widget<QListWidget>(shelf);
        clickItem(list, list.findItems(name, Qt::MatchExactly).at(0));
        waitForStrip();
    }
};

TEST_F(Progression, AGraphWithACircuitAndALockIsDrawnFromNothing) {
    startFrom("Empty");
    choose("method", "flow");
    const int before = steps();
    const QPoint middle = graph().viewport()->rect().center();
    QTest::mouseDClick(graph().viewport(), Qt::LeftButton, {}, middle + QPoint(-190, -50));
    QTest::mouseRelease(graph().viewport(), Qt::LeftButton);
    settle();
    dragInGraph(graph().handlePixelOf("start"), middle + QPoint(-20, -50));
    dragInGraph(graph().handlePixelOf("room"), middle + QPoint(170, -50));
    fillIn(widget("node_name"), "store");
    dragInGraph(graph().handlePixelOf("store"), middle + QPoint(100, 50));
    fillIn(widget("node_name"), "hall");
    dragInGraph(graph().handlePixelOf("hall"), graph().pixelOf("room"));
    dragInGraph(graph().handlePixelOf("hall"), middle + QPoint(-130, 50));
    fillIn(widget("node_name"), "goal");
    fillIn(widget("kind", &widget("node")), "end");
    clickInGraph((graph().pixelOf("hall") + graph().pixelOf("goal")) / 2);
    fillIn(widget("lock"), "red");
    EXPECT_THAT(problems(), HasProblem("lock_without_key"));
    clickInGraph(graph().pixelOf("store"));
    fillIn(widget("key"), "red");

    EXPECT_EQ(problems(), "");
    const Links drawn{{"room", "start"}, {"room", "store"}, {"hall", "store"}, {"hall", "room"}, {"goal", "hall"}};
    EXPECT_EQ(linksOnTiles(level()), drawn);
    EXPECT_EQ(markersOf(level(), MarkerKind::Key).at(0).room, "store");
    EXPECT_EQ(window.workspace().selectedRoom(), "store");

    const std::string hash = hashOf(level());
    dragInGraph(graph().pixelOf("start"), graph().pixelOf("start") + QPoint(0, 40));
    EXPECT_EQ(hashOf(level()), hash);
    clickInGraph((graph().pixelOf("hall") + graph().pixelOf("room")) / 2);
    press("Del");
    EXPECT_EQ(linksOnTiles(level()).size(), 4);
    clickInGraph(graph().pixelOf("goal"));
    press("Del");
    EXPECT_EQ(level().storeys[0].rooms.size(), 4);
    press("Ctrl+Z");
    press("Ctrl+Z");
    EXPECT_EQ(linksOnTiles(level()), drawn);
    while (steps() > before) press("Ctrl+Z");
    EXPECT_EQ(at("levels.level.graph"), "nothing");
}

TEST_F(Progression, OnlyAFlowHasTheGraphAndItsSizeIsOptional) {
    EXPECT_FALSE(window.findChild<GraphView*>()->isVisible());
    openEntry("tutorial");
    EXPECT_THROW(widget("size"), std::runtime_error);
    click("limit_size");
    fillIn(widget("size"), "50");
    EXPECT_EQ(level().size.width, 50);
}

TEST_F(Progression, ACampaignIsEditedPreviewedAndExported) {
    press("F12");
    chooseEntry("campaigns", "challenge");
    EXPECT_EQ(widget<QListWidget>("strip").count(), 2);
    click("add_stage");
    waitForStrip();
    EXPECT_EQ(widget<QListWidget>("strip").count(), 3);
    window.document().edit("add kit", [](Json& document) { setAt(document, kitPath("art"), Json::object()); });
    waitForStrip();
    std::filesystem::create_directory(folder / "out");
    answerWithFile(folder / "out");
    click("export_campaign");
    EXPECT_EQ(Json::parse(textOf(folder / "out" / kCampaignIndex))["levels"][2]["level"], "showcase");
    EXPECT_EQ(Json::parse(textOf(folder / "out/03_showcase.json"))["kit"], "art");
}

TEST_F(Progression, AModifierIsTypedIntoItsTable) {
    startFrom("Empty");
    window.findChild<QAction*>("modifiers")->trigger();
    settle();
    click("add_modifiers");
    auto& table = widget<QTableWidget>("set");
    for (const auto& [column, text] : {std::pair{0, "collectibles.count"}, {1, "[2, 3]"}}) {
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(0, column)).center());
        QTest::keyClicks(table.focusWidget(), text);
        QTest::keyClick(table.focusWidget(), Qt::Key_Return);
        settle();
    }
    EXPECT_EQ(at("modifiers.modifier.set"), R"({"collectibles.count":[2,3]})");
    EXPECT_EQ(table.rowCount(), 2);
}

TEST_F(Progression, TheExitOfALevelLeadsToTheNextOfItsCampaign) {
    press("F12");
    chooseEntry("campaigns", "boss_rush");
    click("walk_campaign");
    const WalkPane& pane = *window.viewport().walkPane();
    EXPECT_EQ(pane.walkScene()->level().name, "01_boss_battle");
    Walker& walker = const_cast<Walker&>(*pane.walker());
    EXPECT_TRUE(Bot(pane.walkScene()->terrain(), walker).finishLevel());
    EXPECT_TRUE(
        QTest::qWaitFor([&] { return pane.walkScene()->level().name == "02_boss_battle"; }, kPatienceMilliseconds));
}

}  // namespace
}  // namespace oddfloor::test
