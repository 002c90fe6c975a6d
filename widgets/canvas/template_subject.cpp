#include "widgets/canvas/template_subject.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/edit/methods/starters.h"
#include "core/edit/painting.h"
#include "core/generate/methods/squares/square_options.h"
#include "core/rooms/checks/template_checks.h"
#include "core/scene/positions.h"
#include "widgets/canvas/drawing_shapes.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

/// Indices, the topmost first.
std::vector<int> objectsAt(Point tile, const Drawing& drawing, const Catalog& catalog) {
    std::vector<int> found;
    for (int i = 0; const TemplateObject& object : drawing.objects) {
        if (tilesOf(object, drawing.tiles, catalog).contains(tile))
            found.insert(object.isEnemyPoint() ? found.begin() : found.end(), i);
        ++i;
    }
    return found;
}

QString describeObject(const TemplateObject& object) {
    QString text = object.isEnemyPoint() ? "Enemy point" : titleOf(object.kind);
    text += ", facing " + qs(nameOf(*object.facing));
    if (object.chance != kAlways)
        text += QString(", %1% chance").arg(100.0 * object.chance.millionths / Chance::kCertain);
    if (!object.spot.empty()) text += ", one choice of spot " + qs(object.spot);
    return text;
}

void drawSelection(Sheet& sheet, Rect tiles) {
    sheet.fill(tiles, toQColor(kSelectionInk, 0.2));
    sheet.outline(tiles, toQColor(kSelectionInk));
}

void drawRepeats(Sheet& sheet, const Stretching& stretching, Rect room) {
    const auto draw = [&](Rect tiles, RepeatInk ink) {
        sheet.fill(tiles, toQColor(inkOf(ink), 0.22));
        sheet.outline(tiles, toQColor(inkOf(ink)));
    };
    for (const int column : stretching.columns) draw({column, room.y, 1, room.height}, {true});
    for (const int row : stretching.rows) draw({room.x, row, room.width, 1}, {false});
}

QString wordsFor(const SlotMark& mark) {
    QStringList words;
    if (mark.mustOpen()) words << (mark.wayIn ? "way in" : "required");
    if (!mark.type.empty()) words << qs(mark.type);
    return words.join(", ");
}

void drawSlotMarks(Sheet& sheet, const Drawing& drawing) {
    for (const SlotMark& mark : drawing.marks) {
        const Rect run = drawing.slotsAround(mark.at);
        if (run.empty()) continue;
        sheet.fill(run, toQColor(inkOf(mark), 0.45));
        sheet.outline(run, toQColor(inkOf(mark)), 3);
        sheet.tag(run, wordsFor(mark), toQColor(inkOf(mark)));
    }
}

QChar letterOf(size_t group) {
    return QChar(static_cast<char16_t>(u'A' + group));
}

}  // namespace

void TemplateSubject::update() {
    const RoomTemplate* room = workspace_.roomTemplate();
    form_ = makeForm(room ? room->drawing : Drawing{}, catalog());
    shapes_ = shapesOf(form_.drawing, catalog());
    groups_ = slotGroups(form_.slots);
    if (!workspace_.document().isPreviewing()) {
        beforeStroke_ = room ? room->drawing : Drawing{};
        stretchingBefore_ = room ? room->stretching : Stretching{};
        mirroredAbout_ = form_.drawing.tiles.extent().empty() ? paintable() : form_.drawing.tiles.extent();
    }
    faults_.clear();
    if (!room) return;
    faults_ = room->isRoom() ? checkDrawing({room->name, form_, catalog()}) : checkTemplate(*room, catalog());
    const LevelRules* level = workspace_.level();
    const Project& project = workspace_.project();
    const bool mustFit = level && hasSquares(*level) && !hasErrors(project.problems);
    for (const Problem& problem : mustFit ? prepareRules(project, *level).problems : project.problems)
        if (problem.place.tile && problem.place.isWithin(templatePath(room->name))) appendNew(faults_, {problem});
}

void TemplateSubject::draw(Sheet& sheet, std::optional<Point> hoveredTile) const {
    sheet.fill(bounds(), toQColor(inkOf(Structure::Outside)));
    sheet.draw(shapes_);
    if (toolbox_->showGrid) sheet.grid(bounds(), 1);
    for (const TemplateObject& object : form_.drawing.objects)
        if (!object.isEnemyPoint())
            sheet.text(tilesOf(object, form_.drawing.tiles, catalog()),
                       object.spot.empty() ? qs(split(object.kind, '_').front()) : "spot", Qt::black, 0.25);
    if (const RoomTemplate* room = workspace_.roomTemplate())
        drawRepeats(sheet, room->stretching, form_.drawing.tiles.extent());
    drawSlotMarks(sheet, form_.drawing);
    drawSlots(sheet, hoveredTile);
    for (const Problem& fault : faults_) {
        if (!fault.place.tile) continue;
        const Rect tile = Rect::at(*fault.place.tile);
        QColor colour = colourOf(fault.severity);
        sheet.outline(tile, colour.darker(130));
        colour.setAlpha(190);
        sheet.fill(tile, colour);
        sheet.text(tile, fault.severity == Severity::Error ? "!" : "?", Qt::black, 0.8);
    }
    const QColor highlight = toQColor(kSelectionInk);
    if (const auto index = workspace_.selectedObject())
        sheet.outline(tilesOf(form_.drawing.objects.at(*index), form_.drawing.tiles, catalog()), highlight, 3);

    if (!workspace_.selectedTiles().empty() && !workspace_.document().isPreviewing())
        drawSelection(sheet, workspace_.selectedTiles());
    drawMirrors(sheet);
    if (hoveredTile && toolbox_->tool == Tool::Brush && paintable().contains(*hoveredTile))
        drawInkInHand(sheet, *hoveredTile);
}

