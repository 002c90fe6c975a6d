#include "widgets/canvas/seam_strokes.h"

#include "core/edit/kept/keep.h"
#include "core/edit/kept/kept_seams.h"
#include "core/edit/seam_pins.h"
#include "core/rooms/floor_plan.h"

namespace oddfloor {
namespace {

/// The portal of a link goes where the graph puts its rooms.
std::optional<SeamGrip> gripAt(Point tile, const StrokeTarget& target) {
    const auto grip = seamAt(*target.shown, target.storey, tile);
    const auto isItsLink = [&](const GraphLink& link) { return link.portal && link.seamId() == grip->seam->id; };
    return grip && (target.level->kept || std::ranges::none_of(target.level->graph.links, isItsLink)) ? grip
                                                                                                      : std::nullopt;
}

bool paintsLap(Tool tool, Point tile, const Ink& ink, const StrokeTarget& target) {
    const auto* object = std::get_if<TemplateObject>(&ink);
    return tool != Tool::Select && object &&
           (tool == Tool::Eraser || roleOf(*object, target.project->catalog) == ObjectRole::Furniture) &&
           !object->isEnemyPoint() && lapAt(*target.shown, target.storey, tile);
}

/// Its own, or else the one that would hold it as it is.
SeamPin pinFor(OnStorey<const Seam> seam, const StrokeTarget& target, bool withObjects) {
    const SeamPin asShown = pinOfSeam(*target.shown, seam, withObjects || target.level->kept);
    const SeamPin* own = target.level->kept ? nullptr : target.level->findSeamPin(seam->id);
    if (!own) return withObjects ? withoutPlace(asShown) : asShown;
    SeamPin pin = *own;
    if (!withObjects && !pin.at)
        std::tie(pin.at, pin.storey, pin.to, pin.toStorey) =
            std::tie(asShown.at, asShown.storey, asShown.to, asShown.toStorey);
    if (withObjects && !pin.objects)
        std::tie(pin.laps, pin.length, pin.objects) = std::tie(asShown.laps, asShown.length, asShown.objects);
    if (withObjects && !pin.laps) pin.laps = asShown.laps;
    return pin;
}

void editKeptLevel(Json& document, const StrokeTarget& target, const std::function<void(Level&)>& edit) {
    editKept(document, target.level->name, [&](KeptLevel& kept) { edit(kept.level); });
}

void place(const SeamPin& pin, bool isNew, const StrokeTarget& target, Json& document) {
    if (!target.level->kept) return writeSeamPin(document, *target.level, pin, isNew);
    editKeptLevel(document, target, [&](Level& level) { placeSeam(level, *target.project, *target.level, pin); });
}

void paintOnLap(const Stroke& stroke, TemplateObject brush, const StrokeTarget& target, Json& document) {
    const LapTarget lap = *lapAt(*target.shown, target.storey, stroke.start());
    SeamPin pin = pinFor(lap.loop, target, true);
    // A kept level may have kinds that the project has lost since.
    Catalog catalog = target.project->catalog;
    catalog.objects.insert(target.shown->catalog.objects.begin(), target.shown->catalog.objects.end());
    if (stroke.tool() == Tool::Eraser) brush.kind.clear();
    paintLap(pin, lap, stroke.points(), brush, catalog);
    if (!target.level->kept) return writeSeamPin(document, *target.level, pin, false);
    editKeptLevel(document, target, [&](Level& level) { repaintLaps(level, catalog, pin); });
}

void dragSeam(const Stroke& stroke, const SeamGrip& grip, const StrokeTarget& target, Json& document) {
    if (stroke.end() == stroke.start()) return;
    SeamPin pin = pinFor(grip.seam, target, false);
    if (grip.isOtherEnd)
        std::tie(pin.to, pin.toStorey) = std::pair{stroke.end(), target.storey};
    else
        std::tie(pin.at, pin.storey) = std::pair{stroke.end(), target.storey};
    place(pin, false, target, document);
}

}  // namespace

bool actsOnSeam(Tool tool, Point tile, const Ink& ink, const StrokeTarget& target) {
    if (!target.shown || target.storey >= target.shown->storeyCount()) return false;
    if (tool == Tool::Select) return gripAt(tile, target).has_value();
    return std::holds_alternative<SeamInk>(ink) || paintsLap(tool, tile, ink, target);
}

void applyToSeam(const Stroke& stroke, const Ink& ink, const StrokeTarget& target, Json& document) {
    constexpr int kShortestDrag = 4;
    const auto grip = gripAt(stroke.start(), target);
    if (stroke.tool() == Tool::Select) return dragSeam(stroke, *grip, target, document);
    if (const auto* object = std::get_if<TemplateObject>(&ink)) return paintOnLap(stroke, *object, target, document);
    if (stroke.tool() == Tool::Eraser) {
        if (grip && target.level->kept)
            editKeptLevel(document, target, [&](Level& level) { removeSeam(level, grip->seam->id); });
        else if (grip)
            removeSeamFromRules(document, *target.level, *grip->seam);
        return;
    }
    const SeamKind kind = std::get<SeamInk>(ink).kind;
    SeamPin pin = newSeamPin(*target.shown, *target.level, kind, target.storey, stroke.start());
    const bool mayHaveTwoEnds =
        kind == SeamKind::Portal || kind == SeamKind::BiggerInside || kind == SeamKind::Turnback;
    if (mayHaveTwoEnds && manhattan(stroke.start(), stroke.end()) >= kShortestDrag) pin.to = stroke.end();
    place(pin, true, target, document);
}

}  // namespace oddfloor
