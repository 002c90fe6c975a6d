#include "core/project/catalog.h"

#include <deque>
#include <fmt/format.h>

#include "core/base/text.h"
#include "core/level/decks.h"
#include "core/nav/movement.h"
#include "core/project/field_table.h"
#include "core/rules/room_template.h"

namespace oddfloor {
namespace {

constexpr int kLargestFootprint = 16;

const FieldTable<ObjectKind>& kindTable() {
    static const auto table = [] {
        FieldTable<ObjectKind> t;
        t.add(&ObjectKind::footprint, {.key = "footprint",
                                       .label = "Footprint",
                                       .type = FieldType::Size,
                                       .least = 1,
                                       .most = kLargestFootprint,
                                       .unit = "tiles",
                                       .fallback = "[1, 1]",
                                       .help = "Its width and depth when it faces south."});
        t.add(&ObjectKind::role, {.key = "role",
                                  .label = "Role",
                                  .type = FieldType::Choice,
                                  .choices = namesOf<ObjectRole>(),
                                  .fallback = R"("furniture")",
                                  .help = "The player gets over a jump and under a crouch, and walks on a catwalk and "
                                          "up its stairs. An objective, a target or a boss gives a marker."});
        t.add(&ObjectKind::mount, {.key = "mount",
                                   .label = "Mount",
                                   .type = FieldType::Choice,
                                   .choices = namesOf<Mount>(),
                                   .fallback = R"("floor")",
                                   .when = {.key = "role", .values = anyOf({ObjectRole::Furniture}), .mayRest = true},
                                   .help = "It stands on the floor, hangs on the wall behind it, or stands on the "
                                           "furniture of its tile. Only the first is solid."});
        t.add(&ObjectKind::goesWith,
              {.key = "goes_with",
               .label = "Goes with",
               .type = FieldType::References,
               .most = 1000,
               .refersTo = Referent::ObjectKind,
               .fallback = "[]",
               .when = {.key = "mount", .values = anyOf({Mount::Wall, Mount::Surface}), .mayRest = true},
               .help =
                   "Furnishing puts it only on these kinds, or on the walls of rooms that have one. None means any."});
        t.add(&ObjectKind::bare, {.key = "bare",
                                  .label = "Bare",
                                  .type = FieldType::Flag,
                                  .fallback = "false",
                                  .when = {.key = "mount", .values = anyOf({Mount::Floor}), .mayRest = true},
                                  .help = "Furnishing stands nothing on it, as on a bed."});
        t.add(
            &ObjectKind::solid,
            {.key = "solid",
             .label = "Solid",
             .type = FieldType::Flag,
             .fallback = "true",
             .when = {.key = "role", .values = anyOf({ObjectRole::Furniture}), .mayRest = true},
             .help =
                 "A solid object blocks its whole tiles. Any other is walked through, and furniture may stand on it."});
        t.add(&ObjectKind::overhead, {.key = "overhead",
                                      .label = "Overhead",
                                      .type = FieldType::Flag,
                                      .fallback = "false",
                                      .help = "Its top is set against the ceiling, however high the room is."});
        t.add(&ObjectKind::colour, {.key = "colour",
                                    .label = "Colour",
                                    .type = FieldType::Colour,
                                    .fallback = R"("#8fa3b8")",
                                    .help = "Its colour on plans, and that of its boxes whose material is own."});
        t.add(&ObjectKind::properties, {.key = "properties",
                                        .label = "Properties",
                                        .type = FieldType::Properties,
                                        .fallback = "{}",
                                        .help = "Handed on to the game in the manifest."});
        t.add({.key = "boxes",
               .label = "Boxes",
               .type = FieldType::List,
               .whenAbsent = "one that fills it",
               .help = "Its greybox shape."});
        return t;
    }();
    return table;
}

const FieldTable<Box>& boxTable() {
    static const auto table = [] {
        FieldTable<Box> t;
        t.add(&Box::at, {.key = "at",
                         .label = "Corner: east, north, up",
                         .type = FieldType::Vector,
                         .most = kHighestRoom,
                         .unit = "cm",
                         .fallback = "[0, 0, 0]",
                         .help = "Its lower south-west corner, from that of the footprint. The object faces south."});
        t.add(&Box::size, {.key = "size",
                           .label = "Size: east, north, up",
                           .type = FieldType::Vector,
                           .least = 1,
                           .most = kHighestRoom,
                           .unit = "cm",
                           .fallback = "[100, 100, 100]",
                           .help = "It must stay within the footprint."});
        t.add(&Box::material, {.key = "material",
                               .label = "Material",
                               .type = FieldType::Choice,
                               .choices = namesOf<Material>(),
                               .fallback = R"("own")",
                               .help = "Own takes the object's colour; the others take the room's theme."});
        return t;
    }();
    return table;
}

/// What a project says of a theme; the rest is inherited.
struct ThemeChanges {
    std::optional<Flooring> flooring;
    std::optional<Windows> windows;
    std::optional<Lights> lights;
    std::optional<Stars> stars;
    std::optional<GridLines> grid;
    std::optional<Colour> gridColour;
    std::optional<PortalFrame> portalFrame;
    std::map<std::pair<Material, Anomaly>, Colour> colours;
};

const FieldTable<ThemeChanges>& themeTable() {
    static std::deque<std::string> keys;
    static const auto table = [] {
        FieldTable<ThemeChanges> t;
        t.add(&ThemeChanges::flooring, {.key = "flooring",
                                        .label = "Flooring",
                                        .type = FieldType::Choice,
                                        .choices = namesOf<Flooring>(),
                                        .whenAbsent = "as built in",
                                        .help = "The pattern of its floor in the 3D view."});
        t.add(&ThemeChanges::windows,
              {.key = "windows",
               .label = "Windows",
               .type = FieldType::Choice,
               .choices = namesOf<Windows>(),
               .whenAbsent = "as built in",
               .help = "Whether its windows have blinds. With none, the Hallways Method cuts no windows for it."});
        t.add(&ThemeChanges::lights, {.key = "lights",
                                      .label = "Lights",
                                      .type = FieldType::Choice,
                                      .choices = namesOf<Lights>(),
                                      .whenAbsent = "as built in",
                                      .help = "What is set into its ceilings."});
        t.add(&ThemeChanges::stars, {.key = "signs.stars",
                                     .label = "Stars",
                                     .type = FieldType::Choice,
                                     .choices = namesOf<Stars>(),
                                     .whenAbsent = "as built in",
                                     .help = "The specks on its surfaces in Space, in the 3D view."});
        t.add(&ThemeChanges::grid, {.key = "signs.grid",
                                    .label = "Grid",
                                    .type = FieldType::Choice,
                                    .choices = namesOf<GridLines>(),
                                    .whenAbsent = "as built in",
                                    .help = "Where it has a line every metre in Space, in the 3D view."});
        t.add(&ThemeChanges::gridColour, {.key = "signs.grid_colour",
                                          .label = "Grid colour",
                                          .type = FieldType::Colour,
                                          .whenAbsent = "as built in",
                                          .help = "That of those lines."});
        t.add(&ThemeChanges::portalFrame, {.key = "signs.portal_frame",
                                           .label = "Portal frame",
                                           .type = FieldType::Choice,
                                           .choices = namesOf<PortalFrame>(),
                                           .whenAbsent = "as built in",
                                           .help = "What stands round a portal that is not disguised."});
        for (const Material material : valuesOf<Material>()) {
            if (material == Material::Own) continue;
            for (const Anomaly anomaly : valuesOf<Anomaly>())
                t.add(
                    [=](ThemeChanges& theme) -> auto& {
                        return theme.colours[{material, anomaly}];
                    },
                    {.key = keys.emplace_back(fmt::format("looks.{}.{}", nameOf(material), nameOf(anomaly))),
                     .label = nameOf(anomaly),
                     .type = FieldType::Colour,
                     .whenAbsent = "as built in",
                     .help = "Its colour under this anomaly. A new theme starts from the colours of office."});
        }
        return t;
    }();
    return table;
}

void checkRole(const ObjectKind& kind, const JsonPath& path, Problems& problems) {
    const auto report = [&](std::string message, std::string remedy) {
        problems.push_back(error("bad_role", {path / "role"}, std::move(message), std::move(remedy)));
    };
    if (kind.role == ObjectRole::Jump && (kind.height() > kHighestJump || kind.height() <= kHighestStep))
        report(fmt::format("It is {} cm high, and a jump is over {} and at most {}.", kind.height(), kHighestStep,
                           kHighestJump),
               "Change its boxes.");
    if (kind.role == ObjectRole::Crouch && kind.height() <= kCrawlHeight)
        report(fmt::format("It is {} cm high, and the player crouches under {}.", kind.height(), kCrawlHeight),
               "Give it a box above that.");
    if (kind.role == ObjectRole::Stairs && kind.footprint.height * kFlightRise != kDeckHeight)
        report(fmt::format("Stairs are {} tiles deep.", kDeckHeight / kFlightRise), "Change its footprint.");
    if (kind.role != ObjectRole::Furniture && kind.overhead)
        report("Only furniture can be overhead.", "Change one of the two.");
}

/// `floor` is its footprint in centimetres.
Box plainBoxFor(const ObjectKind& kind, Size floor) {
    if (kind.mount == Mount::Wall) return {{20, floor.height - 4, 135}, {floor.width - 40, 4, 60}};
    if (kind.mount == Mount::Surface) return {{4, 50, 0}, {18, 18, 18}};
    return {{5, 5, 0}, {floor.width - 10, floor.height - 10, kind.solid ? 100 : 2}};
}

ObjectKind readObjectKind(const std::string& name, const Json& json, Problems& problems) {
    const JsonPath path = JsonPath{"objects"} / name;
    ObjectKind kind = kindTable().read(json, path, problems);
    if (kind.role != ObjectRole::Furniture) kind.mount = Mount::Floor;
    if (kind.mount != Mount::Floor) kind.solid = false;
    if (kind.role != ObjectRole::Furniture) kind.solid = isObstacleRole(kind.role) || kind.role == ObjectRole::Stairs;
    kind.boxes = boxTable().readList(json, path, "boxes", problems);
    const Size floor{kind.footprint.width * kCentimetresPerTile, kind.footprint.height * kCentimetresPerTile};
    for (size_t i = 0; i < kind.boxes.size(); ++i)
        if (const Box& box = kind.boxes[i];
            box.at[0] + box.size[0] > floor.width || box.at[1] + box.size[1] > floor.height)
            problems.push_back(error("box_outside_footprint", {path / "boxes" / std::to_string(i) / "size"},
                                     fmt::format("This box sticks out of the {} cm footprint.", toText(floor)),
                                     "Move it, shrink it, or widen the footprint."));
    if (kind.boxes.empty()) kind.boxes = {plainBoxFor(kind, floor)};
    checkRole(kind, path, problems);
    if (name == kEnemyPoint || !isUsableName(name))
        problems.push_back(
            error("bad_name", {path}, excerpt(name) + " cannot be the name of a kind of object.", "Rename it."));
    return kind;
}

Theme readTheme(const std::string& name, const Json& json, Problems& problems) {
    const ThemeChanges changes = themeTable().read(json, JsonPath{"themes"} / name, problems);
    Theme theme = inheritedTheme(name);
    theme.flooring = changes.flooring.value_or(theme.flooring);
    theme.windows = changes.windows.value_or(theme.windows);
    theme.lights = changes.lights.value_or(theme.lights);
    theme.signs = {changes.stars.value_or(theme.signs.stars), changes.grid.value_or(theme.signs.grid),
                   changes.gridColour.value_or(theme.signs.gridColour),
                   changes.portalFrame.value_or(theme.signs.portalFrame)};
    for (const auto& [which, colour] : changes.colours) {
        Look& look = theme.looks[which.first];
        *std::array{&look.plain, &look.space, &look.time}.at(static_cast<size_t>(which.second)) = colour;
    }
    return theme;
}

}  // namespace

Fields objectKindFields() {
    return kindTable().fields();
}

Fields boxFields() {
    return boxTable().fields();
}

Fields themeFields() {
    return themeTable().fields();
}

const Theme& inheritedTheme(const std::string& name) {
    const auto& themes = builtInCatalog().themes;
    return themes.at(themes.contains(name) ? name : "office");
}

Catalog readCatalog(const Json& document, Problems& problems) {
    Catalog catalog = builtInCatalog();
    for (const std::string& name : keysAt(document, {"objects"}))
        catalog.objects[name] = readObjectKind(name, *find(document, {"objects", name}), problems);
    for (const std::string& name : keysAt(document, {"themes"}))
        catalog.themes[name] = readTheme(name, *find(document, {"themes", name}), problems);
    return catalog;
}

}  // namespace oddfloor
