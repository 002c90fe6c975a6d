#include "widgets/canvas/plan_overlays.h"

#include "core/base/text.h"
#include "core/edit/seam_pins.h"
#include "core/level/seams.h"
#include "core/scene/positions.h"
#include "widgets/canvas/grid_view.h"
#include "widgets/canvas/ink.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

// A dot tells hand paint from the painter's, and shows a stroke before the level has caught up.
void drawHandPaint(Sheet& sheet, const LevelRules& level, int storey) {
    const Grid<Paint>& paint = level.anomalies.maps[storey];
    for (const Point cell : level.isSized ? paint.bounds().clipped(Rect::at({}, level.size)) : paint.bounds()) {
        const auto anomaly = anomalyOf(paint[cell]);
        if (!anomaly) continue;
        const Point corner = cell * kTilesPerCell;
        sheet.draw({Shape::Form::Box, corner.x + 0.8, corner.y + 0.8, 0.4, 0.4,
                    anomaly == Anomaly::Plain ? kLabelInk : inkOf(*anomaly), 0.7});
    }
}

void drawWouldFit(Sheet& sheet, const Seam& seam) {
    const QColor ink = toQColor(inkOf(Anomaly::Space));
    for (const Point cell : cellsOf(seam)) {
        sheet.fill(tilesOf(cell), toQColor(inkOf(Anomaly::Space), 0.25));
        sheet.outline(tilesOf(cell), ink);
    }
    const auto label = [&](Rect tiles) { sheet.tag(tiles, qs(seam.id) + " fits here", ink); };
    if (seam.kind != SeamKind::Portal) return label(boundsOf(seam));
    for (const size_t end : {0, 2}) label(blockAt(seam.path[end]).united(blockAt(seam.path[end + 1])));
}

void drawBox(Sheet& sheet, const RoomBox& box, bool selected) {
    const Rect tiles = box.tiles();
    const QColor ink = toQColor(selected ? kSelectionInk : inkOf(BoxInk{box.recipe}));
    sheet.outline(tiles, ink, selected ? 3 : 1);
    if (!selected) return;
    for (const Dir side : kDirs) sheet.fill(edgeOf(edgeOf(tiles, side), turnedRight(side)), ink);
    sheet.tag(tiles, qs(box.id + ", " + toText(box.size)), ink);
}

void drawBadge(Sheet& sheet, Rect on, Colour colour, const QString& letter) {
    const Rect badge{on.x - 1, on.endY() - 1, 2, 2};
    sheet.draw({Shape::Form::Disc, badge.x - 0.2, badge.y - 0.2, 2.4, 2.4, colour});
    sheet.text(badge, letter, Qt::white, 1.7);
}

/// A line from the start to where the player is stuck.
void drawWay(Sheet& sheet, std::span<const Stop> way, int storey) {
    const Colour ink = inkOf(MarkerKind::Enemy);
    const auto isHere = [&](const Stop& stop) { return stop.tile && stop.storey == storey; };
    for (size_t i = 1; i < way.size(); ++i)
        if (isHere(way[i - 1]) && isHere(way[i]) && manhattan(*way[i - 1].tile, *way[i].tile) == 1)
            sheet.draw(line(middleOf(Rect::at(*way[i - 1].tile)), middleOf(Rect::at(*way[i].tile)), 0.55, ink));
    if (way.empty() || !isHere(way.back())) return;
    drawBadge(sheet, Rect::at(*way.back().tile), ink, "!");
    sheet.tag(Rect::at(*way.back().tile).grown(1), "stuck", toQColor(ink));
}

void drawCulprits(Sheet& sheet, const Workspace& workspace, const Preview& preview) {
    for (const Problem& problem : preview.problems()) {
        if (problem.place.isWithin(workspace.levelPath())) drawWay(sheet, problem.way, workspace.storey());
        if (!preview.wouldFit().empty() && problem.place.isWithin(workspace.levelPath() / "anomalies")) continue;
        if (problem.severity != Severity::Error || !problem.place.cell || problem.place.storey != workspace.storey() ||
            !problem.place.isWithin(workspace.levelPath()))
            continue;
        const Rect culprit = tilesOf(Rect::at(*problem.place.cell, problem.place.cells));
        sheet.fill(culprit, toQColor(inkOf(MarkerKind::Enemy), 0.3));
        sheet.outline(culprit, colourOf(Severity::Error));
    }
}

