#include "core/project/room_template_json.h"

#include <fmt/format.h>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/text_rows.h"
#include "core/project/field_table.h"

namespace oddfloor {
namespace {

using TemplateTypes = EnumSet<TemplateType>;

Condition whenPainted() {
    return {.key = "recipe"};
}

Condition whenDrawerRoom() {
    return {.key = "recipe", .values = anyOf({Recipe::DrawerRoom})};
}

Condition whenBoxRoom() {
    return {.key = "recipe", .values = anyOf({Recipe::Ballroom, Recipe::Courtyard, Recipe::Hallway})};
}

Condition whenAnyRecipe() {
    return {.key = "recipe", .values = namesOf<Recipe>()};
}

Scope forRooms() {
    return {TemplateTypes{TemplateType::Room}, "it is not a room"};
}

Scope forTiledTypes() {
    return {TemplateTypes{TemplateType::Room, TemplateType::Block}, "a layout has only hallways and sockets"};
}

constexpr int kLargestBoxRecipe = 48;

void addRecipeFields(FieldTable<RoomTemplate>& table) {
    table.add([](RoomTemplate& room) -> auto& { return room.drawerRoom.m; },
              {.key = "m",
               .label = "Bays across (m)",
               .type = FieldType::Count,
               .least = 1,
               .most = 12,
               .fallback = "[1, 2]",
               .when = whenDrawerRoom(),
               .help = "Runs of four door slots on the north and south sides. The room is 9 + 5m tiles wide."});
    table.add([](RoomTemplate& room) -> auto& { return room.drawerRoom.k; },
              {.key = "k",
               .label = "Bays deep (k)",
               .type = FieldType::Count,
               .least = 2,
               .most = 20,
               .fallback = "[3, 4]",
               .when = whenDrawerRoom(),
               .help = "Pairs of door slots on the west and east sides. The room is 3k + 1 tiles deep."});
    table.add([](RoomTemplate& room) -> auto& { return room.drawerRoom.singles; },
              {.key = "singles",
               .label = "Single drawers",
               .type = FieldType::Chance,
               .fallback = "1",
               .when = whenDrawerRoom(),
               .help = "The chance of each single drawer against a wall."});
    table.add([](RoomTemplate& room) -> auto& { return room.drawerRoom.doubles; },
              {.key = "doubles",
               .label = "Double drawers",
               .type = FieldType::Chance,
               .fallback = "1",
               .when = whenDrawerRoom(),
               .help = "The chance of each double drawer between the inner pillars."});
    table.add(&RoomTemplate::width, {.key = "width",
                                     .label = "Width",
                                     .type = FieldType::Count,
                                     .least = kSmallestBox,
                                     .most = kLargestBoxRecipe,
                                     .unit = "tiles",
                                     .fallback = "[10, 13]",
                                     .when = whenBoxRoom(),
                                     .help = "From west to east, with the walls."});
    table.add(&RoomTemplate::depth, {.key = "depth",
                                     .label = "Depth",
                                     .type = FieldType::Count,
                                     .least = kSmallestBox,
                                     .most = kLargestBoxRecipe,
                                     .unit = "tiles",
                                     .fallback = "[7, 10]",
                                     .when = whenBoxRoom(),
                                     .help = "From south to north, with the walls."});
    table.add(&RoomTemplate::enemyPoints,
              {.key = "enemy_points",
               .label = "Enemy points",
               .type = FieldType::Count,
               .most = 30,
               .fallback = "[2, 4]",
               .when = whenAnyRecipe(),
               .help = "How many enemy points are scattered over the floor and the drawers."});
}

void addStretchFields(FieldTable<RoomTemplate>& table) {
    table.add([](RoomTemplate& room) -> auto& { return room.stretching.columns; },
              {.key = "stretch.columns",
               .label = "Repeating columns",
               .type = FieldType::Numbers,
               .most = kLargestTemplateSide - 1,
               .fallback = "[]",
               .when = whenPainted(),
               .help = "From 0 in the west. They repeat with their objects, and those side by side repeat together."});
    table.add([](RoomTemplate& room) -> auto& { return room.stretching.rows; },
              {.key = "stretch.rows",
               .label = "Repeating rows",
               .type = FieldType::Numbers,
               .most = kLargestTemplateSide - 1,
               .fallback = "[]",
               .when = whenPainted(),
               .help = "The same for rows, from 0 in the south."});
    table.add([](RoomTemplate& room) -> auto& { return room.stretching.most; },
              {.key = "stretch.most",
               .label = "Most repeats",
               .least = 1,
               .most = 8,
               .fallback = "3",
               .when = whenPainted(),
               .help = "How many repeats a room may have, of columns and of rows each."});
}

const FieldTable<RoomTemplate>& templateTable() {
    static const auto table = [] {
        FieldTable<RoomTemplate> t;
        t.add(&RoomTemplate::type, {.key = "type",
                                    .label = "Type",
                                    .type = FieldType::Choice,
                                    .choices = namesOf<TemplateType>(),
                                    .fallback = R"("room")",
                                    .help = "A block is furniture for the rooms of its theme. A layout has hallways "
                                            "and sockets, for the Sockets Method."});
        t.add(&RoomTemplate::kind,
              {.key = "kind",
               .label = "Kind",
               .type = FieldType::Name,
               .fallback = R"("office")",
               .scope = forRooms(),
               .help = "Levels ask for rooms by kind. Any name will do; every level has one start and one end."});
        t.add(&RoomTemplate::weight,
              {.key = "weight",
               .label = "Weight",
               .most = 1000,
               .fallback = "1",
               .help = "How often it is drawn among its like. At 0 it appears only where it is named."});
        t.add(&RoomTemplate::most, {.key = "most",
                                    .label = "Most",
                                    .least = 1,
                                    .most = 1000,
                                    .whenAbsent = "no limit",
                                    .scope = forTiledTypes(),
                                    .help = "How often a level may have this room, or a room this block."});
        t.add(&RoomTemplate::height, {.key = "height",
                                      .label = "Height",
                                      .type = FieldType::Height,
                                      .least = 200,
                                      .most = 2000,
                                      .unit = "m",
                                      .whenAbsent = "as the level",
                                      .scope = forRooms(),
                                      .help = "From floor to ceiling."});
        t.add(&RoomTemplate::theme,
              {.key = "theme",
               .label = "Theme",
               .type = FieldType::Reference,
               .refersTo = Referent::Theme,
               .fallback = R"("office")",
               .scope = forTiledTypes(),
               .help = "The colours of its floor, walls and furniture. A block goes only into rooms of its theme."});
        t.add([](RoomTemplate& room) -> auto& { return room.furnishing.share; },
              {.key = "blocks",
               .label = "Blocks",
               .type = FieldType::Chance,
               .fallback = "0",
               .scope = forRooms(),
               .help = "How much of its floor is filled with furnishing blocks of its theme, as far as they fit."});
        t.add(&RoomTemplate::sky, {.key = "sky",
                                   .label = "Open sky",
                                   .type = FieldType::Flag,
                                   .fallback = "false",
                                   .when = whenPainted(),
                                   .scope = forRooms(),
                                   .help = "It has no ceiling, but for a rim of roof along its walls."});
        t.add(&RoomTemplate::turns,
              {.key = "turns",
               .label = "Allowed turns",
               .type = FieldType::Choices,
               .choices = namesOf<Transform>(),
               .fallback = R"(["0", "90", "180", "270", "mirror_0", "mirror_90", "mirror_180", "mirror_270"])",
               .help = "How it may be laid down: degrees anticlockwise, as drawn or after an east-west mirror."});
        t.within(forRooms());
        t.add(&RoomTemplate::recipe, {.key = "recipe",
                                      .label = "Recipe",
                                      .type = FieldType::Choice,
                                      .choices = namesOf<Recipe>(),
                                      .whenAbsent = "painted",
                                      .help = "Builds the room from parameters, in place of tiles and objects."});
        addRecipeFields(t);
        t.within(forTiledTypes());
        t.add({.key = "tiles",
               .label = "Tiles",
               .type = FieldType::Rows,
               .most = kLargestTemplateSide,
               .when = whenPainted(),
               .help = "North row first: space is outside, . floor, # wall, D door slot, O pillar, W window."});
        t.add({.key = "objects",
               .label = "Objects",
               .type = FieldType::List,
               .fallback = "[]",
               .when = whenPainted(),
               .help = "Furniture and enemy points."});
        t.within(forRooms());
        t.add({.key = "slots",
               .label = "Slot marks",
               .type = FieldType::List,
               .fallback = "[]",
               .when = whenPainted(),
               .help = "Door slots that are required, the way in, or of a type."});
        addStretchFields(t);
        t.add({.key = "cells",
               .label = "Cells",
               .type = FieldType::Rows,
               .most = kLargestTemplateSide,
               .scope = {TemplateTypes{TemplateType::Layout}, "it is painted in tiles"},
               .help = "North row first: . is hallway, and joined cells of one letter are a socket. S is the start's "
                       "and E the end's."});
        return t;
    }();
    return table;
}

FieldTable<TemplateObject> makeObjectTable(int leastTile, int mostTile) {
    FieldTable<TemplateObject> t;
    t.add(&TemplateObject::kind, {.key = "kind",
                                  .label = "Kind",
                                  .type = FieldType::Reference,
                                  .refersTo = Referent::ObjectKind,
                                  .help = "A piece of furniture, or enemy for an enemy point."});
    t.add(&TemplateObject::at, {.key = "at",
                                .label = "Tile",
                                .type = FieldType::Tile,
                                .least = leastTile,
                                .most = mostTile,
                                .help = "Its south-west tile, counted from the template's south-west tile."});
    t.add(&TemplateObject::facing, {.key = "facing",
                                    .label = "Facing",
                                    .type = FieldType::Choice,
                                    .choices = namesOf<Dir>(),
                                    .whenAbsent = "back to the wall",
                                    .help = "Where its front points before the room is turned."});
    t.add(&TemplateObject::chance, {.key = "chance",
                                    .label = "Chance",
                                    .type = FieldType::Chance,
                                    .fallback = "1",
                                    .help = "How likely it is to appear in each room."});
    t.add(&TemplateObject::spot,
          {.key = "spot",
           .label = "Spot",
           .type = FieldType::Name,
           .whenAbsent = "none",
           .help = "Of the objects that name the same spot, each room gets one. This makes a desk spot."});
    return t;
}

const FieldTable<TemplateObject>& objectTable() {
    static const auto table = makeObjectTable(0, kLargestTemplateSide - 1);
    return table;
}

/// A pinned room may have been painted beyond its template's canvas.
const FieldTable<TemplateObject>& pinnedObjectTable() {
    static const auto table = makeObjectTable(-kLargestTemplateSide, 2 * kLargestTemplateSide);
    return table;
}

const FieldTable<SlotMark>& markTable() {
    static const auto table = [] {
        FieldTable<SlotMark> t;
        t.add(&SlotMark::at, {.key = "at",
                              .label = "Tile",
                              .type = FieldType::Tile,
                              .most = kLargestTemplateSide - 1,
                              .help = "A door slot. The mark is for all that lie side by side with it."});
        t.add(&SlotMark::required, {.key = "required",
                                    .label = "Required",
                                    .type = FieldType::Flag,
                                    .fallback = "false",
                                    .help = "A door always opens there."});
        t.add(&SlotMark::wayIn, {.key = "way_in",
                                 .label = "Way in",
                                 .type = FieldType::Flag,
                                 .fallback = "false",
                                 .help = "A door always opens there, and the player first enters by it."});
        t.add(&SlotMark::type,
              {.key = "type",
               .label = "Type",
               .type = FieldType::Name,
               .whenAbsent = "none",
               .help = "It meets only a slot of the same type: door to door, or at the other end of a link."});
        return t;
    }();
    return table;
}

Grid<Structure> readTiles(const Json& json, const JsonPath& path, Problems& problems) {
    const FieldValue rows = valueIn(json, fieldNamed(templateFields(), "tiles"));
    if (rows.index() == 0) return {};
    const Grid<char> text = gridFromRows(std::get<std::vector<std::string>>(rows));
    std::string reported;
    return decodeGlyphs<Structure>(text, kStructureGlyphs, [&](Point tile) {
        if (reported.find(text[tile]) != std::string::npos) return;
        reported += text[tile];
        problems.push_back(error("unknown_character", {.path = path / "tiles", .tile = tile},
                                 nameOfCharacter(text[tile]) + " is not a tile.",
                                 "Use a space for outside, . floor, # wall, D door slot, O pillar or W window."));
    });
}

Grid<char> readCells(const Json& json, const JsonPath& path, Problems& problems) {
    const FieldValue rows = valueIn(json, fieldNamed(templateFields(), "cells"));
    Grid<char> cells = rows.index() == 0 ? Grid<char>() : gridFromRows(std::get<std::vector<std::string>>(rows));
    std::string reported;
    for (const Point cell : cells.bounds()) {
        char& glyph = cells[cell];
        if (glyph >= 'a' && glyph <= 'z') glyph = static_cast<char>(glyph - 'a' + 'A');
        if (glyph == ' ' || glyph == kHallwayGlyph || (glyph >= 'A' && glyph <= 'Z')) continue;
        if (reported.find(glyph) == std::string::npos)
            problems.push_back(error("unknown_character", {.path = path / "cells", .tile = tilesOf(cell).origin()},
                                     nameOfCharacter(glyph) + " means nothing in a layout.",
                                     "Use a space for outside, . for hallway, or a letter for a socket."));
        reported += std::exchange(glyph, ' ');
    }
    return cells;
}

}  // namespace

Fields templateFields() {
    return templateTable().fields();
}

Fields objectFields() {
    return objectTable().fields();
}

RoomTemplate readTemplate(const std::string& name, const Json& json, Problems& problems) {
    const JsonPath path = templatePath(name);
    RoomTemplate room =
        templateTable().read(json, path, problems, variantOf(json, fieldNamed(templateFields(), "type")));
    room.name = name;
    room.sky = room.sky || room.recipe == Recipe::Courtyard;
    if (!room.isRoom()) room.kind.clear();
    if (room.type == TemplateType::Layout) {
        room.cells = readCells(json, path, problems);
        return room;
    }
    room.drawing.tiles = readTiles(json, path, problems);
    room.drawing.objects = objectTable().readList(json, path, "objects", problems);
    room.drawing.marks = markTable().readList(json, path, "slots", problems);
    return room;
}

Fields slotMarkFields() {
    return markTable().fields();
}

Json toJson(const SlotMark& mark) {
    Json json{{"at", toJson(mark.at)}};
    if (mark.required) json["required"] = true;
    if (mark.wayIn) json["way_in"] = true;
    if (!mark.type.empty()) json["type"] = mark.type;
    return json;
}

Json toJson(const TemplateObject& object) {
    Json json{{"kind", object.kind}, {"at", toJson(object.at)}};
    if (object.facing) json["facing"] = nameOf(*object.facing);
    if (object.chance != kAlways) json["chance"] = encodeValue(fieldNamed(objectFields(), "chance"), object.chance);
    if (!object.spot.empty()) json["spot"] = object.spot;
    return json;
}

Fields pinnedObjectFields() {
    return pinnedObjectTable().fields();
}

std::vector<TemplateObject> readPinnedObjects(const Json& pin, const JsonPath& path, const std::string& key,
                                              Problems& problems) {
    return pinnedObjectTable().readList(pin, path, key, problems);
}

}  // namespace oddfloor
