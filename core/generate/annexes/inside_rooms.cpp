#include "core/generate/annexes/inside_rooms.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/generate/annexes/annex.h"
#include "core/generate/checks/rule_checks.h"
#include "core/generate/layout/draft_rooms.h"
#include "core/generate/populate/furniture.h"
#include "core/level/storeys.h"
#include "core/rooms/box_room.h"

namespace oddfloor {
namespace {

int largestAreaOf(const RoomTemplate& room) {
    return room.recipe ? room.width.most * room.depth.most : room.drawing.tiles.extent().size().area();
}

/// It has no part of its own to play in a level.
bool isPlainRoom(const RoomTemplate& room, const Catalog& catalog) {
    const auto givesMarker = [&](const TemplateObject& object) { return isMarkerRole(roleOf(object, catalog)); };
    return room.isRoom() && room.weight > 0 && !room.most && !isUnaskedKind(room.kind) && room.kind != kExitKind &&
           room.recipe != Recipe::DrawerRoom && std::ranges::none_of(room.drawing.objects, givesMarker);
}

std::shared_ptr<const RoomTemplate> hallFor(const PreparedRules& prepared) {
    constexpr Chance kShare{300'000};
    const LevelRules& rules = *prepared.rules;
    const std::string& theme =
        rules.boxes.empty() || rules.boxes.front().theme.empty() ? rules.corridors.theme : rules.boxes.front().theme;
    return std::make_shared<RoomTemplate>(
        RoomTemplate{.name = kOwnHall,
                     .type = TemplateType::Room,
                     .kind = "hall",
                     .theme = theme,
                     .turns = {Transform::Turn0, Transform::Turn90, Transform::Turn180, Transform::Turn270},
                     .recipe = Recipe::Ballroom,
                     .width = {18, 18},
                     .depth = {14, 14},
                     .furnishing = prepared.project->furnishingOf(theme, kShare, "office")});
}

/// Returns whether it is sound. What is wrong with it goes to `reportTo`.
bool addInside(PreparedRules& prepared, const RoomTemplate& room, PreparedRules& reportTo) {
    std::vector<RoomForm> forms = checkedFormsOf(room, reportTo);
    if (forms.empty() || forms.back().slots.mostDoors() == 0) return false;
    forms.erase(forms.begin(), forms.end() - 1);
    prepared.insides.push_back({{}, {&room, std::make_shared<std::vector<RoomForm>>(std::move(forms))}});
    return true;
}

void addLargestInsides(PreparedRules& prepared) {
    constexpr size_t kEnough = 3;
    // In tiles, with its walls. A smaller room might pass for what lies behind any door.
    constexpr int kLeastArea = 100;
    const Project& project = *prepared.project;
    std::vector<const RoomTemplate*> rooms;
    for (const RoomTemplate& room : project.templates)
        if (isPlainRoom(room, project.catalog) && largestAreaOf(room) >= kLeastArea) rooms.push_back(&room);
    std::ranges::sort(rooms, {}, [&](const RoomTemplate* room) {
        return std::tuple{!prepared.rules->asksFor(room->kind), -largestAreaOf(*room), room->name};
    });
    // Nobody asked for these, so their faults are not the level's.
    PreparedRules unheard{&project, prepared.rules};
    for (const RoomTemplate* room : rooms)
        if (prepared.insides.size() < kEnough) addInside(prepared, *room, unheard);
    if (!prepared.insides.empty()) return;
    if (const auto hall = hallFor(prepared); addInside(prepared, *hall, unheard)) prepared.insides.back().room = hall;
}

/// As many as can be open at once, in the tiles of the drawing.
std::vector<Door> slotsOf(const RoomForm& form, Random& random) {
    const Alignment& alignment = *std::ranges::max_element(form.slots.alignments, {}, &Alignment::mostDoors);
    std::vector<Door> slots(alignment.doors.begin(), alignment.doors.begin() + alignment.mostDoors);
    for (Door& slot : slots) slot.tiles = slot.tiles.moved(Point{} - alignment.offset);
    random.shuffle(slots);
    std::ranges::stable_sort(slots.begin() + 1, slots.end(), std::greater{}, [&](const Door& slot) {
        return manhattan(slot.tiles.origin(), slots.front().tiles.origin());
    });
    return slots;
}

/// One that lets the player walk straight in, if the template allows it.
Transform turnFor(const RoomTemplate& room, Dir slot, Dir entering) {
    return std::ranges::min(kTransforms, {}, [&](Transform turn) {
        return std::pair{!room.turns.has(turn), transformed(slot, turn) != opposite(entering)};
    });
}

}  // namespace

void gatherInsides(PreparedRules& prepared) {
    const LevelRules& rules = *prepared.rules;
    if (rules.anomalies.biggerInside.most == 0 &&
        std::ranges::count(rules.seamPins, SeamKind::BiggerInside, &SeamPin::kind) == 0)
        return;
    const auto addNamed = [&](const std::string& name, const JsonPath& path) {
        const RoomTemplate* room = prepared.project->findTemplate(name);
        if (room && room->isRoom()) return addInside(prepared, *room, prepared);
        prepared.problems.push_back(error("unknown_name", {path}, fmt::format("There is no room \"{}\".", name),
                                          didYouMean(name, prepared.project->namesOf(Referent::Template)) +
                                              "Choose a template that the project has."));
        return false;
    };
    for (const std::string& name : rules.anomalies.insideTemplates)
        addNamed(name, below(levelPath(rules.name), "anomalies.inside_templates"));
    if (prepared.insides.empty()) addLargestInsides(prepared);
    for (const SeamPin& pin : rules.seamPins)
        if (pin.kind == SeamKind::BiggerInside && !pin.templateName.empty() &&
            addNamed(pin.templateName, seamPinPath(rules.name, pin.id) / "template"))
            prepared.insides.back().candidate.required = true;
}

std::vector<Marker> addInsideRoom(Level& level, Seam seam, std::span<const Site> doors, const std::string& templateName,
                                  const PreparedRules& prepared, Random& random) {
    std::vector<const Candidate*> choices;
    for (const OwnTemplate& inside : prepared.insides)
        if (templateName.empty() ? !inside.candidate.required : inside.candidate.room->name == templateName)
            choices.push_back(&inside.candidate);
    const Candidate& drawn = *random.pick(choices);
    const RoomForm& form = drawn.forms->front();
    const std::vector<Door> slots = slotsOf(form, random);

    Placement placement{&form, turnFor(*drawn.room, slots.front().facing, doors.front().end.heading)};
    const Rect tiles = placement.toLevel(form.drawing.tiles.bounds());
    const Size cells = cellsAround(Rect::at({}, tiles.size())).size();
    seam.annex = tilesOf(Rect::at(placeForAnnex(level, cells), cells));
    placement.at = seam.annex.origin() - tiles.origin();

    // It is furnished on its own, as a kept level has no draft.
    const Catalog& catalog = prepared.project->catalog;
    Draft draft{{}, static_cast<Seed>(random.below(INT_MAX)), {DraftStorey()}};
    Room room = roomFrom(freeId(level, &Storey::rooms, seam.id), *drawn.room, *prepared.rules);
    room.role = RoomRole::Inside;
    room.height = drawn.room->height.value_or(level.corridorHeight);
    addRoom(draft, 0, room, {placement, {}});
    const std::vector<TemplateObject> objects = furnishRoom(draft, 0, 0, catalog);
    const DraftRoom& origin = draft.storeys[0].draftRooms[0];
    std::vector<Marker> enemyPoints;
    findEnemyPoints(room.id, origin, objects, catalog, enemyPoints);

    const int number = doors.front().end.storey;
    for (size_t i = 0; i < std::min(doors.size(), slots.size()); ++i) {
        const Rect inside = placement.toLevel(slots[i].inside());
        const int across = std::min(inside.size().area(), doors[i].tilesAcross());
        const PortalEnd outer = makeRecess(level, doors[i], across);
        seam.portals.push_back(
            {outer, {number, cropped(inside, across), transformed(slots[i].facing, placement.transform), true}, true});
        std::erase_if(enemyPoints, [&](const Marker& point) { return inside.contains(point.at.tile); });
    }

    Storey& storey = level.storeys[number];
    storey.rooms.push_back(std::move(draft.level.storeys[0].rooms[0]));
    std::ranges::move(draft.level.storeys[0].objects, std::back_inserter(storey.objects));
    storey.markers.push_back(
        {room.id + "/room", MarkerKind::Room, room.id, {placement.toLevel(origin.placement.form->middle)}});
    storey.seams.push_back(std::move(seam));
    level.catalog.objects.merge(draft.level.catalog.objects);
    level.catalog.themes.try_emplace(room.theme, catalog.themes.at(room.theme));
    return enemyPoints;
}

}  // namespace oddfloor
