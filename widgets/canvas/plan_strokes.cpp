#include "widgets/canvas/plan_strokes.h"

#include "core/base/json.h"
#include "core/edit/kept/keep.h"
#include "core/edit/methods/boxes.h"
#include "core/edit/pins.h"
#include "widgets/canvas/seam_strokes.h"

namespace oddfloor {
namespace {

bool isDoorClick(const Stroke& stroke, const Ink& ink) {
    return stroke.tool() != Tool::Eraser && ink == Ink(Structure::Door);
}

/// The stroke as an edit to a drawing that lies turned about its tile [0, 0], with that on `at`.
DrawingEdit editOf(const Stroke& stroke, Ink ink, Point at, Transform turn, const Catalog& catalog) {
    std::vector<Point> tiles = stroke.points(ink == Ink(Structure::Wall));
    for (Point& tile : tiles) tile = transformed(tile - at, inverse(turn));
    std::erase_if(tiles, [](Point tile) {
        return !Rect::at({}, {kLargestTemplateSide, kLargestTemplateSide}).grown(kLargestTemplateSide).contains(tile);
    });
    if (auto* object = std::get_if<TemplateObject>(&ink); object && object->facing)
        object->facing = transformed(*object->facing, inverse(turn));
    return [ink, tiles, erasing = stroke.tool() == Tool::Eraser, &catalog](Drawing& drawing) {
        paintWith(ink, erasing, tiles, drawing, catalog);
    };
}

void paintPin(const Stroke& stroke, const Ink& ink, const StrokeTarget& target, Json& document) {
    const Project& project = *target.project;
    const Pin& before = *target.pin;
    const Pin after = isDoorClick(stroke, ink)
                          ? pinWithDoorToggled(project, before, stroke.start())
                          : editedPin(project, before, editOf(stroke, ink, before.at, before.turn, project.catalog));
    if (after != before) writePin(document, target.level->name, after);
}

void applyToBoxes(const Stroke& stroke, const Ink& ink, const StrokeTarget& target, Json& document) {
    const LevelRules& level = *target.level;
    const RoomBox* box = level.findBox(target.room);
    const auto* newBox = std::get_if<BoxInk>(&ink);
    if (newBox && stroke.tool() != Tool::Select && stroke.tool() != Tool::Eraser)
        return addBox(document, level, newBox->recipe, target.storey, stroke.start(), stroke.end());
    if (!box) return;
    if (stroke.tool() == Tool::Select) return dragBox(document, level, *box, stroke.start(), stroke.end());
    if (isDoorClick(stroke, ink)) return toggleBoxDoor(document, level, *box, stroke.start(), target.door);
    if (!newBox)
        return editBox(document, level, *box, editOf(stroke, ink, box->at, Transform::Turn0, target.project->catalog));
    if (box->tiles().contains(stroke.start())) removeBox(document, level.name, box->id);
}

void drag(const Stroke& stroke, const StrokeTarget& target, Json& document) {
    const Point cells = cellOf(stroke.end()) - cellOf(stroke.start());
    const LevelRules& level = *target.level;
    if (target.pin && cells != Point{}) {
        Pin moved = *target.pin;
        moved.at = moved.at + cells * kTilesPerCell;
        writePin(document, level.name, moved);
    } else if (!target.pin && cells.x != 0 && level.traits.hasAnchor) {
        setAt(document, levelPath(level.name) / "anchor", std::clamp(level.anchor + cells.x, 0, level.size.width - 1));
    }
}

void paintOnOutline(const Stroke& stroke, const StrokeTarget& target, Json& document) {
    usePaintedOutline(document, target.level->name, target.outline);
    paintOutline(document, target.level->name, stroke.points(),
                 stroke.tool() == Tool::Eraser ? OutlineCell::Open : OutlineCell::Built);
}

void applyToRules(const Stroke& stroke, const Ink& ink, const StrokeTarget& target, Json& document) {
    const bool erasing = stroke.tool() == Tool::Eraser;
    if (target.level->traits.takesBoxes && (stroke.tool() == Tool::Select || !std::holds_alternative<Paint>(ink)))
        applyToBoxes(stroke, ink, target, document);
    else if (stroke.tool() == Tool::Select)
        drag(stroke, target, document);
    else if (const auto* paint = std::get_if<Paint>(&ink))
        paintAnomalyMap(document, target.level->name, target.storey, stroke.points(), erasing ? Paint::None : *paint);
    else if (const auto* square = std::get_if<Square>(&ink); square && target.squareSide > 0)
        paintSquares(document, target.level->name, stroke.points(), erasing ? Square::Auto : *square,
                     target.squareSide);
    else if (std::holds_alternative<OutlineCell>(ink))
        paintOnOutline(stroke, target, document);
    else if (target.pin)
        paintPin(stroke, ink, target, document);
}

/// Begun on a marker, an object or a door, the eraser takes only those. Returns whether it was.
bool eraseParts(const Stroke& stroke, int storey, Level& level) {
    const auto first = partAt(level, storey, stroke.start());
    if (!first || first->kind == Part::Kind::Room) return false;
    for (const Point tile : stroke.points())
        if (const auto part = partAt(level, storey, tile); part && part->kind == first->kind) removePart(level, *part);
    return true;
}

void paintInKeptRoom(const Stroke& stroke, const Ink& ink, const StrokeTarget& target, Level& level) {
    const bool erasing = stroke.tool() == Tool::Eraser;
    const auto* marker = std::get_if<Marker>(&ink);
    if (erasing && (eraseParts(stroke, target.storey, level) || !std::holds_alternative<Structure>(ink))) return;
    if (isDoorClick(stroke, ink)) return toggleDoor(level, target.storey, stroke.start());
    if (const auto* latch = std::get_if<Latch>(&ink)) return toggleLatch(level, target.storey, stroke.start(), *latch);
    if (marker) {
        Marker placed = *marker;
        placed.at = {stroke.end()};
        return addMarker(level, target.storey, placed);
    }
    const Catalog& catalog = target.project->catalog;
    editRoom(level, target.room, catalog, [&](Drawing& drawing) {
        paintWith(ink, erasing, stroke.points(ink == Ink(Structure::Wall)), drawing, catalog);
    });
}

void applyToKept(const Stroke& stroke, const Ink& ink, const StrokeTarget& target, KeptLevel& kept) {
    Level& level = kept.level;
    const bool erasing = stroke.tool() == Tool::Eraser;
    if (stroke.tool() == Tool::Select) {
        if (const auto part = partAt(level, target.storey, stroke.start()))
            movePart(kept, *part, stroke.start(), stroke.end());
    } else if (const auto* paint = std::get_if<Paint>(&ink)) {
        for (const Point cell : stroke.points())
            level.storeys[target.storey].anomalies.fill(Rect::at(cell), erasing ? Anomaly::Plain : *anomalyOf(*paint));
    } else if (std::holds_alternative<CorridorInk>(ink)) {
        (erasing ? eraseCorridors : paintCorridors)(level, target.storey, stroke.points());
    } else {
        paintInKeptRoom(stroke, ink, target, level);
    }
}

}  // namespace

void applyToPlan(const Stroke& stroke, const Ink& ink, const StrokeTarget& target, Json& document) {
    if (actsOnSeam(stroke.tool(), stroke.start(), ink, target)) return applyToSeam(stroke, ink, target, document);
    if (std::holds_alternative<SeamInk>(ink) && stroke.tool() != Tool::Select) return;
    if (target.level->kept)
        editKept(document, target.level->name, [&](KeptLevel& kept) { applyToKept(stroke, ink, target, kept); });
    else
        applyToRules(stroke, ink, target, document);
}

}  // namespace oddfloor
