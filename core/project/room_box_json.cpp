#include "core/project/room_box_json.h"

#include "core/project/hand_edits_json.h"
#include "core/rules/level_rules.h"

namespace oddfloor {
namespace {

const FieldTable<RoomBox>& roomBoxTable() {
    static const auto table = [] {
        FieldTable<RoomBox> t;
        t.add(&RoomBox::recipe,
              {.key = "recipe",
               .label = "Recipe",
               .type = FieldType::Choice,
               .choices = {kNames<Recipe>.begin() + 1, kNames<Recipe>.end()},
               .fallback = R"("ballroom")",
               .help = "A ballroom has corner lights, a hallway those and vases, and a courtyard is open to the sky."});
        t.add(&RoomBox::at, {.key = "at",
                             .label = "Place",
                             .type = FieldType::Tile,
                             .most = int64_t{kLargestLevelSide} * kTilesPerCell,
                             .fallback = "[0, 0]",
                             .help = "Its south-west tile."});
        t.add(&RoomBox::size, {.key = "size",
                               .label = "Size",
                               .type = FieldType::Size,
                               .least = kSmallestBox,
                               .most = kLargestTemplateSide,
                               .unit = "tiles",
                               .fallback = "[10, 8]",
                               .help = "Its width and depth, with the walls."});
        t.add(&RoomBox::storey, {.key = "storey",
                                 .label = "Storey",
                                 .most = kMostStoreys - 1,
                                 .fallback = "0",
                                 .help = "From 0, the ground."});
        t.add(&RoomBox::height, {.key = "height",
                                 .label = "Height",
                                 .type = FieldType::Height,
                                 .least = 200,
                                 .most = kHighestRoom,
                                 .unit = "m",
                                 .whenAbsent = "as the level",
                                 .help = "From floor to ceiling."});
        t.add(&RoomBox::theme, {.key = "theme",
                                .label = "Theme",
                                .type = FieldType::Reference,
                                .refersTo = Referent::Theme,
                                .fallback = R"("lobby")",
                                .help = "The colours of its floor, walls and furniture."});
        t.add(&RoomBox::blocks,
              {.key = "blocks",
               .label = "Blocks",
               .type = FieldType::Chance,
               .fallback = "0",
               .help = "How much of its floor is filled with furnishing blocks of its theme, as far as they fit."});
        t.add(&RoomBox::role,
              {.key = "role",
               .label = "Role",
               .type = FieldType::Choice,
               .choices = namesOf<BoxRole>(),
               .whenAbsent = "none",
               .help = "If no box says so, the southernmost is the start, and the farthest from it the end."});
        t.add(&RoomBox::doors, {.key = "doors",
                                .label = "Doors",
                                .type = FieldType::Tiles,
                                .least = kLeastEditedTile,
                                .most = kMostEditedTile,
                                .fallback = "[]",
                                .help = "A wall tile of each doorway that it has on every seed."});
        t.add(&RoomBox::shut, {.key = "shut",
                               .label = "Shut",
                               .type = FieldType::Tiles,
                               .least = kLeastEditedTile,
                               .most = kMostEditedTile,
                               .fallback = "[]",
                               .help = "A tile of each doorway that it does without."});
        for (const Field& field : handEditFields()) t.add(field);
        return t;
    }();
    return table;
}

}  // namespace

Fields roomBoxFields() {
    return roomBoxTable().fields();
}

std::vector<RoomBox> readBoxes(const Json& level, const JsonPath& path, Problems& problems) {
    return readEdited(roomBoxTable(), level, path, "boxes", problems);
}

}  // namespace oddfloor
