#include "widgets/canvas/plan_subject.h"

#include "core/base/text.h"
#include "core/edit/methods/boxes.h"
#include "core/edit/seam_pins.h"
#include "widgets/canvas/grid_view.h"
#include "widgets/canvas/plan_details.h"
#include "widgets/canvas/plan_overlays.h"
#include "widgets/canvas/seam_strokes.h"
#include "widgets/common/qt_glue.h"
#include "widgets/document/room_commands.h"

namespace oddfloor {

Rect PlanSubject::matrix() const {
    const LevelRules* level = workspace_.level();
    if (!level) return {};
    if (level->kept) return tilesOf(Rect::at({}, level->kept->level.size));
    // An outline needs space round it to be painted in.
    if (paints<OutlineCell>())
        return tilesOf(Rect::at({}, level->size)
                           .united(level->building.cells.bounds())
                           .united(Rect::at({}, preview_.shown() ? preview_.shown()->level.size : Size())));
    return tilesOf(Rect::at({}, level->isSized || !preview_.shown() ? level->size : preview_.shown()->level.size));
}

Rect PlanSubject::bounds() const {
    // Leaving room for the start on all seeds alike keeps the plan still while they are browsed.
    constexpr int kStep = 4;
    const Rect all = preview_.shown() ? preview_.shown()->planOf(storey()).bounds.united(matrix()) : matrix();
    return all.united(Rect::at({0, (all.y - kStep + 1) / kStep * kStep}));
}

int PlanSubject::tilesPerUnit() const {
    if (paints<Square>() && boardOf(preview_)) return boardOf(preview_)->side * kTilesPerCell;
    return paints<Paint>() || paints<OutlineCell>() || paints<CorridorInk>() ? kTilesPerCell : 1;
}

int PlanSubject::brushSize() const {
    return paints<Paint>() || paints<OutlineCell>() ? toolbox_->brushSize : 1;
}

Rect PlanSubject::paintable() const {
    const int unit = tilesPerUnit();
    if (!workspace_.level() || (paints<Square>() && !boardOf(preview_))) return {};
    if (paints<Paint>() || paints<Square>()) return {0, 0, matrix().width / unit, matrix().height / unit};
    const Rect tiles = bounds().grown(8);
    return {tiles.x / unit, tiles.y / unit, tiles.width / unit, tiles.height / unit};
}

void PlanSubject::draw(Sheet& sheet, std::optional<Point> hoveredTile) const {
    sheet.fill(matrix(), toQColor(kMatrixInk));
    if (toolbox_->showGrid) sheet.grid(matrix(), kTilesPerCell);
    if (const auto shown = preview_.staged()) {
        if (storey() > 0) drawGhost(sheet, shown->planOf(storey() - 1));
        sheet.draw(shown->planOf(storey()).shapes);
        for (const Label& label : shown->planOf(storey()).labels) sheet.draw(label);
        if (preview_.isStale()) sheet.fill(shown->planOf(storey()).bounds.grown(1), toQColor(kPaperInk, 0.65));
        const Room* hovered = hoveredTile ? shown->mapOf(storey()).roomAt(*hoveredTile) : nullptr;
        if (hovered && toolbox_->tool == Tool::Select) sheet.outline(hovered->bounds(), toQColor(kSelectionInk), 1);
    }
    if (workspace_.level() && paints<OutlineCell>()) drawPaintedOutline(sheet, workspace_.level()->building.cells);
    if (workspace_.level()) drawPlanOverlays(sheet, workspace_, preview_);
}

QString PlanSubject::describe(Point tile) const {
    const auto shown = preview_.staged();
    if (!shown || !shown->planOf(storey()).bounds.contains(tile)) return {};
    QStringList lines{qs("Cell " + toText(cellOf(tile)) + ", tile " + toText(tile))};
    const bool byHand = handPaintAt(cellOf(tile)) != Paint::None;
    if (const Anomaly anomaly = *anomalyOf(paintAt(cellOf(tile))); byHand || anomaly != Anomaly::Plain)
        lines.back() += ": " + titleOf(nameOf(anomaly)) + (byHand ? ", painted by hand" : "");
    return (lines + describeTile(shown->map, shown->mapOf(storey()).storeyNumber(), tile)).join('\n');
}

QString PlanSubject::caption() const {
    if (!workspace_.level()) return "The project has no level. Add one in the Project panel.";
    return preview_.staged() ? legendText(preview_.staged()->planOf(storey())) : QString();
}

std::string PlanSubject::roomIdAt(Point tile) const {
    // From the rules, so that a box can be dragged right while it leaves no level to show.
    if (const LevelRules* level = workspace_.level(); level && !level->kept) {
        if (const RoomBox* selected = workspace_.selectedBox();
            selected && selected->storey == storey() && selected->tiles().contains(tile))
            return selected->id;
        for (const RoomBox& box : level->boxes)
            if (box.storey == storey() && box.tiles().contains(tile)) return box.id;
    }
    const Room* room =
        preview_.shown() && !preview_.isStale() ? preview_.shown()->mapOf(storey()).roomAt(tile) : nullptr;
    return room ? room->id : "";
}

bool PlanSubject::select(Point tile) {
    const LevelRules* level = workspace_.level();
    if (const auto grip = level && preview_.shown() ? seamAt(preview_.shown()->level, storey(), tile) : std::nullopt) {
        workspace_.selectRoom(grip->seam->id);
        return true;
    }
    workspace_.selectRoom(roomIdAt(tile));
    if (!level) return false;
    if (level->kept) return partAt(level->kept->level, storey(), tile).has_value();
    if (!level->traits.hasAnchor) return workspace_.selectedBox() || preview_.pinFor(workspace_.selectedRoom());
    const Room* room = preview_.shown() ? preview_.shown()->findRoom(workspace_.selectedRoom()) : nullptr;
    if (room && room->role != RoomRole::Asked) return false;
    return !workspace_.selectedRoom().empty() || (storey() == 0 && cellOf(tile) == Point{level->anchor, 0});
}

void PlanSubject::activate(Point tile) {
    const Room* room = preview_.shown() ? preview_.shown()->mapOf(storey()).roomAt(tile) : nullptr;
    if (room && workspace_.project().findTemplate(room->templateName))
        workspace_.open(Section::Templates, room->templateName);
}

void PlanSubject::drop(const std::string& templateName, Point tile) {
    RoomCommands(workspace_, preview_).addRoom(templateName, tile);
}

int PlanSubject::valueAt(Point point) const {
    if (paints<Paint>()) return static_cast<int>(paintAt(point));
    if (paints<OutlineCell>()) return static_cast<int>(workspace_.level()->building.cells.valueOr(point));
    if (paints<Square>()) return static_cast<int>(workspace_.level()->grid.squares.valueOr(point));
    // Outside a room nothing is alike, so a fill cannot flood the plan.
    const Room* room =
        preview_.shown() && !paints<CorridorInk>() ? preview_.shown()->mapOf(storey()).roomAt(point) : nullptr;
    const Rect area = paintable();
    return room ? -static_cast<int>(room->tiles[point]) : 1 + (point.y - area.y) * area.width + point.x - area.x;
}

void PlanSubject::pick(Point point) {
    const Point cell = cellOf(point * tilesPerUnit());
    if (paints<Square>() || paints<OutlineCell>() || !preview_.shown()) return;
    const TileMap& map = preview_.shown()->mapOf(storey());
    const auto part = paints<Paint>() || toolbox_->tool == Tool::Select
                          ? std::nullopt
                          : partAt(map.level(), map.storeyNumber(), point * tilesPerUnit());
    Ink ink = paintAt(cell);
    if (part && part->kind == Part::Kind::Object)
        ink = TemplateObject{.kind = map.storey().objects[part->index].kind,
                             .facing = map.storey().objects[part->index].facing};
    if (part && part->kind >= Part::Kind::Door) ink = map[point * tilesPerUnit()].structure;
    toolbox_.dipInto(&Toolbox::State::planInk, ink);
}

// What the stroke acts on is settled now: the plan will change under it.
void PlanSubject::begin(Point point) {
    const LevelRules& level = *workspace_.level();
    target_ = {.project = workspace_.document().snapshot(), .level = &level, .storey = storey()};
    if (const auto shown = preview_.shown(); shown && (tilesPerUnit() == 1 || toolbox_->tool == Tool::Select))
        target_.shown = {shown, &shown->level};
    beforeStroke_ = preview_.shown();
    if (actsOnSeam(toolbox_->tool, point, toolbox_->planInk, target_)) return;

    if (const std::string room = tilesPerUnit() == 1 ? roomIdAt(point) : ""; !room.empty()) workspace_.selectRoom(room);
    // A stroke beside all rooms goes to the selected one, which must then be in sight.
    if (const auto room = preview_.shown()
                              ? firstOf(preview_.shown()->level, &Storey::rooms, workspace_.selectedRoom(), &Room::id)
                              : std::nullopt;
        room && room->storey != storey())
        workspace_.selectRoom({});
    if (paints<BoxInk>() && toolbox_->tool != Tool::Eraser)
        workspace_.selectRoom(freeBoxId(level, std::get<BoxInk>(toolbox_->planInk).recipe));
    target_ = {.project = workspace_.document().snapshot(),
               .level = &level,
               .room = workspace_.selectedRoom(),
               .pin = preview_.pinFor(workspace_.selectedRoom()),
               .squareSide = boardOf(preview_) ? boardOf(preview_)->side : 0,
               .storey = storey(),
               .outline = preview_.shown() ? preview_.shown()->level.outline : std::vector<Rect>()};
    for (const Door& door :
         preview_.shown() ? std::span(preview_.shown()->mapOf(storey()).storey().doors) : std::span<const Door>())
        if (door.doorway().contains(point)) target_.door = door;
    if (!level.kept && !level.traits.takesBoxes && !target_.pin && toolbox_->tool != Tool::Select &&
        tilesPerUnit() == 1)
        Q_EMIT workspace_.announced(tr(
            "Only a room that can be pinned is painted on the plan. Paint its template, or keep the level (Ctrl+K)."));
}

void PlanSubject::apply(const Stroke& stroke, Json& document) const {
    applyToPlan(stroke, toolbox_->planInk, target_, document);
}

std::vector<Displaced> PlanSubject::displacedBy(const Stroke& stroke) const {
    const Ink& ink = toolbox_->planInk;
    const bool covers = paints<TemplateObject>() || (paints<Structure>() && ink != Ink(Structure::Door));
    const bool hasBegun = workspace_.document().isPreviewing();
    const auto shown = hasBegun ? beforeStroke_ : preview_.shown();
    if (!putsDownInk(stroke.tool()) || !covers || !shown || !workspace_.level()) return {};
    const std::string id = hasBegun ? target_.room : roomIdAt(stroke.start());
    const Room* room = shown->findRoom(id);
    if (!room || (!workspace_.level()->kept && !workspace_.level()->findBox(id) && !preview_.pinFor(id))) return {};

    const Catalog& catalog = workspace_.project().catalog;
    const Drawing before = drawingOf(shown->level, *room);
    Drawing after = before;
    paintWith(ink, false, stroke.points(ink == Ink(Structure::Wall)), after, catalog);
    return displacedBetween(before, after, catalog);
}

Paint PlanSubject::handPaintAt(Point cell) const {
    return workspace_.level() && !workspace_.level()->kept ? workspace_.level()->anomalies.paintAt(storey(), cell)
                                                           : Paint::None;
}

Paint PlanSubject::paintAt(Point cell) const {
    if (const Paint byHand = handPaintAt(cell); byHand != Paint::None) return byHand;
    return paintOf(preview_.staged() ? preview_.staged()->mapOf(storey()).storey().anomalies.valueOr(cell)
                                     : Anomaly::Plain);
}

}  // namespace oddfloor
