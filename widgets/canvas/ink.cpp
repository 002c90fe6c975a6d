#include "widgets/canvas/ink.h"

#include "core/base/text.h"
#include "core/edit/painting.h"
#include "core/populate/enemies.h"
#include "core/populate/locks.h"
#include "widgets/canvas/drawing_shapes.h"

namespace oddfloor {
namespace {

std::string capitalised(std::string_view name) {
    std::string title = spaced(name);
    if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] = static_cast<char>(title[0] - 'a' + 'A');
    return title;
}

void addStructures(InkOffers& offers, const InkOffer& door) {
    offers.insert(offers.end(), {{Structure::Floor, "Floor", "Where people walk. It needs walls all round."},
                                 {Structure::Wall, "Wall", "With the rectangle tool it draws an outline."},
                                 door,
                                 {Structure::Pillar, "Pillar", "Stands in a wall or on its own."},
                                 {Structure::Window, "Window", "Goes in a straight wall."},
                                 {Structure::Outside, "Outside", "No part of the room."}});
}

InkOffer enemyPoint() {
    return {TemplateObject{kEnemyPoint}, "Enemy point",
            "Where an enemy may stand. On furniture, it takes cover there."};
}

void addObjects(InkOffers& offers, const Catalog& catalog) {
    constexpr std::array<const char*, kNames<ObjectRole>.size()> kHelp{
        "Turns its back to the nearest wall. Z turns it.",
        "The player jumps over it.",
        "The player crouches under it.",
        "A tile of walkway, 2.4 m up. It needs stairs, and a room 4.4 m high.",
        "They climb from their front to a catwalk behind. Z turns them.",
        "Marked on the map. A quest may make it one of its steps.",
        "Something to shoot at.",
        "Where the boss stands."};
    for (const auto& [name, kind] : catalog.objects)
        offers.push_back({TemplateObject{name}, capitalised(name), kHelp.at(static_cast<size_t>(kind.role))});
}

void addMarkers(InkOffers& offers, const Project& project) {
    for (const Faction& faction : project.factions) {
        Marker enemy{.kind = MarkerKind::Enemy};
        enlist(enemy, faction);
        offers.push_back({enemy, capitalised(faction.name), "An enemy of this faction. Z turns it."});
    }
    offers.insert(offers.end(), {{Marker{.kind = MarkerKind::Collectible}, "Collectible", "Something to find."},
                                 {Marker{.kind = MarkerKind::Start}, "Start", "Moves the player's start."},
                                 {Marker{.kind = MarkerKind::Exit}, "Exit", "Another way out."}});
    for (const std::string& lock : kLockNames)
        offers.insert(offers.end(),
                      {{LockInk{lock}, capitalised(lock) + " lock", "Click a door to lock it, and again to unlock it."},
                       {keyFor(lock), capitalised(lock) + " key", "Opens every lock of its colour."}});
}

}  // namespace

InkOffers templateInks(const Project& project, TemplateType type) {
    if (type == TemplateType::Layout)
        return {{LayoutInk{kHallwayGlyph}, "Hallway", "It is the same on every seed."},
                {LayoutInk{kAnySocket}, "Socket",
                 "Takes a room of its shape. For an elbow, begin a second rectangle on the first."},
                {LayoutInk{kStartGlyph}, "Start socket", "Takes the start room."},
                {LayoutInk{kEndGlyph}, "End socket", "Takes the end room."}};
    InkOffers offers;
    if (type == TemplateType::Block)
        offers = {{Structure::Floor, "Floor", "What the block takes of a room."},
                  {Structure::Wall, "Wall", "Along a side of the floor, it makes the block stand against a wall."},
                  {Structure::Outside, "Outside", "No part of the block."}};
    else
        addStructures(offers, {Structure::Door, "Door slot",
                               "Where a door may open: two side by side, or one alone, in an outer wall."});
    offers.push_back(enemyPoint());
    offers.push_back({TemplateObject{.kind = "desk", .spot = "desk"}, "Desk spot",
                      "Paint several: each room gets a desk on one of them."});
    addObjects(offers, project.catalog);
    return offers;
}