void TemplateSubject::drawStroke(Sheet& sheet, const Stroke& stroke) const {
    if (stroke.tool() == Tool::Marquee && !selectionAfter(stroke).empty()) drawSelection(sheet, selectionAfter(stroke));
}

void TemplateSubject::drawMirrors(Sheet& sheet) const {
    const glm::dvec3 middle = middleOf(mirroredAbout_);
    const Size size = paintable().size();
    if (toolbox_->mirrorX) sheet.draw(line({middle.x, 0, 0}, {middle.x, size.height, 0}, 0.07, kSelectionInk));
    if (toolbox_->mirrorY) sheet.draw(line({0, middle.y, 0}, {size.width, middle.y, 0}, 0.07, kSelectionInk));
}

void TemplateSubject::drawInkInHand(Sheet& sheet, Point tile) const {
    if (const auto* stamp = std::get_if<Drawing>(&toolbox_->templateInk);
        stamp && !workspace_.document().isPreviewing()) {
        Shapes shapes = shapesOf(*stamp, catalog(), stampCornerAt(*stamp, tile, paintable()));
        for (Shape& shape : shapes) shape.opacity *= 0.7;
        sheet.draw(shapes);
        sheet.outline(stamp->tiles.bounds().moved(stampCornerAt(*stamp, tile, paintable())), toQColor(kSelectionInk));
    }
    const auto* ink = std::get_if<TemplateObject>(&toolbox_->templateInk);
    if (!ink) return;
    const TemplateObject ghost{ink->kind, tile, ink->facing, Chance{}};
    Shapes shapes;
    addTemplateObject(shapes, ghost, form_.drawing.tiles, catalog());
    sheet.draw(shapes);
    if (const Rect tiles = tilesOf(ghost, form_.drawing.tiles, catalog()); !standsOnFloor(tiles, form_.drawing.tiles))
        sheet.fill(tiles, toQColor(inkOf(MarkerKind::Enemy), 0.6));
}

void TemplateSubject::drawSlots(Sheet& sheet, std::optional<Point> hoveredTile) const {
    std::set<Point> slots;
    for (const SlotGroup& group : groups_) {
        slots.insert(group.tiles.begin(), group.tiles.end());
        if (hoveredTile && group.tiles.contains(*hoveredTile))
            for (const Point slot : group.tiles) sheet.outline(Rect::at(slot), Qt::white);
    }
    for (const Point slot : slots)
        if (const QString letters = lettersOf(slot); letters.size() < std::ssize(groups_))
            sheet.text(Rect::at(slot), letters, toQColor(kLabelInk), 0.5);
}

QString TemplateSubject::lettersOf(Point slot) const {
    QString letters;
    for (size_t i = 0; i < groups_.size(); ++i)
        if (groups_[i].tiles.contains(slot)) letters += letterOf(i);
    return letters;
}

QString TemplateSubject::describe(Point tile) const {
    if (!paintable().contains(tile)) return {};
    const Structure structure = form_.drawing.tiles[tile];
    QStringList lines{qs(toText(tile)) + "  " +
                      (structure == Structure::Door ? "Door slot" : titleOf(nameOf(structure)))};
    for (const int index : objectsAt(tile, form_.drawing, catalog()))
        lines << describeObject(form_.drawing.objects[index]);
    for (const Problem& fault : faults_)
        if (fault.place.tile == tile) lines << sentencesOf(fault);
    return lines.join('\n');
}

QString TemplateSubject::caption() const {
    if (!workspace_.roomTemplate()) return "The project has no template. Add one in the Project panel.";
    if (const RoomTemplate& block = *workspace_.roomTemplate(); block.type == TemplateType::Block)
        return "<b>A block of " + qs(toText(asBlock(block).floor.size())) + " tiles for rooms of theme " +
               qs(block.theme).toHtmlEscaped() + ".</b> Paint floor wherever furniture is to stand. " +
               (asBlock(block).walls.empty()
                    ? "It stands free, with an aisle all round. Paint a wall along a side to stand it against one."
                    : "It stands against a wall, with an aisle before it.");
    if (groups_.empty()) return "<b>No doors.</b> Paint two door slots side by side in an outer wall.";
    const QString most = "<b>Up to " + qs(counted(form_.slots.mostDoors(), "door")) + ".</b> ";
    if (groups_.size() == 1) return most + "All usable slots can open together.";
    QStringList counts;
    for (size_t i = 0; i < groups_.size(); ++i)
        counts << QString("%1 gives %2").arg(letterOf(i)).arg(groups_[i].mostDoors);
    return most + "Corridors lie on a 2 m grid, so lettered slots open together only if they share a letter: " +
           counts.join(", ") + '.';
}

