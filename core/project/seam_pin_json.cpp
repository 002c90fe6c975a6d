#include "core/project/seam_pin_json.h"

#include <fmt/format.h>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/level/seams.h"
#include "core/project/field_table.h"

namespace oddfloor {
namespace {

const FieldTable<LapObject>& lapObjectTable() {
    static const auto table = [] {
        FieldTable<LapObject> t;
        t.add(&LapObject::kind, {.key = "kind",
                                 .label = "Kind",
                                 .type = FieldType::Reference,
                                 .refersTo = Referent::ObjectKind,
                                 .help = "A kind of object."});
        t.add(&LapObject::at, {.key = "at",
                               .label = "Tile",
                               .type = FieldType::Tile,
                               .most = int64_t{kLoopLengths.most} * kWidestSeam * kTilesPerCell,
                               .help = "Counted along the far row, and from its outer wall. It is left out where the "
                                       "row is too small for that."});
        t.add(&LapObject::facing, {.key = "facing",
                                   .label = "Facing",
                                   .type = FieldType::Choice,
                                   .choices = namesOf<Dir>(),
                                   .fallback = R"("N")",
                                   .help = "N is away from the outer wall."});
        t.add(&LapObject::laps, {.key = "laps",
                                 .label = "Laps",
                                 .type = FieldType::Numbers,
                                 .least = 1,
                                 .most = kMostLaps,
                                 .fallback = "[]",
                                 .help = "Those on which it is there. Left empty, all."});
        return t;
    }();
    return table;
}

Condition whenKindIs(std::initializer_list<SeamKind> kinds) {
    return {.key = "kind", .values = anyOf(kinds), .mayRest = true};
}

const FieldTable<SeamPin>& seamPinTable() {
    static const auto table = [] {
        const Condition hasTwoEnds = whenKindIs({SeamKind::Portal, SeamKind::BiggerInside, SeamKind::Turnback});
        const Condition isLoop = whenKindIs({SeamKind::Loop});
        FieldTable<SeamPin> t;
        t.add(&SeamPin::kind, {.key = "kind",
                               .label = "Kind",
                               .type = FieldType::Choice,
                               .choices = namesOf<SeamKind>(),
                               .help = "Pipe and u are the two sorts of stairs."});
        t.add(&SeamPin::at, {.key = "at",
                             .label = "Place",
                             .type = FieldType::Tile,
                             .least = -kFarthestTile,
                             .most = kFarthestTile,
                             .whenAbsent = "drawn",
                             .help = "The level tile at which it lies, or as near to as a seed allows. Without one, "
                                     "the other settings go to the seam that the rules give this id."});
        t.add(&SeamPin::storey, {.key = "storey",
                                 .label = "Storey",
                                 .most = kMostStoreys - 1,
                                 .fallback = "0",
                                 .help = "From 0, the ground."});
        t.add(&SeamPin::to,
              {.key = "to",
               .label = "Other end",
               .type = FieldType::Tile,
               .least = -kFarthestTile,
               .most = kFarthestTile,
               .whenAbsent = "drawn",
               .when = hasTwoEnds,
               .help = "The tile of its other end. Without one, a room that is bigger inside has one door."});
        t.add(&SeamPin::toStorey, {.key = "to_storey",
                                   .label = "Other end's storey",
                                   .most = kMostStoreys - 1,
                                   .whenAbsent = "the same",
                                   .when = hasTwoEnds,
                                   .help = "That of the other end."});
        t.add(&SeamPin::laps, {.key = "laps",
                               .label = "Laps",
                               .least = 1,
                               .most = kMostLaps - 1,
                               .whenAbsent = "drawn",
                               .when = isLoop,
                               .help = "How often the player goes round."});
        t.add(&SeamPin::length, {.key = "length",
                                 .label = "Length",
                                 .least = kLoopLengths.least,
                                 .most = kLoopLengths.most,
                                 .unit = "cells",
                                 .whenAbsent = "drawn",
                                 .when = isLoop,
                                 .help = "Its long side."});
        t.add(&SeamPin::test, {.key = "test",
                               .label = "Test",
                               .type = FieldType::Flag,
                               .fallback = "false",
                               .when = isLoop,
                               .help = "The player must turn back on each lap that differs from the first."});
        t.add(&SeamPin::corners, {.key = "corners",
                                  .label = "Corners",
                                  .type = FieldType::Choice,
                                  .choices = namesOf<CornerCount>(),
                                  .whenAbsent = "drawn",
                                  .when = whenKindIs({SeamKind::ExtraCorner}),
                                  .help = "How many turns it takes to go round."});
        t.add(&SeamPin::templateName, {.key = "template",
                                       .label = "Template",
                                       .type = FieldType::Reference,
                                       .refersTo = Referent::Template,
                                       .whenAbsent = "drawn",
                                       .when = whenKindIs({SeamKind::BiggerInside}),
                                       .help = "The room inside."});
        t.add({.key = "objects",
               .label = "Objects",
               .type = FieldType::List,
               .whenAbsent = "drawn",
               .when = isLoop,
               .help = "All that is in the far row of its ring, lap by lap, as painted on the plan."});
        return t;
    }();
    return table;
}

}  // namespace

Fields seamPinFields() {
    return seamPinTable().fields();
}

Fields lapObjectFields() {
    return lapObjectTable().fields();
}

std::vector<SeamPin> readSeamPins(const Json& level, const JsonPath& path, Problems& problems) {
    std::vector<std::string> ids = keysAt(level, {"seam_pins"});
    std::ranges::sort(ids);
    if (ids.size() > kMostSeamsOfAKind * kNames<SeamKind>.size()) {
        problems.push_back(error(
            "past_limit", {path / "seam_pins"},
            fmt::format("{} seams are pinned, and {} may be.", ids.size(), kMostSeamsOfAKind * kNames<SeamKind>.size()),
            "Remove some."));
        return {};
    }
    std::vector<SeamPin> pins;
    for (const std::string& id : ids) {
        const Json& json = *find(level, {"seam_pins", id});
        const JsonPath own = path / "seam_pins" / id;
        if (!isUsableName(id))
            problems.push_back(
                error("bad_name", {own}, excerpt(id) + " cannot be an id.", "Use some text on one line."));
        SeamPin& pin = pins.emplace_back(seamPinTable().read(json, own, problems));
        pin.id = id;
        if (!find(json, {"objects"})) continue;
        for (LapObject& object : pin.objects.emplace(lapObjectTable().readList(json, own, "objects", problems))) {
            std::ranges::sort(object.laps);
            object.laps.erase(std::unique(object.laps.begin(), object.laps.end()), object.laps.end());
        }
    }
    return pins;
}

Json toJson(const SeamPin& pin) {
    Json json{{"kind", nameOf(pin.kind)}};
    if (pin.at) json["at"] = toJson(*pin.at);
    if (pin.storey != 0) json["storey"] = pin.storey;
    if (pin.to) json["to"] = toJson(*pin.to);
    if (pin.toStorey.value_or(pin.storey) != pin.storey) json["to_storey"] = *pin.toStorey;
    if (pin.laps) json["laps"] = *pin.laps;
    if (pin.length) json["length"] = *pin.length;
    if (pin.test) json["test"] = true;
    if (pin.corners) json["corners"] = nameOf(*pin.corners);
    if (!pin.templateName.empty()) json["template"] = pin.templateName;
    if (!pin.objects) return json;
    Json& objects = json["objects"] = Json::array();
    for (const LapObject& object : *pin.objects) {
        objects.push_back({{"kind", object.kind}, {"at", toJson(object.at)}, {"facing", nameOf(object.facing)}});
        if (!object.laps.empty()) objects.back()["laps"] = object.laps;
    }
    return json;
}

}  // namespace oddfloor
