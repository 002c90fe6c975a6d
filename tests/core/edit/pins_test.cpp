#include "core/edit/pins.h"

#include "core/edit/entries.h"
#include "core/project/project_json.h"
#include "tests/support/fixtures.h"
#include "tests/support/rooms.h"

namespace oddfloor::test {
namespace {

class Pins : public testing::Test {
protected:
    void SetUp() override { document["factions"]["staff"]["barricade_chance"] = 0; }

    Project project() const { return readProject(document); }
    Pin generated(const std::string& id, Seed seed = 1) const {
        const Outcome outcome = attempt(document, seed);
        return *std::ranges::find(outcome.pins, id, &Pin::id);
    }
    void write(const Pin& pin) { writePin(document, "floor_13", pin); }
    Level room(const std::string& id, Seed seed = 1) const { return roomAlone(levelOf(document, seed), id); }
    std::string problems() const { return textOf(attempt(document).problems); }
    /// A nook as it is drawn, with its south door open.
    static Pin nook() { return {.id = "den", .templateName = "nook", .at = {21, 20}, .doors = {{3, 0}}}; }

    Json document = minimal();
};

TEST_F(Pins, PinningAnyRoomMovesNoOtherAndHoldsItOnEverySeed) {
    const Json unpinned = document;
    const Level before = levelOf(document);
    for (const Room& chosen : before.storeys[0].rooms) {
        if (chosen.kind == kStartKind) continue;
        document = unpinned;
        write(generated(chosen.id));
        for (const Room& other : before.storeys[0].rooms)
            EXPECT_TRUE(room(other.id) == roomAlone(before, other.id)) << chosen.id << " moved " << other.id;
        EXPECT_TRUE(levelOf(document).storeys[0].corridors == before.storeys[0].corridors &&
                    levelOf(document).storeys[0].anomalies == before.storeys[0].anomalies)
            << chosen.id;
        for (Seed seed = 2; seed <= 6; ++seed)
            EXPECT_TRUE(room(chosen.id, seed) == roomAlone(before, chosen.id)) << chosen.id;
    }
}

TEST_F(Pins, PinningMovesNoOtherRoomInALevelThatTookSeveralAttempts) {
    const Json crowded = office({"size=[30,27]", "anomalies.loops=0", "anomalies.stairs=0", "anomalies.portals=0"});
    int retried = 0;
    for (Seed seed = 1; seed <= 12; ++seed) {
        const Outcome before = attempt(crowded, seed);
        retried += before.attempts > 1 ? 1 : 0;
        for (const Pin& pin : before.pins) {
            if (isEntranceKind(pin.templateName)) continue;
            Json pinned = crowded;
            writePin(pinned, "showcase", pin);
            const Level after = levelOf(pinned, seed);
            EXPECT_TRUE(std::ranges::is_permutation(after.storeys[0].rooms, before.level.storeys[0].rooms))
                << "seed " << seed << ", " << pin.id;
        }
    }
    EXPECT_GT(retried, 0);
}

TEST_F(Pins, PinningRoomsWhereTheyStandChangesNothingAtAll) {
    Json wide = withRules(levelAlone(office(), "grid"), {"size=[63,63]", "grid.squares=[]", "grid.overrides=0.3"});
    for (const Json& sample : {levelAlone(office(), "showcase"), levelAlone(office(), "grid"), wide}) {
        const std::string name = keysAt(sample, {"levels"}).front();
        const Json unpinned = withRules(sample, {"locks.count=2", "stealth.on=true"});
        for (Seed seed = 1; seed <= 2; ++seed) {
            const Outcome before = attempt(unpinned, seed);
            Json all = unpinned;
            for (const Pin& pin : before.pins) {
                if (isEntranceKind(readProject(unpinned).findTemplate(pin.templateName)->kind)) continue;
                Json one = unpinned;
                for (Json* pinned : {&one, &all}) {
                    writePin(*pinned, name, pin);
                    EXPECT_EQ(hashOf(levelOf(*pinned, seed)), hashOf(before.level))
                        << name << ", seed " << seed << ", " << pin.id << (pinned == &all ? " too" : " alone");
                }
            }
        }
    }
}

TEST_F(Pins, HoldOnAGridTooAndNoBarricadeTouchesThem) {
    document = withRules(document, {"method=grid", "size=[40,40]", "enemies.count=[4,20]"});
    write(generated("drawer_1"));
    const Level pinned = room("drawer_1");
    document["factions"]["staff"]["barricade_chance"] = 1;
    for (Seed seed = 2; seed <= 30; ++seed) EXPECT_TRUE(room("drawer_1", seed) == pinned);
}

TEST_F(Pins, FollowTheirTemplateWithTheirEditsOnTop) {
    write(editedPin(project(), nook(), [](Drawing& drawing) {
        paintStructure(drawing, std::array{Point{2, 3}}, Structure::Pillar, builtInCatalog());
        eraseObjects(drawing, std::array{Point{1, 5}}, builtInCatalog());
        paintObjects(drawing, std::array{Point{6, 1}}, {"plant"}, builtInCatalog());
    }));
    document["templates"]["nook"]["tiles"][0] = "O#W#O";
    const Level den = room("den");
    EXPECT_EQ((den.storeys[0].rooms[0].tiles[{23, 23}]), Structure::Pillar);
    EXPECT_EQ((den.storeys[0].rooms[0].tiles[{23, 26}]), Structure::Window);
    ASSERT_EQ(den.storeys[0].objects.size(), 2);
    EXPECT_EQ(den.storeys[0].objects[1].at.tile, (Point{27, 21}));

    resizeTemplate(document, "nook", {12, 12}, {3, 2});
    renameEntry(document, Section::Templates, "nook", "study");
    EXPECT_TRUE(room("den").storeys[0].rooms[0].tiles == den.storeys[0].rooms[0].tiles);
    EXPECT_EQ(room("den").storeys[0].objects[1].at.tile, (Point{27, 21}));
}

TEST_F(Pins, TurnInPlaceWithTheirDoors) {
    Pin pin = nook();
    for (const Dir facing : {Dir::West, Dir::North, Dir::East, Dir::South}) {
        write(pin = turnedPin(project(), pin, Transform::Turn270));
        EXPECT_EQ(room("den").storeys[0].doors.at(0).facing, facing);
    }
    EXPECT_TRUE(pin == nook());
}

TEST_F(Pins, DoorsAreOpenedInAnyOuterWallClosedAndDrawnAfresh) {
    const Pin opened = pinWithDoorToggled(project(), nook(), {21, 21});
    write(opened);
    EXPECT_EQ(room("den").storeys[0].doors.at(1).facing, Dir::West);
    EXPECT_EQ(pinWithDoorToggled(project(), opened, {24, 20}).doors.size(), 1);
    EXPECT_TRUE(pinWithDoorToggled(project(), opened, {23, 22}) == opened);
    const Pin redrawn = pinWithNewDoors(project(), nook());
    EXPECT_NE(redrawn.doors, nook().doors);
    write(redrawn);
    EXPECT_EQ(room("den").storeys[0].doors.size(), 1);
}

TEST_F(Pins, ANewOrSwappedOneRaisesACountThatHasNoRoomForIt) {
    document = withRules(document, {"size=[48,48]"});
    for (const int x : {12, 40})
        write(newPin(project(), project().levels[0], *project().findTemplate("archive"), {x, 50}, {}));
    EXPECT_EQ(document["levels"]["floor_13"]["rooms"]["drawer"]["count"], 2);
    write(pinWithTemplate(project(), nook(), "archive"));
    EXPECT_EQ(document["levels"]["floor_13"]["rooms"]["drawer"]["count"], 3);
    EXPECT_LE(manhattan(room("den").storeys[0].rooms.at(0).tiles.bounds().middle(), {25, 23}), 4);
}

TEST_F(Pins, AnEditThatNoLongerFitsIsListed) {
    write(editedPin(project(), nook(), [](Drawing& drawing) {
        paintObjects(drawing, std::array{Point{6, 1}}, {"plant"}, builtInCatalog());
    }));
    document["templates"]["nook"]["tiles"][5] = "#.....O#";
    EXPECT_THAT(problems(), HasProblem("off_floor", "levels.floor_13.pins.den, cell [13, 10]"));
}

TEST_F(Pins, EveryTransformCarriesTheirDoorAndFurniture) {
    write(nook());
    const Level plain = room("den");
    for (const Transform turn : kTransforms) {
        write(turnedPin(project(), nook(), turn));
        const Level turned = room("den");
        const auto moved = [&](Rect tiles) {
            return transformed(tiles.moved(nook().at * -1), Size{1, 1}, turn).moved(project().levels[0].pins[0].at);
        };
        EXPECT_TRUE(turned.storeys[0].doors.at(0).tiles == moved(plain.storeys[0].doors.at(0).tiles)) << nameOf(turn);
        EXPECT_EQ(turned.storeys[0].doors[0].facing, transformed(plain.storeys[0].doors[0].facing, turn));
        EXPECT_EQ(turned.storeys[0].objects.at(0).at.tile,
                  moved(Rect::at(plain.storeys[0].objects.at(0).at.tile)).origin());
    }
}

TEST_F(Pins, OneThatNoLongerFitsIsAProblemAndStaysOnShow) {
    write(nook());
    const Json sound = document;
    document["templates"]["nook"]["tiles"][6] = "O######O";
    EXPECT_THAT(problems(),
                AllOf(HasProblem("pin_door_lost", "levels.floor_13.pins.den, cell [12, 10]"), HasSubstr("New Doors")));
    EXPECT_EQ(roomAlone(attempt(document).level, "den").storeys[0].rooms.size(), 1);

    document = sound;
    Pin other = nook();
    other.id = "next_door";
    other.at.x += 10;
    write(other);
    EXPECT_THAT(problems(), HasProblem("pins_too_close", "levels.floor_13.pins.next_door, cell [10, 10]"));
    other.at.x = 61;
    write(other);
    EXPECT_THAT(problems(), HasSubstr("does not lie inside the 32 x 32 matrix"));

    document = sound;
    removeEntry(document, Section::Templates, "nook");
    EXPECT_THAT(problems(), HasProblem("unknown_name", "levels.floor_13.pins.den"));
}

}  // namespace
}  // namespace oddfloor::test
