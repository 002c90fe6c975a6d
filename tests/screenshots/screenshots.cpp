#include <QApplication>
#include <QListView>
#include <QPainter>
#include <QScreen>
#include <QTest>
#include <QTreeWidget>
#include <QWindow>

#include "app/editor/window_layout.h"
#include "core/base/files.h"
#include "core/export/svg.h"
#include "core/import/asset_files.h"
#include "core/nav/route.h"
#include "tests/gui/tutorial.h"
#include "widgets/canvas/canvas_pane.h"
#include "widgets/canvas/sheet.h"
#include "widgets/common/qt_glue.h"
#include "widgets/explore/explorer.h"
#include "widgets/library/campaign_strip.h"
#include "widgets/plots/range_plots.h"
#include "widgets/viewport/viewport.h"
#include "widgets/walk/walk_pane.h"

namespace oddfloor::test {
namespace {

// Stages each picture of the manual with the tests' own means, and writes it to docs/images.

void save(const QImage& picture, const std::string& name) {
    ASSERT_TRUE(picture.save(qs(toUtf8(sourcePath("docs/images") / (name + ".png")))));
}

class Pictures : public Tutorial {
protected:
    /// From the screen, as a widget cannot grab a 3D view.
    void take(const QWidget& part, const std::string& name) {
        QCursor::setPos(0, window.screen()->size().height());
        QTest::qWait(2500);
        const QPoint corner = part.mapToGlobal(QPoint());
        save(window.screen()->grabWindow(0, corner.x(), corner.y(), part.width(), part.height()).toImage(), name);
    }
};

TEST_F(Pictures, Editor) {
    take(window, "editor");
    openEntry("flow");
    take(*window.centralWidget(), "graph");
    openEntry("showcase");
    const auto& triggers = window.preview().shown()->map[0].triggers();
    const Gate gate =
        std::ranges::find(triggers, SeamKind::Portal, [](const Trigger& one) { return one.seam->kind; })->from;
    window.showViews(false, true);
    window.viewport().walk(Location{0, {gate.tiles.origin() + step(gate.heading) * -2}});
    settle();
    Walker& walker = *const_cast<Walker*>(window.viewport().walkPane()->walker());
    const glm::dvec3 ahead = gate.middle() - walker.feet().position;
    walker.turn(std::atan2(ahead.y, ahead.x) - walker.feet().yaw, 0);
    take(*window.centralWidget(), "portal");
}

TEST_F(Pictures, Night) {
    startFrom("Night");
    press("Ctrl+K");
    window.showViews(true, false);
    press("Tab");
    press("Ctrl+/");
    take(window.canvasPane().canvas(), "night");
}

TEST_F(Pictures, Sweep) {
    press("F8");
    const auto& plot = widget<RangePlot>("histogram");
    QTest::mousePress(plot.chartWidget(), Qt::LeftButton, {}, plot.pixelOf(110, 10));
    QTest::mouseMove(plot.chartWidget(), plot.pixelOf(160, 10));
    QTest::mouseRelease(plot.chartWidget(), Qt::LeftButton, {}, plot.pixelOf(160, 10));
    settle();
    QTest::mouseClick(widget<QListView>("gallery").viewport(), Qt::LeftButton, {}, {60, 60});
    take(*window.centralWidget(), "sweep");
}

TEST_F(Pictures, Library) {
    window.document().edit("kit", [](Json& document) {
        document["kits"]["office_art"] = Json::object();
        addAssets(document, "office_art",
                  {{KitList::Pieces, "floor", "res://kit/floor.tscn"},
                   {KitList::Pieces, "wall", "res://kit/wall.tscn"},
                   {KitList::Pieces, "desk", "res://kit/desk.glb"}});
    });
    press("Ctrl+Shift+K");
    take(widget("library"), "kits");
    press("F12");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !window.findChild<CampaignStrip*>()->isBusy(); }, kPatienceMilliseconds));
    take(widget("library"), "campaign");
}

TEST_F(Pictures, Tutorial) {
    paintAnOffice();
    take(window, "tutorial_room");
    askForALevel();
    take(window, "tutorial_level");
    openEntry("office");
    chooseInk("Door slot");
    drag({{7, 8}, {8, 8}});
    chooseInk("Outside");
    drag({{4, 8}});
    take(window, "template");
}

TEST(Plans, OfEachMethod) {
    const std::map<std::string, Json> documents{
        {"matrix", levelAlone(office(), "small_floor")},
        {"grid", levelAlone(office(), "grid")},
        {"hallways", levelAlone(sample("heist"), "hallways")},
        {"sockets", levelAlone(sample("heist"), "sockets")},
        {"figure_eight", sample("hotel")},
        {"growth", sample("realm")},
        {"boxes", sample("halls")},
        {"building", withRules(levelAlone(sample("tower"), "ward"),
                               {"storeys={}", "rooms.theatre.storeys=[0]", "rooms.nurses_station.place=anywhere"})}};
    for (const auto& [method, document] : documents) {
        const Plan plan = drawPlan(levelOf(document));
        const Rect tiles = plan.bounds.grown(1);
        QImage picture(QSize(tiles.width, tiles.height).scaled(660, 540, Qt::KeepAspectRatio), QImage::Format_RGB32);
        picture.fill(toQColor(kPaperInk));
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        const ViewTransform view = ViewTransform::fitting(tiles, picture.rect());
        Sheet sheet(painter, view, picture.rect());
        sheet.draw(plan.shapes);
        for (const Label& label : plan.labels) sheet.text(label.tiles, qs(label.text), toQColor(kLabelInk), 0.9);
        save(picture, "method_" + method);
    }
    save(QImage::fromData(QByteArray::fromStdString(toOperatorSvg(levelOf(documents.at("hallways")))), "svg"),
         "operator");
}

}  // namespace

}  // namespace oddfloor::test
