#include "core/generate/methods/boxes/boxes.h"

#include <fmt/format.h>
#include <map>

#include "core/base/text.h"
#include "core/generate/checks/rule_checks.h"
#include "core/generate/corridors/links.h"
#include "core/generate/layout/atria.h"
#include "core/generate/layout/connect.h"
#include "core/generate/layout/draft_rooms.h"
#include "core/generate/layout/shafts.h"
#include "core/generate/methods/boxes/box_doors.h"
#include "core/level/connectors.h"
#include "core/rooms/box_room.h"
#include "core/rooms/checks/block_checks.h"
#include "core/rooms/checks/template_checks.h"

namespace oddfloor {
namespace {

std::vector<BuiltBox> buildBoxes(std::span<const RoomBox> boxes, int storey) {
    std::vector<BuiltBox> built;
    for (const RoomBox& box : boxes)
        if (box.storey == storey) built.push_back(buildBox(box));
    return built;
}

Place placeOf(const LevelRules& rules, const RoomBox& box, Rect tiles) {
    return {.path = boxPath(rules.name, box.id),
            .cell = cellsAround(tiles).origin(),
            .cells = cellsAround(tiles).size(),
            .storey = box.storey};
}

Problems checkOverlap(const LevelRules& rules, const RoomBox& box, const RoomBox& other, Rect common) {
    if (box.storey == other.storey)
        return {error("boxes_overlap", placeOf(rules, box, common),
                      fmt::format("Boxes {} and {} overlap.", other.id, box.id),
                      "Drag one away. They may share a wall.")};
    const auto [low, high] = box.storey < other.storey ? std::pair{&box, &other} : std::pair{&other, &box};
    const bool isOpen = low->recipe == Recipe::Courtyard;
    if (!isOpen && low->height.value_or(0) <= (high->storey - low->storey) * storeyHeightFor(rules.wallHeight))
        return {};
    return {error("storeys_overlap", placeOf(rules, *high, common),
                  fmt::format("Box {} stands over {}, which {}.", high->id, low->id,
                              isOpen ? "is open to the sky" : "rises into its storey"),
                  isOpen ? "Drag one away." : "Drag one away, or make the lower one less high.")};
}

void checkPlace(const LevelRules& rules, const RoomBox& box, Problems& problems) {
    if (const Rect area = tilesOf(Rect::at({}, rules.size)); !area.contains(box.tiles()))
        problems.push_back(error(
            "box_beyond_level", placeOf(rules, box, box.tiles()),
            fmt::format("Box {} reaches beyond the level's {} cells.", box.id, toText(rules.size)),
            fmt::format("Drag it inside, or raise size to {}.", toText(cellsAround(area.united(box.tiles())).size()))));
    for (const RoomBox& other : std::span(rules.boxes.data(), &box)) {
        if (const Rect common = box.tiles().clipped(other.tiles()); common.width > 1 && common.height > 1)
            append(problems, checkOverlap(rules, box, other, common));
        if (box.role && box.role == other.role)
            problems.push_back(
                error("role_twice", {boxPath(rules.name, box.id) / "role"},
                      fmt::format("Boxes {} and {} are both the {}.", other.id, box.id, nameOf(*box.role)),
                      "Take the role from one."));
    }
}

void checkWindows(const LevelRules& rules, const RoomBox& box, Problems& problems) {
    for (const auto& [at, structure] : box.edits.tiles) {
        const Rect tile = Rect::at(box.at + at);
        for (const RoomBox& other : rules.boxes)
            if (structure == Structure::Window && &other != &box && other.storey == box.storey &&
                other.tiles().contains(tile))
                appendNew(problems, {warning("blind_window", placeOf(rules, box, tile),
                                             fmt::format("This window of {} looks into {}, so it is built as a wall.",
                                                         box.id, other.id),
                                             "Paint wall there, or click it with the Door brush.")});
    }
}

void checkInside(const Project& project, const LevelRules& rules, const BuiltBox& built, Problems& problems) {
    const RoomBox& box = *built.box;
    const JsonPath path = boxPath(rules.name, box.id);
    if (box.height) append(problems, checkHeight(rules, *box.height, path / "height", "Box " + box.id));
    append(problems, checkFurnishing(project.furnishingOf(box.theme, box.blocks), box.theme, path / "blocks"));
    if (box.blocks > Chance{}) appendNew(problems, checkBlocksOf(project, box.theme));
    if (box.edits == HandEdits{}) return;

    const RoomForm form = makeForm(built.drawing, project.catalog);
    const TemplateUnderCheck room{box.id, form, project.catalog};
    for (const auto check : {checkOutline, checkObjects})
        for (const Problem& fault : check(room))
            if (fault.severity == Severity::Error)
                appendNew(problems,
                          {error(fault.code,
                                 placeOf(rules, box, fault.place.tile ? Rect::at(*fault.place.tile) : box.tiles()),
                                 fault.message, fault.remedy)});
}

std::pair<const RoomBox*, const RoomBox*> startAndEndOf(const LevelRules& rules) {
    const RoomBox& start = *std::ranges::min_element(rules.boxes, {}, [](const RoomBox& box) {
        return std::tuple{box.role != BoxRole::Start, box.role == BoxRole::End, box.storey, box.at.y, box.at.x};
    });
    return {&start, &*std::ranges::max_element(rules.boxes, {}, [&](const RoomBox& box) {
                return std::tuple{box.role == BoxRole::End, box.storey,
                                  manhattan(box.tiles().middle(), start.tiles().middle())};
            })};
}

/// The boxes of one storey: the designer's, and one for each shaft and gallery.
struct StoreyBoxes {
    int storey;
    std::vector<RoomBox> boxes{};
    /// The rooms of the others, by id.
    std::map<std::string, Room> others{};

