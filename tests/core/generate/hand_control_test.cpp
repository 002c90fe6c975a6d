#include "core/edit/pins.h"
#include "core/project/project_json.h"
#include "tests/support/buildings.h"

namespace oddfloor::test {
namespace {

/// With the office's templates for the two entrances.
Json withFragments(Json document) {
    const Json from = office();
    for (const auto& item : from["templates"].items()) {
        if (!isFragmentKind(item.value().value("kind", ""))) continue;
        Json& fragment = document["templates"]["way_" + item.key()] = item.value();
        fragment.erase("objects");
        fragment.erase("theme");
    }
    return document;
}

Json eightWithSouthDoor() {
    Json document = sample("hotel");

    for (Json& room : document["templates"])
        if (room.value("kind", "") == "start")
            room = {{"kind", "start"},
                    {"tiles",
                     {"############", "#..........#", "#..........#", "#..........#", "#..........#", "D..........D",
                      "D..........D", "#..........#", "#..........#", "#..........#", "#..........#", "#####DD#####"}}};
    return document;
}

TEST(Entrances, LeadIntoEveryMethodThatDrawsItsOwnPlan) {
    for (const Json& document : {sample("tower"), smallBuilding({"building.outline=u"}), sample("heist"),
                                 sample("realm"), eightWithSouthDoor()}) {
        for (const auto& [type, outermost] : {std::pair{"front", "main_entrance"}, {"back", "backstreet"}}) {
            for (Seed seed = 1; seed <= 6; ++seed) {
                const Level level = levelOf(
                    withRules(withFragments(document),
                              {std::string("entrance.type=") + type, "storeys.count=" + std::to_string(1 + seed % 2)}),
                    seed);
                const std::string& room =
                    firstOf(level, &Storey::markers, MarkerKind::Start, &Marker::kind).value()->room;
                EXPECT_EQ(firstOf(level, &Storey::rooms, room, &Room::id).value()->kind, outermost) << level.name;
            }
        }
    }
    EXPECT_THAT(refusalOf(withFragments(sample("hotel", {"entrance.type=front"}))), HasProblem("door_pattern_missing"));
}

TEST(PinnedRooms, AreBuiltRoundByTheHallwaysMethod) {
    for (const char* storeys : {"storeys.count=1", "storeys.count=2"}) {
        Json document = sample("heist", {storeys});
        const Project project = readProject(document);
        const Pin pin = newPin(project, project.levels[0], *project.findTemplate("boardroom"), {24, 20}, {});
        writePin(document, "hallways", pin);
        std::set<Point> places;
        for (Seed seed = 1; seed <= 20; ++seed) {
            const Level level = levelOf(document, seed);
            places.insert(firstOf(level, &Storey::rooms, "boardroom", &Room::templateName).value()->bounds().middle());
        }
        EXPECT_EQ(places.size(), 1);
    }
}

TEST(PinnedRooms, TakeTheNearestSquareAndKeepTheLevelThatTheyCameFrom) {
    for (Json document : {sample("hotel"), sample("realm")}) {
        const Project project = readProject(document);
        const Outcome before = generate(project, project.levels[0], 1, {.wantsPins = true});
        const Pin pin = before.pins.at(before.pins.size() / 2);
        writePin(document, project.levels[0].name, pin);
        EXPECT_EQ(hashOf(levelOf(document)), hashOf(before.level)) << pin.id;

        for (Seed seed = 2; seed <= 20; ++seed) {
            const Level level = levelOf(document, seed);
            EXPECT_EQ(firstOf(level, &Storey::rooms, pin.id, &Room::id).value()->templateName, pin.templateName);
        }
    }
}

}  // namespace

}  // namespace oddfloor::test
