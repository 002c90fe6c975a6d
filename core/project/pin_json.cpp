#include "core/project/pin_json.h"

#include "core/base/text.h"
#include "core/project/field_table.h"
#include "core/project/hand_edits_json.h"
#include "core/rules/level_rules.h"

namespace oddfloor {
namespace {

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
               .least = kLeastEditedTile,
               .most = kLargestLevelSide * kTilesPerCell + kMostEditedTile,
               .help = "The level tile on which the template's tile [0, 0] lies. The room turns about that tile."});
        t.add(&Pin::storey, {.key = "storey",
                             .label = "Storey",
                             .most = kMostStoreys - 1,
                             .fallback = "0",
                             .help = "From 0, the ground."});
        t.add(&Pin::turn, {.key = "turn",
                           .label = "Turn",
                           .type = FieldType::Choice,
                           .choices = namesOf<Transform>(),
                           .fallback = R"("0")",
                           .help = "Degrees anticlockwise, as drawn or after an east-west mirror."});
        t.add(&Pin::doors, {.key = "doors",
                            .label = "Doors",
                            .type = FieldType::Tiles,
                            .least = kLeastEditedTile,
                            .most = kMostEditedTile,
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
        t.add(&Pin::order, {.key = "order",
                            .label = "Order",
                            .most = 1'000'000,
                            .whenAbsent = "first",
                            .help = "Its place in the level's list of rooms when it was pinned. It goes back there, so "
                                    "that pinning moves no key or pickup."});
        t.add(&Pin::fallbackFor,
              {.key = "fallback_for",
               .label = "Fallback for",
               .most = UINT32_MAX,
               .whenAbsent = "none",
               .help = "The level's seed, if that had the fallback level when the room was pinned. It "
                       "keeps that level."});
        t.add(&Pin::bays, {.key = "bays",
                           .label = "Bays",
                           .type = FieldType::Tile,
                           .most = 100,
                           .fallback = "[0, 0]",
                           .help = "A recipe's m and k or its width and depth, or how often columns and rows repeat. "
                                   "They are brought within the template's ranges."});
        for (const Field& field : handEditFields()) t.add(field);
        return t;
    }();
    return table;
}

}  // namespace

Fields pinFields() {
    return pinTable().fields();
}

std::vector<Pin> readPins(const Json& level, const JsonPath& path, Problems& problems) {
    return readEdited(pinTable(), level, path, "pins", problems);
}

Json toJson(const Pin& pin) {
    Json json{{"template", pin.templateName},
              {"at", toJson(pin.at)},
              {"turn", nameOf(pin.turn)},
              {"doors", toJson(pin.doors)},
              {"seed", pin.seed}};
    if (pin.storey != 0) json["storey"] = pin.storey;
    if (pin.attempt != 0) json["attempt"] = pin.attempt;
    if (pin.order) json["order"] = *pin.order;
    if (pin.fallbackFor) json["fallback_for"] = *pin.fallbackFor;
    if (pin.bays != Point{}) json["bays"] = toJson(pin.bays);
    writeEdits(json, pin.edits);
    return json;
}

}  // namespace oddfloor
