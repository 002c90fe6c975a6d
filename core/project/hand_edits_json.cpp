#include "core/project/hand_edits_json.h"

#include "core/project/room_template_json.h"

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