InkOffers planInks(const Project& project, const LevelRules& level, bool roomSelected) {
    InkOffers offers{{Paint::Space, "Space", "Makes the office alien. [ and ] change the size of the brush."},
                     {Paint::Time, "Time", "Ages the office. [ and ] change the size of the brush."},
                     {Paint::Plain, "Plain", "Keeps the painter off these cells."}};
    if (level.kept)
        offers.push_back(
            {CorridorInk{}, "Corridor", "Cells of one stroke open into each other. Begin on a corridor to join it."});
    else if (level.method == Method::Grid)
        offers.insert(offers.end(), {{Square::Room, "Room square", "This square always has a room."},
                                     {Square::Story, "Story square", "This square has a story room."},
                                     {Square::Corridor, "Corridor square", "This square is corridor space."},
                                     {Square::Nothing, "Nothing", "Neither rooms nor corridors go here."}});
    else if (level.method == Method::Boxes)
        offers.insert(offers.begin(),
                      {{BoxInk{Recipe::Ballroom}, "Ballroom", "Drag out a box with a light in each top corner."},
                       {BoxInk{Recipe::Courtyard}, "Courtyard", "Drag out a box that is open to the sky."},
                       {BoxInk{Recipe::Hallway}, "Hallway", "Drag out a box with a light and a vase in each corner."}});
    if (!level.kept && !(roomSelected && (level.uses("pins") || level.uses("boxes")))) return offers;
    addStructures(offers, {Structure::Door, "Door", "Click a wall to open a door there, or a door to close it."});
    if (level.kept)
        addMarkers(offers, project);
    else
        offers.push_back(enemyPoint());
    addObjects(offers, project.catalog);
    return offers;
}

void paintWith(const Ink& ink, bool erasing, Points tiles, Drawing& drawing, const Catalog& catalog) {
    if (erasing)
        erase(drawing, tiles, catalog);
    else if (const auto* structure = std::get_if<Structure>(&ink))
        paintStructure(drawing, tiles, *structure, catalog);
    else if (const auto* object = std::get_if<TemplateObject>(&ink))
        paintObjects(drawing, tiles, *object, catalog);
}

bool isSameSort(const Ink& a, const Ink& b) {
    if (a.index() != b.index()) return false;
    if (const auto* object = std::get_if<TemplateObject>(&a))
        return object->kind == std::get<TemplateObject>(b).kind &&
               object->spot.empty() == std::get<TemplateObject>(b).spot.empty();
    if (const auto* marker = std::get_if<Marker>(&a))
        return marker->kind == std::get<Marker>(b).kind && marker->properties == std::get<Marker>(b).properties;
    return a == b;
}

Colour inkOf(Square square) {
    constexpr std::array<uint32_t, 5> kInks{0xffffff, 0x3fa66a, 0x4a86d0, 0x30343c, 0xd0509a};
    return Colour::fromHex(kInks.at(static_cast<size_t>(square)));
}

Colour inkOf(BoxInk ink) {
    constexpr std::array<uint32_t, kNames<Recipe>.size()> kInks{0x7d93a8, 0xd9a441, 0x6fb86a, 0x7f9fd1};
    return Colour::fromHex(kInks.at(static_cast<size_t>(ink.recipe)));
}

Colour inkOf(LayoutInk ink) {
    if (ink.glyph == ' ') return kPaperInk;
    if (ink.glyph == kHallwayGlyph) return Colour::fromHex(0x9db7d5);
    if (ink.glyph == kStartGlyph) return Colour::fromHex(0xa6e0bd);
    return Colour::fromHex(ink.glyph == kEndGlyph ? 0xd5bdf2 : 0xf7e3b5);
}

Shapes swatchOf(const Ink& ink, const Catalog& catalog) {
    Shapes shapes{{Shape::Form::Box, 0, 0, 1, 1, inkOf(Structure::Floor)}};
    std::visit(
        [&]<class T>(const T& held) {
            if constexpr (std::is_same_v<T, TemplateObject>)
                addTemplateObject(shapes, held, {}, catalog);
            else if constexpr (std::is_same_v<T, Marker>)
                addMarker(shapes, held);
            else if constexpr (std::is_same_v<T, Drawing>)
                shapes = shapesOf(held, catalog);
            else if constexpr (std::is_same_v<T, CorridorInk>)
                shapes[0].colour = kCorridorInk;
            else if constexpr (std::is_same_v<T, LockInk>)
                shapes[0].colour = inkOfLock(held.lock);
            else if constexpr (std::is_same_v<T, Paint>)
                shapes[0].colour = inkOf(*anomalyOf(held));
            else
                shapes[0].colour = inkOf(held);
        },
        ink);
    return shapes;
}

}  // namespace oddfloor
