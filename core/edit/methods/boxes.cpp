#include "core/edit/methods/boxes.h"

#include <algorithm>

#include "core/generate/layout/draft_rooms.h"
#include "core/generate/methods/boxes/box_doors.h"
#include "core/project/hand_edits_json.h"
#include "core/rooms/box_room.h"

namespace oddfloor {
namespace {

void writeTileList(Json& json, const char* key, const std::vector<Point>& tiles) {
    if (tiles.empty())
        json.erase(key);
    else
        json[key] = toJson(tiles);
}

void writeDoors(Json& document, const LevelRules& rules, const RoomBox& box) {
    Json& json = *find(document, boxPath(rules.name, box.id));
    writeTileList(json, "doors", box.doors);
    writeTileList(json, "shut", box.shut);
}

/// One axis of a box.
struct Reach {
    int first;
    int length;
};

Reach dragged(Reach box, int from, int to, bool moves, int limit) {
    const int end = box.first + box.length;
    if (moves) return {std::clamp(box.first + to - from, 0, std::max(limit - box.length, box.first)), box.length};
    if (from == end - 1)
        return {box.first, std::clamp(std::min(to + 1, limit) - box.first, kSmallestBox, kLargestTemplateSide)};
    if (from != box.first) return box;
    const int length = std::clamp(end - std::max(to, 0), kSmallestBox, kLargestTemplateSide);
    return {end - length, length};
}

/// What was on a wall or beside it goes with that wall.
void followResize(RoomBox& box, Rect resized) {
    const auto along = [](int at, int length, int newLength, int shift) {
        if (at <= 1) return at;
        return at >= length - 2 ? at + newLength - length : at + shift;
    };
    const auto follow = [&](Point& at) {
        at = {along(at.x, box.size.width, resized.width, box.at.x - resized.x),
              along(at.y, box.size.height, resized.height, box.at.y - resized.y)};
    };
    std::ranges::for_each(box.doors, follow);
    std::ranges::for_each(box.shut, follow);
    std::ranges::for_each(box.edits.tiles, follow, &TileEdit::at);
    std::ranges::for_each(box.edits.added, follow, &TemplateObject::at);
    std::ranges::for_each(box.edits.removed, follow, &TemplateObject::at);
}

}  // namespace

std::string freeBoxId(const LevelRules& rules, Recipe recipe) {
    for (int ordinal = 1;; ++ordinal)
        if (std::string id = roomId(std::string(nameOf(recipe)), ordinal); !rules.findBox(id)) return id;
}

void addBox(Json& document, const LevelRules& rules, Recipe recipe, int storey, Point from, Point to) {
    const Rect area = tilesOf(Rect::at({}, rules.size));
    const auto reach = [](int start, int end, int limit) {
        const int length =
            std::clamp(std::abs(std::clamp(end, 0, limit - 1) - start) + 1, kSmallestBox, kLargestTemplateSide);
        return Reach{std::max(std::min(end < start ? start - length + 1 : start, limit - length), 0), length};
    };
    if (!area.contains(from)) return;
    const Reach x = reach(from.x, to.x, area.width);
    const Reach y = reach(from.y, to.y, area.height);
    const JsonPath path = boxPath(rules.name, freeBoxId(rules, recipe));
    setAt(document, path,
          {{"recipe", nameOf(recipe)},
           {"at", toJson(Point{x.first, y.first})},
           {"size", toJson(Size{x.length, y.length})}});
    if (storey > 0) setAt(document, path / "storey", storey);
}

void dragBox(Json& document, const LevelRules& rules, const RoomBox& box, Point from, Point to) {
    const Rect area = tilesOf(Rect::at({}, rules.size));
    const bool moves = box.tiles().grown(-1).contains(from);
    const Reach x = dragged({box.at.x, box.size.width}, from.x, to.x, moves, area.width);
    const Reach y = dragged({box.at.y, box.size.height}, from.y, to.y, moves, area.height);
    const Rect tiles{x.first, y.first, x.length, y.length};
    if (from == to || tiles == box.tiles()) return;

    Json& json = *find(document, boxPath(rules.name, box.id));
    setAt(json, {"at"}, toJson(tiles.origin()));
    if (moves) return;
    setAt(json, {"size"}, toJson(tiles.size()));
    RoomBox resized = box;
    followResize(resized, tiles);
    writeDoors(document, rules, resized);
    writeEdits(json, resized.edits);
}

void editBox(Json& document, const LevelRules& rules, const RoomBox& box, const DrawingEdit& edit) {
    const Drawing before = drawingOf(box);
    Drawing after = before;
    edit(after);
    HandEdits edits = box.edits;
    edits.record(drawBoxRoom(box.recipe, box.size), before, after);
    if (Json& json = *find(document, boxPath(rules.name, box.id)); edits != box.edits && json.is_object())
        writeEdits(json, edits);
}

void toggleBoxDoor(Json& document, const LevelRules& rules, const RoomBox& box, Point tile,
                   const std::optional<Door>& open) {
    const std::optional<Door> doorway = open ? open : doorwayAt(buildBox(box), tile);
    const Rect passage = doorway ? doorway->passage() : Rect::at(tile);
    // A doorway between two boxes may have been opened, shut or glazed from either.
    bool undone = false;
    for (RoomBox other : rules.boxes) {
        const auto isThere = [&](Point at) { return other.storey == box.storey && passage.contains(other.at + at); };
        const auto isWindowThere = [&](const TileEdit& edit) {
            return edit.tile == Structure::Window && isThere(edit.at);
        };
        if (std::erase_if(other.doors, isThere) + std::erase_if(other.shut, isThere) +
                std::erase_if(other.edits.tiles, isWindowThere) ==
            0)
            continue;
        writeDoors(document, rules, other);
        writeEdits(*find(document, boxPath(rules.name, other.id)), other.edits);
        undone = true;
    }
    if (undone || !doorway) return;
    RoomBox changed = box;
    (open ? changed.shut : changed.doors).push_back(tile - box.at);
    writeDoors(document, rules, changed);
}

void removeBox(Json& document, const std::string& level, const std::string& id) {
    eraseAt(document, boxPath(level, id));
    if (keysAt(document, levelPath(level) / "boxes").empty()) eraseAt(document, levelPath(level) / "boxes");
}

}  // namespace oddfloor