bool TemplateSubject::select(Point tile) {
    const std::vector<int> here = objectsAt(tile, form_.drawing, catalog());
    // Each click takes the next of the objects on a tile.
    auto next = std::ranges::find(here, workspace_.selectedObject());
    if (next == here.end() || ++next == here.end()) next = here.begin();
    workspace_.selectObject(here.empty() ? std::nullopt : std::optional(*next));
    return !here.empty();
}

void TemplateSubject::pick(Point tile) {
    if (!paintable().contains(tile)) return;
    const std::vector<int> here = objectsAt(tile, form_.drawing, catalog());
    if (!here.empty())
        toolbox_.dipInto(&Toolbox::State::templateInk, workspace_.roomTemplate()->drawing.objects[here.front()]);
    else
        toolbox_.dipInto(&Toolbox::State::templateInk, form_.drawing.tiles[tile]);
}

void TemplateSubject::apply(const Stroke& stroke, Json& document) const {
    const std::string& name = workspace_.nameIn(Section::Templates);
    if (stroke.tool() == Tool::Select) {
        if (const auto index = workspace_.selectedObject())
            moveObject(document, name, *index, stroke.end() - stroke.start());
        return;
    }
    if (const auto* ink = std::get_if<RepeatInk>(&toolbox_->templateInk); ink && stroke.tool() != Tool::Marquee) {
        const Stretching& before = stretchingBefore_;
        const bool wasMarked = std::ranges::count(ink->columns ? before.columns : before.rows,
                                                  ink->columns ? stroke.start().x : stroke.start().y) > 0;
        return markRepeating(document, name, stroke.points(), ink->columns,
                             !wasMarked && stroke.tool() != Tool::Eraser);
    }
    if (const auto* mark = std::get_if<SlotMark>(&toolbox_->templateInk);
        mark && stroke.tool() != Tool::Marquee && stroke.tool() != Tool::Eraser)
        return editTemplate(document, name, [&](Drawing& drawing) { toggleSlotMark(drawing, stroke.start(), *mark); });
    editTemplate(document, name, [&](Drawing& drawing) {
        if (stroke.tool() != Tool::Marquee)
            paint(stroke, drawing);
        else if (dragged_ && selectionAfter(stroke) != dragged_->area())
            drawing = draggedBy(stroke).putDown(catalog());
    });
}

void TemplateSubject::paint(const Stroke& stroke, Drawing& drawing) const {
    applyStroke(stroke, toolbox_->templateInk, {mirroredAbout_, toolbox_->mirrorX, toolbox_->mirrorY}, drawing,
                catalog());
}

std::vector<Displaced> TemplateSubject::displacedBy(const Stroke& stroke) const {
    if (stroke.tool() == Tool::Marquee && dragged_)
        return displacedBetween(dragged_->ground, draggedBy(stroke).putDown(catalog()), catalog());
    if (!putsDownInk(stroke.tool()) || beforeStroke_.objects.empty()) return {};
    Drawing after = beforeStroke_;
    paint(stroke, after);
    return displacedBetween(beforeStroke_, after, catalog());
}

void TemplateSubject::pickArea(Rect tiles) {
    if (const Drawing stamp = stampOf(form_.drawing, tiles.clipped(paintable()), catalog());
        !stamp.tiles.extent().empty())
        toolbox_.takeUp(stamp);
}

void TemplateSubject::begin(Point tile) {
    dragged_.reset();
    if (toolbox_->tool == Tool::Marquee && workspace_.selectedTiles().contains(tile))
        dragged_ = workspace_.floatingTiles();
    else
        workspace_.selectTiles({});
}

void TemplateSubject::end(const Stroke& stroke) {
    if (dragged_)
        workspace_.selectFloating(draggedBy(stroke));
    else if (stroke.tool() == Tool::Marquee)
        workspace_.selectTiles(selectionAfter(stroke));
}

Floating TemplateSubject::draggedBy(const Stroke& stroke) const {
    return {dragged_->ground, dragged_->stamp, selectionAfter(stroke).origin()};
}

Rect TemplateSubject::selectionAfter(const Stroke& stroke) const {
    if (dragged_) return keptWithin(dragged_->area().moved(stroke.end() - stroke.start()), paintable());
    return Rect::spanning(stroke.start(), stroke.end()).clipped(paintable());
}

QString TemplateSubject::name() const {
    return qs(workspace_.nameIn(Section::Templates));
}

}  // namespace oddfloor