    void add(Room room, const RoomBox& box) {
        boxes.push_back({.id = room.id,
                         .at = box.at,
                         .size = box.size,
                         .storey = storey,
                         .recipe = Recipe::Courtyard,
                         .theme = room.theme,
                         .edits = {.tiles = box.edits.tiles}});
        others.emplace(boxes.back().id, std::move(room));
    }
};

/// In place of the rooms that the storey has.
void addBoxes(const PreparedRules& prepared, const StoreyBoxes& own, std::span<const Door> doors, Draft& draft) {
    const LevelRules& rules = *prepared.rules;
    std::map<std::string_view, std::vector<Door>> doorsOf;
    for (const Door& door : doors) {
        doorsOf[door.room].push_back(door);
        if (!door.to.empty()) doorsOf[door.to].push_back(door.reversed());
    }
    draft.level.storeys[own.storey].rooms.clear();
    draft.level.storeys[own.storey].doors.clear();
    draft.storeys[own.storey].draftRooms.clear();
    for (const RoomBox& box : own.boxes) {
        Drawing drawing = drawingOf(box);
        for (const Door& door : doorsOf[box.id]) {
            drawing.tiles.fill(door.tiles.moved(box.at * -1), Structure::Door);
            std::erase_if(drawing.objects, [&](const TemplateObject& object) {
                return object.kind == kVase && door.inside().contains(box.at + object.at);
            });
        }
        const bool isStart = box.id == draft.startRoom;
        const std::string recipe(nameOf(box.recipe));
        const std::string& kind = box.id == draft.exitRoom ? kEndKind : recipe;
        const RoomForm& form = draft.forms.emplace_back(
            builtForm(std::move(drawing), prepared.project->furnishingOf(box.theme, box.blocks), !isStart));
        addRoom(draft, own.storey,
                own.others.contains(box.id) ? own.others.at(box.id)
                                            : Room{.id = box.id,
                                                   .kind = isStart ? kStartKind : kind,
                                                   .templateName = recipe,
                                                   .theme = box.theme,
                                                   .height = box.height.value_or(rules.wallHeight),
                                                   .sky = box.recipe == Recipe::Courtyard},
                {{&form, Transform::Turn0, box.at}, std::move(doorsOf[box.id])});
    }
}

}  // namespace

Problems checkBoxes(const PreparedRules& prepared) {
    const LevelRules& rules = *prepared.rules;
    if (rules.boxes.empty())
        return {error("no_boxes", {levelPath(rules.name) / "boxes"}, "There is no box yet.",
                      "Choose Ballroom, Courtyard or Hallway in the palette, and drag one out on the plan.")};
    Problems problems;
    for (int storey = 0; storey < rules.storeys.count; ++storey) {
        const std::vector<BuiltBox> built = buildBoxes(rules.boxes, storey);
        for (const BuiltBox& box : built) {
            checkPlace(rules, *box.box, problems);
            checkWindows(rules, *box.box, problems);
            checkInside(*prepared.project, rules, box, problems);
        }
        if (!hasErrors(problems)) append(problems, checkBoxDoors(built, rules));
    }
    if (const int highest = std::ranges::max(rules.boxes, {}, &RoomBox::storey).storey;
        highest + 1 < rules.storeys.count)
        problems.push_back(warning("storey_empty", {below(levelPath(rules.name), "storeys.count")},
                                   fmt::format("No box lies above storey {}.", highest),
                                   "Show a higher storey and drag one out there, or lower storeys.count."));
    return problems;
}

/// For each shaft, the tiles of a box that is clear of all others on every storey. It lies near them, and far from the
/// shafts before it.
Result<std::vector<Rect>> placeShafts(const PreparedRules& prepared, StreamKey key) {
    constexpr int kPlacesTried = 12;
    const LevelRules& rules = *prepared.rules;
    std::vector<Rect> shafts;
    if (prepared.shafts.empty()) return shafts;
    Mask taken(rules.size);
    for (const RoomBox& box : rules.boxes) taken.fill(cellsAround(box.tiles()).grown(1), 1);
    std::vector<Point> built = taken.pointsWhere([](uint8_t mark) { return mark != 0; });
    const Grid<int> away = stepsFrom(built, taken.bounds(), INT_MAX, [](Point) { return true; });

    Random random(key);
    for (const Shaft& shaft : prepared.shafts) {
        const Size size = cellsAround(Rect::at({}, looseFloorFor(shaft.kind, rules)).grown(1).moved({1, 1})).size();
        std::vector<Rect> places;
        for (const Point cell : taken.bounds())
            if (allOf(Rect::at(cell, size), [&](Point one) { return taken.valueOr(one, 1) == 0; }))
                places.push_back(Rect::at(cell, size));
        if (places.empty())
            return failure("no_room_for_shaft", {levelPath(rules.name) / "size"},
                           fmt::format("No {} cells are free on every storey for {}.", toText(size), shaft.id),
                           "Raise size, or move the boxes together.");
        std::array<Rect, kPlacesTried> tried{};
        for (Rect& place : tried) place = random.pick(places);
        const Rect best = std::ranges::max(tried, {}, [&](Rect place) {
            int apart = shafts.empty() ? 0 : INT_MAX;
            for (const Rect other : shafts) apart = std::min(apart, manhattan(place.middle(), cellOf(other.middle())));
            return apart - 3 * away[place.middle()];
        });
        taken.fill(best.grown(1), 1);
        shafts.push_back(tilesOf(best));
    }
    return shafts;
}

/// Takes away the galleries that no door leads to, and opens the ceilings under the others.
void settleGalleries(StoreyBoxes& own, std::span<const Atrium> atria, std::span<const Door> doors, Draft& draft) {
    for (const Atrium& atrium : atria) {
        if (atrium.well.empty()) continue;
        const std::string id = galleryOver(draft, atrium).id;
        if (std::ranges::count(doors, id, &Door::room) + std::ranges::count(doors, id, &Door::to) > 0)
            openCeiling(draft, atrium);
        else
            std::erase_if(own.boxes, [&](const RoomBox& box) { return box.id == id; });
    }
}

Result<void> layOutBoxStorey(StoreyBoxes& own, const StoreyBoxes* below, const PreparedRules& prepared,
                             const Attempt& attempt, Draft& draft) {
    const LevelRules& rules = *prepared.rules;
    const Storey& storey = draft.level.storeys[own.storey];
    Zones& zones = draft.storeys[own.storey].zones = Zones(rules.size, kFirstGrowthZone);
    const std::vector<Atrium> atria = atriaUnder(draft, own.storey);
    for (const Atrium& atrium : atria) {
        zones.fill(cellsAround(draft.level.storeys[atrium.storey].rooms[atrium.room].tiles.bounds()), kClosedZone);
        if (!atrium.well.empty()) own.add(galleryOver(draft, atrium), below->boxes[atrium.room]);
    }

    const BoxDoors found = findBoxDoors(buildBoxes(own.boxes, own.storey), rules);
    addBoxes(prepared, own, found.all(), draft);
    if (own.storey == 0) attempt.reached(Stage::Outline);

    std::vector<Door> doors = doorsThatJoin(storey, zones, found.certain, rules.corridors.extraLinks,
                                            onStorey(attempt.key, own.storey) / "doorways");
    std::ranges::copy_if(found.certain, std::back_inserter(doors), [](const Door& door) { return !door.to.empty(); });
    settleGalleries(own, atria, doors, draft);
    addBoxes(prepared, own, doors, draft);
    wallUpBlindWindows(draft.level, own.storey);

    const std::vector<DraftRoom>& origins = draft.storeys[own.storey].draftRooms;
    const auto doorless = std::ranges::find_if(origins, [](const DraftRoom& origin) { return origin.doors.empty(); });
    if (own.boxes.size() == 1 || doorless == origins.end()) return {};
    const RoomBox& box = own.boxes[doorless - origins.begin()];
    return failure("box_cut_off", placeOf(rules, box, box.tiles()),
                   fmt::format("Box {} touches no other, and no corridor can lead to it.", box.id),
                   "Move it until it touches one, or leave two free cells before the middle of a side.");
}

Result<void> layOutBoxes(const PreparedRules& prepared, const Attempt& attempt, Draft& draft) {
    const LevelRules& rules = *prepared.rules;
    const auto [start, end] = startAndEndOf(rules);
    draft.startRoom = start->id;
    draft.exitRoom = end->id;
    draft.oneNetwork = false;
    const Result<std::vector<Rect>> shafts = placeShafts(prepared, attempt.key / "shafts");
    if (!shafts) return tl::unexpected(shafts.error());

    std::optional<StoreyBoxes> below;
    for (int storey = 0; storey < rules.storeys.count; ++storey) {
        StoreyBoxes own{storey};
        std::ranges::copy_if(rules.boxes, std::back_inserter(own.boxes),
                             [&](const RoomBox& box) { return box.storey == storey; });
        for (size_t i = 0; const Rect tiles : *shafts)
            own.add(shaftRoom(prepared.shafts[i++], storey, rules), {.at = tiles.origin(), .size = tiles.size()});
        if (auto laidOut = layOutBoxStorey(own, below ? &*below : nullptr, prepared, attempt, draft); !laidOut)
            return laidOut;
        below = std::move(own);
    }
    return {};
}

constinit const LayoutMethod kBoxesMethod{
    .traits = {.takesSize = true, .takesBoxes = true, .hasCorridors = true, .routesCorridors = true},
    .outline = "boxes",
    .check = checkBoxes,
    .layOut = layOutBoxes,
    .connect = connectRooms};

}  // namespace oddfloor
