#include "widgets/canvas/ink_offers.h"

#include "core/edit/painting.h"
#include "core/generate/populate/enemies.h"
#include "core/generate/populate/locks.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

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
    constexpr std::array<const char*, kNames<Mount>.size()> kOfMounts{
        "", "Hangs on the nearest wall, over any low furniture.", "Stands on the furniture of its tile. Z turns it."};
    for (const Mount mount : valuesOf<Mount>())
        for (const auto& [name, kind] : catalog.objects)
            if (kind.mount == mount)
                offers.push_back({TemplateObject{name}, titleOf(name),
                                  mount == Mount::Floor ? kHelp.at(static_cast<size_t>(kind.role))
                                                        : kOfMounts.at(static_cast<size_t>(mount))});
}

void addSlotMarks(InkOffers& offers, const Project& project) {
    offers.insert(offers.end(), {{SlotMark{.required = true}, "Required slot",
                                  "Click a door slot. A door always opens there. Click again to undo."},
                                 {SlotMark{.wayIn = true}, "Way in",
                                  "Click a door slot. The player first enters the room by it. Click again to undo."}});
    std::set<std::string> types{"red", "blue", "green"};
    for (const RoomTemplate& room : project.templates)
        for (const SlotMark& mark : room.drawing.marks)
            if (!mark.type.empty()) types.insert(mark.type);
    for (const std::string& type : types)
        offers.push_back({SlotMark{.type = type}, titleOf(type) + " slot",
                          "Click a door slot. It meets only slots of this type, in a flow or door to door."});
}

void addSeams(InkOffers& offers) {
    offers.insert(
        offers.end(),
        {{SeamInk{SeamKind::Loop}, "Loop", "Click a corridor or a door. The player goes round and round there."},
         {SeamInk{SeamKind::Pipe}, "Pipe stairs", "Click a corridor or a door. One flight leads up to the same floor."},
         {SeamInk{SeamKind::U}, "U stairs", "Click a corridor or a door. Two flights lead up to the same floor."},
         {SeamInk{SeamKind::Portal}, "Portal", "Drag from one wall or patch of floor to another."},
         {SeamInk{SeamKind::BiggerInside}, "Bigger inside",
          "Click a wall or the floor for its door, or drag on to a second door."},
         {SeamInk{SeamKind::ExtraCorner}, "Extra corner",
          "Click a corridor or a door. It leads round a block of 3, 5 or 6 corners."},
         {SeamInk{SeamKind::Turnback}, "Turnback",
          "Drag from one corridor or door to another. Going back at either leads to the other."}});
}

/// The colours, and then any other locks that the level has or had by its rules.
std::vector<std::string> lockNamesOf(const LevelRules& rules) {
    std::set<std::string> others = rules.lockNames();
    for (const auto& door : everyOf(rules.kept->level, &Storey::doors))
        others.insert(door->latch.locks.begin(), door->latch.locks.end());
    std::vector<std::string> names = kLockNames;
    std::ranges::copy_if(others, std::back_inserter(names), [](const std::string& lock) {
        return lock != "small" && std::ranges::count(kLockNames, lock) == 0;
    });
    return names;
}

void addMarkers(InkOffers& offers, const Project& project, const LevelRules& rules) {
    for (const Faction& faction : project.factions) {
        Marker enemy{.kind = MarkerKind::Enemy};
        enlist(enemy, faction);
        offers.push_back({enemy, titleOf(faction.name), "An enemy of this faction. Z turns it."});
    }
    offers.insert(offers.end(), {{Marker{.kind = MarkerKind::Collectible}, "Collectible", "Something to find."},
                                 {Marker{.kind = MarkerKind::Start}, "Start", "Moves the player's start."},
                                 {Marker{.kind = MarkerKind::Exit}, "Exit", "Another way out."}});
    for (const std::string& lock : lockNamesOf(rules))
        offers.insert(
            offers.end(),
            {{Latch{{lock}}, titleOf(lock) + " lock",
              "Click a door to give it this lock, and again to take it off. A door may have several."},
             {keyFor(lock, rules.consumedKeys.contains(lock)), titleOf(lock) + " key", "Opens every lock of its name."},
             {switchFor(lock), titleOf(lock) + " switch", "Opens every lock of its name from afar."}});
    offers.insert(
        offers.end(),
        {{Latch{{"small"}}, "Small lock", "Click a door. It uses up one small key."},
         {keyFor("small", true), "Small key", "Opens one small lock, and is then gone."},
         {Latch{.opensFrom = OpensFrom::Inside, .oneWay = true}, "One-way door",
          "Click a door. A second click turns it round, and a third makes it plain."},
         {Latch{.opensFrom = OpensFrom::Inside}, "Shortcut",
          "Click a door. It opens from one side and stays open. A second click turns it round."},
         {Latch{.secret = true}, "Secret door", "Click a door to make it look like wall, and again to undo that."}});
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
    if (type == TemplateType::Room) addSlotMarks(offers, project);
    if (type == TemplateType::Room)
        offers.insert(offers.end(),
                      {{RepeatInk{true}, "Repeat column",
                        "The room may stretch by repeating this column with its objects. Click again to undo."},
                       {RepeatInk{false}, "Repeat row",
                        "The room may stretch by repeating this row with its objects. Click again to undo."}});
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
    else if (level.method == Method::Building)
        offers.push_back(
            {OutlineCell::Built, "Outline", "Paints the shape of the building. Make each wing about 6 cells wide."});
    else if (level.method == Method::Boxes)
        offers.insert(offers.begin(),
                      {{BoxInk{Recipe::Ballroom}, "Ballroom", "Drag out a box with a light in each top corner."},
                       {BoxInk{Recipe::Courtyard}, "Courtyard", "Drag out a box that is open to the sky."},
                       {BoxInk{Recipe::Hallway}, "Hallway", "Drag out a box with a light and a vase in each corner."}});
    addSeams(offers);
    if (!level.kept && !(roomSelected && (level.traits.takesPins || level.traits.takesBoxes))) {
        // For the laps of loops.
        if (level.anomalies.loops.most > 0) addObjects(offers, project.catalog);
        return offers;
    }
    addStructures(offers, {Structure::Door, "Door", "Click a wall to open a door there, or a door to close it."});
    if (level.kept)
        addMarkers(offers, project, level);
    else
        offers.push_back(enemyPoint());
    addObjects(offers, project.catalog);
    return offers;
}

}  // namespace oddfloor