/// Where its pins ask for seams, and the one that is selected.
void markSeams(Sheet& sheet, const Workspace& workspace, const Level& shown) {
    const auto mark = [&](int storey, std::optional<Point> wanted, std::optional<Point> found) {
        if (!wanted || storey != workspace.storey()) return;
        if (found) sheet.draw(line(middleOf(Rect::at(*wanted)), middleOf(Rect::at(*found)), 0.25, kSelectionInk));
        sheet.draw({Shape::Form::Disc, wanted->x + 0.0, wanted->y + 0.0, 1, 1, kSelectionInk});
        sheet.text(Rect::at(*wanted), "P", Qt::white, 0.8);
    };
    for (const SeamPin& pin : workspace.level()->kept ? std::span<const SeamPin>() : workspace.level()->seamPins) {
        const auto own = firstOf(shown, &Storey::seams, pin.id, &Seam::id);
        const SeamPin found = own ? pinOfSeam(shown, *own, false) : SeamPin();
        mark(pin.storey, pin.at, found.at);
        mark(pin.toStorey.value_or(pin.storey), pin.to, found.to);
    }
    const auto seam = firstOf(shown, &Storey::seams, workspace.selectedRoom(), &Seam::id);
    if (!seam) return;
    std::vector<std::pair<int, Rect>> parts{
        {seam->storey, illusionOf(**seam)},
        {seam->storey, (*seam)->portals.empty() && hasHairpin((*seam)->kind) ? boundsOf(**seam) : Rect{}}};
    for (const PortalEnd& end : entrancesOf(**seam, seam->storey))
        parts.emplace_back(end.storey, end.tiles.united(end.behind()).grown(1));
    for (const auto& [storey, tiles] : parts)
        if (storey == workspace.storey() && !tiles.empty()) sheet.outline(tiles, toQColor(kSelectionInk), 3);
}

void markRoom(Sheet& sheet, const Room& room, const Workspace& workspace, const Preview& preview) {
    const LevelRules& level = *workspace.level();
    if (room.id == workspace.selectedRoom() && !workspace.selectedBox())
        sheet.outline(room.bounds(), toQColor(kSelectionInk), 3);
    if (!level.kept && level.findPin(room.id)) drawBadge(sheet, room.bounds(), kSelectionInk, "P");
    if (std::ranges::count(preview.outdated(), room.id) > 0)
        drawBadge(sheet, room.bounds(), Colour::fromHex(0xd08a00), "!");
}

}  // namespace

void drawPlanOverlays(Sheet& sheet, const Workspace& workspace, const Preview& preview) {
    const LevelRules& level = *workspace.level();
    if (!level.kept) {
        drawHandPaint(sheet, level, workspace.storey());
        for (const RoomBox& box : level.boxes)
            if (box.storey == workspace.storey()) drawBox(sheet, box, &box == workspace.selectedBox());
        if (level.traits.hasAnchor && workspace.storey() == 0)
            sheet.draw(
                {Shape::Form::Arrow, level.anchor * kTilesPerCell + 0.35, 0.35, 1.3, 1.3, inkOf(MarkerKind::Start)});
    }
    if (const auto board = boardOf(preview)) drawBoard(sheet, *board, level);
    if (const auto shown = preview.staged(); shown && !preview.isStale())
        for (const Room& room : shown->mapOf(workspace.storey()).storey().rooms)
            markRoom(sheet, room, workspace, preview);
    if (const auto shown = preview.staged()) markSeams(sheet, workspace, shown->level);
    for (const Seam& seam : preview.wouldFit())
        if (workspace.storey() == 0) drawWouldFit(sheet, seam);
    drawCulprits(sheet, workspace, preview);
}

void drawGhost(Sheet& sheet, const Plan& below) {
    sheet.draw(below.shapes);
    sheet.fill(below.bounds, toQColor(kMatrixInk, 0.82));
}

void drawPaintedOutline(Sheet& sheet, const Grid<OutlineCell>& cells) {
    for (const Point cell : cells.bounds())
        if (cells[cell] == OutlineCell::Built) sheet.fill(tilesOf(cell), toQColor(inkOf(OutlineCell::Built), 0.25));
}

}  // namespace oddfloor
