#include "core/edit/painting.h"
#include "core/project/project_json.h"
#include "core/rooms/room_form.h"
#include "tests/support/fixtures.h"
#include "tests/support/flow_graphs.h"

namespace oddfloor::test {
namespace {

/// The first tile of each of the room's doors, in the tiles of its template.
std::map<Point, Door> doorsInTemplate(const Outcome& outcome, const Project& project, const std::string& id) {
    const Room& room = *firstOf(outcome.level, &Storey::rooms, id, &Room::id).value();
    const Pin& pin = *std::ranges::find(outcome.pins, id, &Pin::id);
    const RoomForm form = formOf(*project.findTemplate(room.templateName), project.catalog, {});
    std::map<Point, Door> doors;
    for (const auto& door : everyOf(outcome.level, &Storey::doors))
        if (door->room == id || door->to == id)
            doors[Placement{&form, pin.turn, pin.at}.toDrawing(door->asOf(id)).tiles.origin()] = door->asOf(id);
    return doors;
}

Outcome withPinsOf(const Project& project, Seed seed) {
    Outcome outcome = generate(project, project.levels[0], seed, {.wantsPins = true});
    EXPECT_TRUE(outcome.ok()) << textOf(outcome.problems);
    return outcome;
}

/// The node `b` has a template of its own with these marks.
Json flowWithMarks(const Links& links, std::string_view marks) {
    Json document = flowOf(links);
    Json& own = document["templates"]["marked"] = document["templates"]["room"];
    own["kind"] = "marked";
    own["slots"] = Json::parse(marks);
    document["levels"]["level"]["graph"]["nodes"]["b"]["kind"] = "marked";
    return document;
}

/// The room whose door the corridor from this one leads to.
std::string roomBeyond(const Level& level, const Door& door) {
    if (!door.to.empty()) return door.to;
    const Storey& storey = level.storeys[0];
    const auto tagOf = [&](const Door& one) {
        return one.to.empty() ? std::ranges::find(storey.corridors, one.outsideCell(), &Corridor::cell)->tag : -1;
    };
    return std::ranges::find_if(
               storey.doors, [&](const Door& other) { return other.room != door.room && tagOf(other) == tagOf(door); })
        ->room;
}

TEST(Slots, InAFlowTheWayInFacesTheStartAndARequiredSlotOpens) {
    const Json marked = flowWithMarks({{"a", "b"}, {"b", "c"}, {"b", "d"}},
                                      R"([{"at": [2, 0], "way_in": true}, {"at": [5, 7], "required": true}])");
    for (const char* spacing : {"flow.spacing=2", "flow.spacing=0"}) {
        const Project project = readProject(withRules(marked, {spacing}));
        for (Seed seed = 1; seed <= 20; ++seed) {
            const Outcome outcome = withPinsOf(project, seed);
            const std::map<Point, Door> doors = doorsInTemplate(outcome, project, "b");
            EXPECT_EQ(outcome.attempts, 1);
            EXPECT_EQ(roomBeyond(outcome.level, doors.at({1, 0})), "a");
            EXPECT_TRUE(doors.contains({5, 7}));
        }
    }
    EXPECT_THAT(refusalOf(flowWithMarks({{"a", "b"}},
                                        R"([{"at": [1, 0], "required": true}, {"at": [5, 0], "required": true}])")),
                HasProblem("slot_unused"));
}

TEST(Slots, ATypedOneMeetsOnlyItsLike) {
    Json document = flowWithMarks({{"a", "b"}, {"b", "c"}, {"b", "d"}}, R"([{"at": [1, 7], "type": "steel"}])");
    document["templates"]["safe"] = {{"kind", "safe"},
                                     {"tiles", {"######", "#....#", "#....#", "##DD##"}},
                                     {"slots", Json::parse(R"([{"at": [2, 0], "type": "steel"}])")}};
    Json& nodes = document["levels"]["level"]["graph"]["nodes"];
    nodes["c"]["kind"] = "safe";
    const Project project = readProject(document);
    for (Seed seed = 1; seed <= 20; ++seed) {
        const Outcome outcome = withPinsOf(project, seed);
        EXPECT_EQ(roomBeyond(outcome.level, doorsInTemplate(outcome, project, "b").at({1, 7})), "c");
    }
    nodes["b"]["kind"] = "room";
    EXPECT_THAT(textOf(attempt(document).problems), HasProblem("slots_differ"));
}

/// With marks on two slots of each painted template of the kind that has most rooms, and the name of that kind.
std::pair<Json, std::string> withMarksOnCommonRooms(Json document, const char* flag) {
    const Project project = readProject(document);
    std::map<std::string, int> counts;
    for (const Pin& pin : withPinsOf(project, 1).pins) ++counts[project.findTemplate(pin.templateName)->kind];
    const std::string kind =
        std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    for (const RoomTemplate& room : project.templates) {
        const std::vector<Point> slots =
            room.drawing.tiles.pointsWhere([](Structure tile) { return tile == Structure::Door; });
        // An elbow fits its socket only one way round.
        if (room.kind == kind && !slots.empty() &&
            (!project.levels[0].traits.takesDoorCounts ||
             room.drawing.tiles.pointsWhere([](Structure tile) { return tile == Structure::Outside; }).empty()))
            document["templates"][room.name]["slots"] = {{{"at", toJson(slots.front())}, {flag, true}}};
    }
    return {document, kind};
}

TEST(Slots, TheOtherMethodsOpenTheWayInAndBarTheOtherDoors) {
    for (const Json& plain : {office(), levelAlone(office(), "grid"), sample("realm"), sample("tower"),
                              levelAlone(sample("heist"), "sockets")}) {
        const auto [document, kind] = withMarksOnCommonRooms(plain, "way_in");
        const Project project = readProject(document);
        SCOPED_TRACE(project.levels[0].name);
        const Outcome outcome = withPinsOf(project, 2);
        int checked = 0;
        for (const Pin& pin : outcome.pins) {
            const RoomTemplate& room = *project.findTemplate(pin.templateName);
            if (room.drawing.marks.empty()) continue;
            int waysIn = 0;
            for (const auto& door : everyOf(outcome.level, &Storey::doors))
                if (door->room == pin.id || door->to == pin.id)
                    waysIn += door->asOf(pin.id).latch.opensFor(false) ? 1 : 0;
            EXPECT_EQ(waysIn, 1) << pin.id;
            const Drawing& drawing = formOf(room, project.catalog, pin.bays).drawing;
            EXPECT_TRUE(std::ranges::any_of(pin.doors, [&](Point tile) { return drawing.markAt(tile).wayIn; }))
                << pin.id;
            ++checked;
        }
        EXPECT_GT(checked, 0);
    }
}

TEST(Slots, ATypedOneStaysShutOnASharedCorridor) {
    Json document = office();
    const Drawing drawing = readProject(document).findTemplate("office_facing")->drawing;
    const Point slot = drawing.tiles.pointsWhere([](Structure tile) { return tile == Structure::Door; }).front();
    document["templates"]["office_facing"]["slots"] = {{{"at", toJson(slot)}, {"type", "steel"}}};
    const Project project = readProject(document);
    std::set<Point> opened;
    for (Seed seed = 1; seed <= 12; ++seed)
        for (const Pin& pin : withPinsOf(project, seed).pins)
            if (pin.templateName == "office_facing") opened.insert(pin.doors.begin(), pin.doors.end());
    EXPECT_THAT(opened, AllOf(Not(IsEmpty()), Not(Contains(slot))));
}

TEST(Slots, MarksFollowEditsAndAreChecked) {
    Json document = flowWithMarks({{"a", "b"}}, "[]");
    const auto marks = [&] { return readProject(document).findTemplate("marked")->drawing.marks; };
    const auto click = [&](Point tile, const SlotMark& part) {
        editTemplate(document, "marked", [&](Drawing& drawing) { toggleSlotMark(drawing, tile, part); });
    };
    click({2, 0}, {.wayIn = true});
    click({6, 0}, {.wayIn = true});
    click({5, 0}, {.type = "red"});
    resizeTemplate(document, "marked", {10, 10}, {1, 2});
    EXPECT_THAT(marks(), ElementsAre(SlotMark{{6, 2}, false, true, "red"}));
    editTemplate(document, "marked", [](Drawing& drawing) { drawing.tiles.fill({6, 2, 1, 1}, Structure::Wall); });
    EXPECT_EQ(marks().at(0).at, (Point{7, 2}));
    editTemplate(document, "marked", [](Drawing& drawing) { drawing.tiles.fill({7, 2, 1, 1}, Structure::Wall); });
    EXPECT_THAT(marks(), IsEmpty());
    EXPECT_THAT(refusalOf(flowWithMarks({{"a", "b"}}, R"([{"at": [3, 3], "required": true}])")),
                HasProblem("bad_slot_mark"));
}

TEST(Slots, RoomsMeetDoorToDoor) {
    int64_t touching = 0;
    for (Seed seed = 1; seed <= 20; ++seed) {
        const Links links = randomPlanarLinks(12, static_cast<int>(seed % 3), seed);
        const Level level = levelOf(withRules(flowOf(links), {"flow.spacing=0"}), seed);
        EXPECT_EQ(linksOnTiles(level), links);
        touching += std::ranges::count_if(level.storeys[0].doors, [](const Door& door) { return !door.to.empty(); });
    }
    EXPECT_GT(touching, 20 * 8);
    EXPECT_THAT(levelOf(withRules(flowOf({{"a", "b"}, {"b", "c"}}), {"flow.spacing=0"})).storeys[0].corridors,
                IsEmpty());
}

TEST(TemplateLimits, HoldInEveryMethodThatDrawsTemplates) {
    for (Json document :
         {office(), levelAlone(office(), "grid"), levelAlone(office(), "mission"), sample("realm"), sample("hotel"),
          sample("tower"), withRules(levelAlone(sample("heist"), "sockets"), {"sockets.repeats=true"})}) {
        std::map<std::string, int> counts;
        for (const Pin& pin : withPinsOf(readProject(document), 1).pins) ++counts[pin.templateName];
        const auto [name, unlimited] =
            *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
        ASSERT_GT(unlimited, 1);
        document["templates"]["twin"] = document["templates"][name];
        document["templates"][name]["most"] = 1;
        document["templates"][name]["weight"] = 100;
        for (Seed seed = 1; seed <= 3; ++seed)
            EXPECT_LE(countOf(levelOf(document, seed), &Storey::rooms, name, &Room::templateName), 1) << name;
    }
}

TEST(TemplateLimits, ThatNoSeedCanKeepAreRefused) {
    Json flow = flowOf({{"a", "b"}, {"b", "c"}});
    flow["templates"]["room"]["most"] = 2;
    EXPECT_THAT(refusalOf(flow), HasProblem("template_limit"));
    Json matrix = office({"rooms.manager.count=2"});
    matrix["templates"]["manager"]["most"] = 1;
    EXPECT_THAT(refusalOf(matrix), HasProblem("template_limit"));
}

}  // namespace
}  // namespace oddfloor::test
