#include "core/edit/painting.h"

#include <set>

#include "core/base/json.h"
#include "core/base/text_rows.h"
#include "core/project/level_rules_json.h"
#include "core/project/pin_json.h"
#include "core/project/project_json.h"
#include "core/project/room_template_json.h"
#include "core/rooms/floor_plan.h"

namespace oddfloor {
namespace {

/// As characters, so that one which is no tile stays until it is painted over.
Grid<char> glyphsIn(const Json& owner, const Field& field) {
    const FieldValue rows = valueIn(owner, field);
    return rows.index() == 0 ? Grid<char>() : gridFromRows(std::get<std::vector<std::string>>(rows));
}

Grid<char> tileGlyphsOf(const Json& room) {
    return glyphsIn(room, fieldNamed(templateFields(), "tiles"));
}

void writeTiles(Json& room, const Grid<Structure>& before, const Grid<Structure>& after) {
    Grid<char> glyphs = tileGlyphsOf(room);
    for (const Point tile : glyphs.bounds())
        if (before.valueOr(tile) != after.valueOr(tile))
            glyphs[tile] = kStructureGlyphs[static_cast<size_t>(after[tile])];
    if (glyphs != tileGlyphsOf(room)) setAt(room, {"tiles"}, rowsFromGrid(glyphs));
}

/// Objects that stay keep their place in the list and their very text.
void writeObjects(Json& room, const std::vector<TemplateObject>& before, const std::vector<TemplateObject>& after) {
    if (before == after) return;
    Json list = Json::array();
    auto old = before.begin();
    for (const TemplateObject& object : after) {
        const auto same = std::find(old, before.end(), object);
        list.push_back(same == before.end() ? toJson(object) : room["objects"][same - before.begin()]);
        if (same != before.end()) old = same + 1;
    }
    if (list.empty())
        room.erase("objects");
    else
        setAt(room, {"objects"}, std::move(list));
}

void writeSlotMarks(Json& room, const std::vector<SlotMark>& marks) {
    Json list = Json::array();
    for (const SlotMark& mark : marks) list.push_back(toJson(mark));
    if (list.empty())
        room.erase("slots");
    else
        setAt(room, {"slots"}, std::move(list));
}

/// A mark whose tile is painted over moves to a slot that is left of its run, or else goes.
void keepMarksOnSlots(const Drawing& before, Drawing& after) {
    for (SlotMark& mark : after.marks)
        for (const Point tile : before.slotsAround(mark.at))
            if (after.tiles.valueOr(mark.at) != Structure::Door) mark.at = tile;
    std::erase_if(after.marks, [&](const SlotMark& mark) { return after.tiles.valueOr(mark.at) != Structure::Door; });
}

void shift(Json& point, Point by) {
    if (point.is_array() && point.size() == 2 && point[0].is_number() && point[1].is_number())
        point = toJson(Point{point[0].get<int>(), point[1].get<int>()} + by);
}

/// `placed` is a pin, or the source of a kept room.
void followShift(Json& placed, const std::string& name, Point offset, bool isPin) {
    if (!placed.is_object() || placed.value("template", Json()) != name) return;
    const auto turn = std::get<std::string>(valueIn(placed, fieldNamed(pinFields(), "turn")));
    if (!placed.contains("at")) placed["at"] = toJson(Point{});
    shift(placed["at"], transformed(offset, *valueNamed<Transform>(turn)) * -1);
    for (const char* key : {"doors", "tiles", "added", "removed"})
        if (Json* list = find(placed, {key}); list && isPin)
            for (Json& entry : *list) shift(entry.contains("at") ? entry["at"] : entry, offset);
}

void paintMap(Json& rules, std::string_view key, Rect area, Points points, char glyph) {
    const Grid<char> before =
        glyphsIn(rules, {.key = key, .type = FieldType::Rows, .most = kLargestLevelSide, .fallback = "[]"});
    Grid<char> map = before.reframed(before.bounds().united(area), ' ');
    for (const Point point : points)
        if (area.contains(point)) map[point] = glyph;
    if (map == before.reframed(map.bounds(), ' ')) return;
    const Rect painted = map.extent(' ');
    if (painted.empty())
        eraseAt(rules, below({}, key));
    else
        setAt(rules, below({}, key), rowsFromGrid(map.reframed({0, 0, painted.endX(), painted.endY()})));
}

/// One that no cell beside these has.
char letterApartFrom(const Grid<char>& layout, Points cells) {
    std::string near;
    for (const Point cell : cells)
        for (const Dir side : kDirs) near += layout.valueOr(cell + side, ' ');
    char letter = kAnySocket;
    while (letter < 'Z' && (!isPlainSocket(letter) || near.find(letter) != std::string::npos)) ++letter;
    return letter;
}

void writeMarks(Json& room, const std::string& key, const std::set<int>& marks) {
    if (!marks.empty()) return setAt(room, {"stretch", key}, marks);
    eraseAt(room, {"stretch", key});
    if (keysAt(room, {"stretch"}).empty()) eraseAt(room, {"stretch"});
}

void shiftMarks(Json& room, const std::string& key, const std::vector<int>& marks, int offset, int end) {
    std::set<int> shifted;
    for (const int mark : marks)
        if (mark + offset >= 0 && mark + offset < end) shifted.insert(mark + offset);
    if (!marks.empty()) writeMarks(room, key, shifted);
}

Size sizeOf(const Json& rules) {
    return std::get<Size>(valueIn(rules, fieldNamed(levelFields(), "size")));
}

}  // namespace

void editTemplate(Json& document, const std::string& name, const DrawingEdit& edit) {
    Json& room = *find(document, templatePath(name));
    const Drawing before = readPartOf(document, {templatePath(name)}).findTemplate(name)->drawing;
    Drawing after = before;
    edit(after);
    writeTiles(room, before.tiles, after.tiles);
    writeObjects(room, before.objects, after.objects);
    if (after.tiles != before.tiles) {
        after.marks = before.marks;
        keepMarksOnSlots(before, after);
    }
    if (after.marks != before.marks) writeSlotMarks(room, after.marks);
}

void moveObject(Json& document, const std::string& name, int index, Point offset) {
    const Project project = readPartOf(document, {templatePath(name)});
    const Drawing& drawing = project.findTemplate(name)->drawing;
    TemplateObject moved = drawing.objects.at(index);
    moved.at = moved.at + offset;
    if (standsOnFloor(tilesOf(moved, drawing.tiles, project.catalog), drawing.tiles))
        setAt(document, templatePath(name) / "objects" / std::to_string(index) / "at", toJson(moved.at));
}

void resizeTemplate(Json& document, const std::string& name, Size size, Point offset) {
    Json& room = *find(document, templatePath(name));
    const std::string key = room.contains("cells") ? "cells" : "tiles";
    Grid<char> glyphs = glyphsIn(room, fieldNamed(templateFields(), key));
    if (glyphs.size() == size && offset == Point{}) return;
    const Rect frame = Rect::at({}, size);
    const Project project = readPartOf(document, {templatePath(name)});
    const Catalog& catalog = project.catalog;
    editTemplate(document, name, [&](Drawing& drawing) {
        std::erase_if(drawing.objects, [&](const TemplateObject& object) {
            return frame.united(tilesOf(object, drawing.tiles, catalog).moved(offset)) != frame;
        });
        for (TemplateObject& object : drawing.objects) object.at = object.at + offset;
    });
    glyphs.moveTo(offset);
    setAt(room, {key}, rowsFromGrid(glyphs.reframed(frame, ' ')));
    std::vector<SlotMark> marks = project.findTemplate(name)->drawing.marks;
    for (SlotMark& mark : marks) mark.at = mark.at + offset;
    std::erase_if(marks, [&](const SlotMark& mark) { return !frame.contains(mark.at); });
    writeSlotMarks(room, marks);
    const Stretching& stretching = project.findTemplate(name)->stretching;
    shiftMarks(room, "columns", stretching.columns, offset.x, size.width);
    shiftMarks(room, "rows", stretching.rows, offset.y, size.height);
    for (const std::string& level : keysAt(document, {"levels"}))
        for (const std::string_view list : {"pins", "set_aside.pins", "kept.sources"})
            if (Json* all = find(document, below(levelPath(level), list)); all && offset != Point{})
                for (Json& placed : *all) followShift(placed, name, offset, list.ends_with("pins"));
}

void setRecipe(Json& document, const std::string& name, Recipe recipe) {
    Json& room = *find(document, templatePath(name));
    room["recipe"] = nameOf(recipe);
    for (const Field& field : templateFields())
        if (!applies(field, templateFields(), room)) room.erase(below({}, field.key).front());
}

void convertToPainted(Json& document, const std::string& name, const Drawing& drawing) {
    Json& room = *find(document, templatePath(name));
    const bool sky = readPartOf(document, {templatePath(name)}).findTemplate(name)->sky;
    // The example has its blocks already.
    room.erase("blocks");
    for (const Field& field : templateFields())
        if (field.key == "recipe" || field.when.key == "recipe") room.erase(below({}, field.key).front());
    if (sky) room["sky"] = true;
    room["tiles"] = rowsFromGrid(drawing.tiles, kStructureGlyphs);
    writeObjects(room, {}, drawing.objects);
}

void paintLayout(Json& document, const std::string& name, Point start, Points cells, char glyph) {
    const Grid<char> before = readPartOf(document, {templatePath(name)}).findTemplate(name)->cells;
    Grid<char> after = before;
    const char under = before.valueOr(start, ' ');
    if ((glyph == kStartGlyph || glyph == kEndGlyph) && under != glyph) {
        for (const std::vector<Point>& old :
             regionsOf(before.bounds(), [&](Point cell) { return before[cell] == glyph; }))
            for (const char letter = letterApartFrom(after, old); const Point cell : old) after[cell] = letter;
    }
    if (glyph == kAnySocket) glyph = isPlainSocket(under) ? under : letterApartFrom(after, cells);
    for (const Point cell : cells) after.fill(Rect::at(cell), glyph);
    if (after != before) setAt(document, templatePath(name) / "cells", rowsFromGrid(after));
}

void paintAnomalyMap(Json& document, const std::string& level, int storey, Points cells, Paint paint) {
    Json& rules = *find(document, levelPath(level));
    Problems unheeded;
    const LevelRules read = readLevelRules(level, rules, unheeded);
    Rect area = Rect::at({}, read.size);
    // Where the rooms decide the size, it differs from seed to seed.
    if (!read.isSized) area = area.united(rectAround(cells));
    paintMap(rules, paintKeyOf(storey), area.clipped({0, 0, kLargestLevelSide, kLargestLevelSide}), cells,
             kPaintGlyphs[static_cast<size_t>(paint)]);
}

void paintSquares(Json& document, const std::string& level, Points squares, Square type, int side) {
    Json& rules = *find(document, levelPath(level));
    paintMap(rules, "grid.squares", {0, 0, sizeOf(rules).width / side, sizeOf(rules).height / side}, squares,
             kSquareGlyphs[static_cast<size_t>(type)]);
    if (find(rules, {"grid", "squares"})) setAt(rules, {"grid", "square"}, side);
}

void paintOutline(Json& document, const std::string& level, Points cells, OutlineCell paint) {
    Json& rules = *find(document, levelPath(level));
    paintMap(rules, "building.cells",
             rectAround(cells).united(Rect::at({})).clipped({0, 0, kLargestLevelSide, kLargestLevelSide}), cells,
             kOutlineGlyphs[static_cast<size_t>(paint)]);
}

void usePaintedOutline(Json& document, const std::string& level, std::span<const Rect> tiles) {
    setAt(document, below(levelPath(level), "building.outline"), nameOf(OutlineShape::Painted));
    if (find(document, below(levelPath(level), "building.cells"))) return;
    std::vector<Point> cells;
    for (const Rect part : tiles)
        for (const Point cell : cellsAround(part)) cells.push_back(cell);
    paintOutline(document, level, cells, OutlineCell::Built);
}

void toggleSlotMark(Drawing& drawing, Point tile, const SlotMark& part) {
    const Rect run = drawing.slotsAround(tile);
    if (run.empty()) return;
    SlotMark mark = drawing.markAt(tile);
    std::erase_if(drawing.marks, [&](const SlotMark& other) { return run.contains(other.at); });
    mark.at = run.origin();
    mark.required = mark.required != part.required;
    mark.wayIn = mark.wayIn != part.wayIn;
    if (!part.type.empty()) mark.type = mark.type == part.type ? "" : part.type;
    for (SlotMark& other : drawing.marks) other.wayIn = other.wayIn && !mark.wayIn;
    drawing.marks.push_back(mark);
    std::erase_if(drawing.marks, [](const SlotMark& one) { return one == SlotMark{one.at}; });
}

void markRepeating(Json& document, const std::string& name, Points tiles, bool columns, bool marked) {
    const Project project = readPartOf(document, {templatePath(name)});
    const RoomTemplate& room = *project.findTemplate(name);
    const std::vector<int>& before = columns ? room.stretching.columns : room.stretching.rows;
    const Rect within = room.drawing.tiles.extent().grown(-1);
    std::set<int> marks(before.begin(), before.end());
    for (const Point tile : tiles) {
        const int mark = columns ? tile.x : tile.y;
        if (!marked)
            marks.erase(mark);
        else if (within.contains(columns ? Point{mark, within.y} : Point{within.x, mark}))
            marks.insert(mark);
    }
    if (!std::ranges::is_permutation(marks, before))
        writeMarks(*find(document, templatePath(name)), columns ? "columns" : "rows", marks);
}

}  // namespace oddfloor
