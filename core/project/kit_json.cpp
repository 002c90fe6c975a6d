#include "core/project/kit_json.h"

#include "core/base/text.h"
#include "core/level/level.h"
#include "core/project/field_table.h"

namespace oddfloor {
namespace {

constexpr int64_t kLargestDecimal = int64_t{1000} * kDecimalsPerUnit;

Field subjectField(KitList list) {
    if (list == KitList::Pieces)
        return {.key = "kind",
                .label = "Piece",
                .type = FieldType::Name,
                .help = "A kind of piece or object, such as wall, or one size of it, such as wall_h80."};
    if (list == KitList::Templates)
        return {.key = "template",
                .label = "Template",
                .type = FieldType::Reference,
                .refersTo = Referent::Template,
                .help = "The painted template whose rooms become one prefab each."};
    if (list == KitList::Markers)
        return {.key = "kind",
                .label = "Marker",
                .type = FieldType::Choice,
                .choices = namesOf<MarkerKind>(),
                .help = "The kind of marker."};
    std::vector<std::string> kinds = namesOf<SeamKind>();
    kinds.push_back(kLockedDoor);
    return {.key = "kind",
            .label = "Trigger",
            .type = FieldType::Choice,
            .choices = std::move(kinds),
            .help = "The teleports of a kind of seam, or the doors that need a key."};
}

void addConditions(FieldTable<KitRow>& t, KitList list) {
    if (list != KitList::Pieces)
        t.add(&KitRow::where,
              {.key = "where",
               .label = "Where",
               .type = FieldType::Properties,
               .fallback = "{}",
               .help = "Only for those with these properties: a marker's own, a teleport's side, a door's lock and "
                       "width, or the shape and height of a template when its prefab was chosen."});
    if (list == KitList::Pieces)
        t.add(&KitRow::theme, {.key = "theme",
                               .label = "Theme",
                               .type = FieldType::Reference,
                               .refersTo = Referent::Theme,
                               .whenAbsent = "any theme",
                               .help = "Only in rooms and corridors of this theme."});
    if (list != KitList::Triggers)
        t.add(&KitRow::anomaly, {.key = "anomaly",
                                 .label = "Anomaly",
                                 .type = FieldType::Choice,
                                 .choices = namesOf<Anomaly>(),
                                 .whenAbsent = "any anomaly",
                                 .help = "Only under this anomaly."});
}

FieldTable<KitRow> makeRowTable(KitList list) {
    FieldTable<KitRow> t;
    t.add(&KitRow::subject, subjectField(list));
    t.add(&KitRow::asset, {.key = "asset",
                           .label = "Asset",
                           .type = FieldType::Name,
                           .whenAbsent = "not chosen yet",
                           .help = "Its path as the engine writes it, or none to show nothing."});
    addConditions(t, list);
    t.add(&KitRow::weight,
          {.key = "weight",
           .label = "Weight",
           .most = 1000,
           .fallback = "1",
           .help = "How often it is drawn among the rows that fit as well as it does. At 0 it is switched off."});
    t.add(&KitRow::offset, {.key = "offset",
                            .label = "Offset",
                            .type = FieldType::Decimals,
                            .least = -kLargestDecimal,
                            .most = kLargestDecimal,
                            .unit = "m",
                            .fallback = "[0, 0, 0]",
                            .help = "Moves the asset to the front, to the left and up."});
    t.add(&KitRow::turn, {.key = "turn",
                          .label = "Turn",
                          .least = -360,
                          .most = 360,
                          .unit = "°",
                          .fallback = "0",
                          .help = "Turns the asset about its own origin, anticlockwise seen from above."});
    t.add(&KitRow::scale, {.key = "scale",
                           .label = "Scale",
                           .type = FieldType::Decimals,
                           .least = 1,
                           .most = kLargestDecimal,
                           .fallback = "1",
                           .help = "Factors for the asset's own depth, width and height."});
    if (list == KitList::Markers) return t;
    t.add(&KitRow::ownCollision, {.key = "own_collision",
                                  .label = "Own collision",
                                  .type = FieldType::Flag,
                                  .fallback = "false",
                                  .help = "The asset has colliders, so the unseen greybox ones under it are left out, "
                                          "unless it is mirrored or scaled unevenly."});
    if (list == KitList::Triggers) return t;
    t.add(&KitRow::ownLight,
          {.key = "own_light",
           .label = "Own light",
           .type = FieldType::Flag,
           .fallback = "false",
           .help = "The asset has lights, so those of the light fittings that it stands for are left out."});
    return t;
}

const FieldTable<KitRow>& rowTable(KitList list) {
    static const std::array tables{makeRowTable(KitList::Pieces), makeRowTable(KitList::Markers),
                                   makeRowTable(KitList::Triggers), makeRowTable(KitList::Templates)};
    return tables.at(static_cast<size_t>(list));
}

}  // namespace

Fields kitFields() {
    const auto list = [](KitList which, std::string_view label, std::string_view help) {
        return Field{.key = nameOf(which), .label = label, .type = FieldType::List, .fallback = "[]", .help = help};
    };
    static const std::array fields{
        list(KitList::Pieces, "Pieces", "Assets for floors, walls, furniture and the like."),
        list(KitList::Markers, "Markers", "Scenes or Blueprints for enemies, keys and the like."),
        list(KitList::Triggers, "Triggers", "Scenes or Blueprints for teleports and locked doors."),
        list(KitList::Templates, "Templates", "Prefabs for whole rooms.")};
    return fields;
}

Fields kitRowFields(KitList list) {
    return rowTable(list).fields();
}

Kit readKit(const std::string& name, const Json& json, Problems& problems) {
    append(problems, checkFields(kitFields(), json, kitPath(name)));
    Kit kit{name};
    for (const KitList list : valuesOf<KitList>())
        kit.rows(list) = rowTable(list).readList(json, kitPath(name), std::string(nameOf(list)), problems);
    return kit;
}

}  // namespace oddfloor
