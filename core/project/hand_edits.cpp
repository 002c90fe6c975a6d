#include "core/project/hand_edits.h"

namespace oddfloor {
namespace {

const FieldTable<TileEdit>& tileEditTable() {
    static const auto table = [] {
        FieldTable<TileEdit> t;
        t.add(&TileEdit::at, {.key = "at",
                              .label = "Tile",
                              .type = FieldType::Tile,
                              .least = kLeastEditedTile,
                              .most = kMostEditedTile,
                              .help = "A tile of the template or box."});
        t.add(&TileEdit::tile, {.key = "tile",
                                .label = "Becomes",
                                .type = FieldType::Choice,
                                .choices = namesOf<Structure>(),
                                .help = "What is there instead."});
        return t;
    }();
    return table;
}

}  // namespace

Drawing HandEdits::appliedTo(Drawing drawing) const {
    Rect bounds = drawing.tiles.bounds();
    for (const TileEdit& edit : tiles) bounds = bounds.united(Rect::at(edit.at));
    if (bounds != drawing.tiles.bounds()) drawing.tiles = drawing.tiles.reframed(bounds);
    for (const TileEdit& edit : tiles) drawing.tiles[edit.at] = edit.tile;

    for (const TemplateObject& gone : removed)
        std::erase_if(drawing.objects,
                      [&](const TemplateObject& object) { return object.kind == gone.kind && object.at == gone.at; });
    for (const TemplateObject& object : added) drawing.objects.push_back({object.kind, object.at, object.facing});
    return drawing;
}

// Only what this edit touched is weighed again, so older edits outlast a template that agrees with them for a while.
void HandEdits::record(const Drawing& base, const Drawing& before, const Drawing& after) {
    for (const Point tile : after.tiles.bounds()) {
        if (after.tiles[tile] == before.tiles.valueOr(tile)) continue;
        std::erase_if(tiles, [&](const TileEdit& old) { return old.at == tile; });
        if (after.tiles[tile] != base.tiles.valueOr(tile)) tiles.push_back({tile, after.tiles[tile]});
    }
    for (const TemplateObject& object : before.objects)
        if (std::ranges::count(after.objects, object) == 0 && std::erase(added, object) == 0)
            removed.push_back({object.kind, object.at});
    for (const TemplateObject& object : after.objects)
        if (std::ranges::count(before.objects, object) == 0) added.push_back({object.kind, object.at, object.facing});
}

Fields handEditFields() {
    static const std::vector<Field> fields{
        {.key = "tiles",
         .label = "Tile edits",
         .type = FieldType::List,
         .fallback = "[]",
         .help = "Tiles painted over it, each with at and tile: outside, floor, wall, door, pillar or window."},
        {.key = "added",
         .label = "Added objects",
         .type = FieldType::List,
         .fallback = "[]",
         .help = "Objects besides its own."},
        {.key = "removed",
         .label = "Removed objects",
         .type = FieldType::List,
         .fallback = "[]",
         .help = "Objects of its own that it does without, by kind and tile."}};
    return fields;
}

Fields tileEditFields() {
    return tileEditTable().fields();
}

HandEdits readEdits(const Json& owner, const JsonPath& path, Problems& problems) {
    return {tileEditTable().readList(owner, path, "tiles", problems), readPinnedObjects(owner, path, "added", problems),
            readPinnedObjects(owner, path, "removed", problems)};
}

void writeEdits(Json& owner, const HandEdits& edits) {
    for (const Field& field : handEditFields()) owner.erase(std::string(field.key));
    for (const TileEdit& edit : edits.tiles)
        owner["tiles"].push_back({{"at", toJson(edit.at)}, {"tile", nameOf(edit.tile)}});
    for (const TemplateObject& object : edits.added) owner["added"].push_back(toJson(object));
    for (const TemplateObject& object : edits.removed) owner["removed"].push_back(toJson(object));
}

}  // namespace oddfloor
