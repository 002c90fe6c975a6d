#include "core/project/pin.h"

#include "core/base/text.h"
#include "core/project/field_table.h"
#include "core/project/level_rules.h"

namespace oddfloor {
namespace {

constexpr int kLeastTile = -kLargestTemplateSide;
constexpr int kMostTile = 2 * kLargestTemplateSide;

const FieldTable<Pin>& pinTable() {
    static const auto table = [] {
        FieldTable<Pin> t;
        t.add(&Pin::templateName, {.key = "template",
                                   .label = "Template",
                                   .type = FieldType::Reference,
                                   .refersTo = Referent::Template,
                                   .help = "The room follows it, with the edits below on top."});
        t.add(&Pin::at,
              {.key = "at",
               .label = "Place",
               .type = FieldType::Tile,
               .least = kLeastTile,
               .most = kLargestLevelSide * kTilesPerCell + kMostTile,
               .help = "The level tile on which the template's tile [0, 0] lies. The room turns about that tile."});
        t.add(&Pin::turn, {.key = "turn",
                           .label = "Turn",
                           .type = FieldType::Choice,
                           .choices = namesOf<Transform>(),
                           .fallback = R"("0")",
                           .help = "Degrees anticlockwise, as drawn or after an east-west mirror."});
        t.add(&Pin::doors, {.key = "doors",
                            .label = "Doors",
                            .type = FieldType::Tiles,
                            .least = kLeastTile,
                            .most = kMostTile,
                            .help = "The south-west slot of each door."});
        t.add(&Pin::seed, {.key = "seed",
                           .label = "Seed",
                           .most = UINT32_MAX,
                           .fallback = "0",
                           .help = "Settles the chances and spots of its objects, in place of the level's seed."});
        t.add(&Pin::attempt, {.key = "attempt",
                              .label = "Attempt",
                              .most = 99,
                              .fallback = "0",
                              .help = "The layout attempt that it was pinned in. Its seed starts there, so that "
                                      "pinning moves no other room."});
        t.add(&Pin::bays, {.key = "bays",
                           .label = "Bays",
                           .type = FieldType::Tile,
                           .most = 100,
                           .fallback = "[0, 0]",
                           .help = "For a recipe, its m and k. They are brought within the recipe's ranges."});
        t.add({.key = "tiles",
               .label = "Tile edits",
               .type = FieldType::List,
               .fallback = "[]",
               .help = "Tiles painted over the template, each with at and tile: outside, floor, wall, door, pillar or "
                       "window."});
        t.add({.key = "added",
               .label = "Added objects",
               .type = FieldType::List,
               .fallback = "[]",
               .help = "Objects besides the template's."});
        t.add({.key = "removed",
               .label = "Removed objects",
               .type = FieldType::List,
               .fallback = "[]",
               .help = "Objects of the template that it does without, by kind and tile."});
        return t;
    }();
    return table;
}

const FieldTable<TileEdit>& tileEditTable() {
    static const auto table = [] {
        FieldTable<TileEdit> t;
        t.add(&TileEdit::at, {.key = "at",
                              .label = "Tile",
                              .type = FieldType::Tile,
                              .least = kLeastTile,
                              .most = kMostTile,
                              .help = "A tile of the template."});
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

JsonPath pinPath(std::string_view level, std::string_view id) {
    return levelPath(level) / "pins" / id;
}

Fields pinFields() {
    return pinTable().fields();
}

Fields tileEditFields() {
    return tileEditTable().fields();
}

std::vector<Pin> readPins(const Json& level, const JsonPath& path, Problems& problems) {
    std::vector<std::string> ids = keysAt(level, {"pins"});
    std::ranges::sort(ids);
    std::vector<Pin> pins;
    for (const std::string& id : ids) {
        const Json& json = *find(level, {"pins", id});
        const JsonPath own = path / "pins" / id;
        if (!isUsableName(id))
            problems.push_back(error({own}, excerpt(id) + " cannot be an id.", "Use some text on one line."));
        Pin& pin = pins.emplace_back(pinTable().read(json, own, problems));
        pin.id = id;
        pin.tiles = tileEditTable().readList(json, own, "tiles", problems);
        pin.added = readPinnedObjects(json, own, "added", problems);
        pin.removed = readPinnedObjects(json, own, "removed", problems);
    }
    return pins;
}

Json toJson(const Pin& pin) {
    Json json{{"template", pin.templateName},
              {"at", toJson(pin.at)},
              {"turn", nameOf(pin.turn)},
              {"doors", toJson(pin.doors)},
              {"seed", pin.seed}};
    if (pin.attempt != 0) json["attempt"] = pin.attempt;
    if (pin.bays != Point{}) json["bays"] = toJson(pin.bays);
    for (const TileEdit& edit : pin.tiles)
        json["tiles"].push_back({{"at", toJson(edit.at)}, {"tile", nameOf(edit.tile)}});
    for (const TemplateObject& object : pin.added) json["added"].push_back(toJson(object));
    for (const TemplateObject& object : pin.removed) json["removed"].push_back(toJson(object));
    return json;
}

}  // namespace oddfloor
