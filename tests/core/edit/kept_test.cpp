#include "core/edit/entries.h"
#include "core/edit/kept/hand_edits.h"
#include "core/edit/kept/keep.h"
#include "core/edit/pins.h"
#include "core/export/glb/glb.h"
#include "core/level/level_json.h"
#include "core/project/project_json.h"
#include "core/validate/level_checks.h"
#include "tests/support/fixtures.h"
#include "tests/support/rooms.h"

namespace oddfloor::test {
namespace {

/// Has a nook, "den", as it is drawn from [21, 20], with its south door at [24, 20] and [25, 20].
class Kept : public testing::Test {
protected:
    void SetUp() override {
        document = minimal({"enemies.count=0", R"(rooms={"office": {"count": 1}})", "corridors.halls=0"});
        writePin(document, "floor_13", {.id = "den", .templateName = "nook", .at = {21, 20}, .doors = {{3, 0}}});
        document = withKeptLevel(document);
    }

    void edit(const std::function<void(KeptLevel&)>& change) { editKept(document, "floor_13", change); }
    Level level() const { return attempt(document).level; }
    std::string faults() const { return textOf(attempt(document).problems); }
    Strings outdated() const {
        const Project project = readProject(document);
        return outdatedRooms(project, *project.levels[0].kept);
    }
    std::string update() {
        Problems conflicts;
        edit([&](KeptLevel& kept) { conflicts = updateRoom(readProject(document), kept, "den"); });
        return textOf(conflicts);
    }
    void move(Point from, Point to) {
        edit([&](KeptLevel& kept) { movePart(kept, *partAt(kept.level, 0, from), from, to); });
    }

    Json document;
};

TEST_F(Kept, ExportsTheSameWhateverBecomesOfTemplatesRulesAndTheSeed) {
    const std::string glb = toGlb(level());
    document = withRules(document, {"size=[9,9]", "seed=5", "rooms.ghost.count=4", "method=grid"});
    document["templates"]["lift"]["tiles"][0] = "O   O";
    document["templates"]["lobby"]["colour"] = "unknown";
    document["themes"]["office"]["looks"]["wall"]["plain"] = "#000000";
    removeEntry(document, Section::Templates, "nook");
    EXPECT_TRUE(toGlb(levelOf(parseJson(formatJson(document)).value(), 77)) == glb);
}

TEST_F(Kept, TidyingAGeneratedLevelChangesNothing) {
    for (const std::string& name : keysAt(office(), {"levels"})) {
        for (Seed seed = 1; seed <= 5; ++seed) {
            const Json one = levelAlone(office(), name);
            const KeptLevel kept = keep(readProject(one), attempt(one, seed));
            KeptLevel tidied = keptLevelFromJson(toJson(kept)).value();
            tidy(tidied);
            EXPECT_TRUE(tidied == kept) << name << seed;
            EXPECT_THAT(outdatedRooms(readProject(one), kept), IsEmpty());
        }
    }
}

TEST_F(Kept, ADoorIsAddedJoinedMovedAndTakenAwayAgain) {
    const Level before = level();
    edit([](KeptLevel& kept) { toggleDoor(kept.level, 0, {28, 22}); });
    const Door added = level().storeys[0].doors.back();
    EXPECT_EQ(added.tiles, (Rect{28, 22, 1, 2}));
    EXPECT_TRUE(added.porch);
    std::vector<Point> way{added.outsideCell()};
    for (const char letter : std::string_view("SSWWW")) way.push_back(way.back() + *valueNamed<Dir>({&letter, 1}));
    edit([&](KeptLevel& kept) { paintCorridors(kept.level, 0, way); });
    EXPECT_EQ(faults(), "");

    move({28, 22}, {21, 23});
    EXPECT_EQ(level().storeys[0].doors.back().facing, Dir::West);
    EXPECT_EQ(level().storeys[0].doors.size(), before.storeys[0].doors.size() + 1);
    edit([](KeptLevel& kept) { toggleDoor(kept.level, 0, {21, 23}); });
    EXPECT_TRUE(roomAlone(level(), "den") == roomAlone(before, "den"));
}

TEST_F(Kept, AnErasedCorridorIsClosedOffAndReported) {
    edit([](KeptLevel& kept) { eraseCorridors(kept.level, 0, std::array{Point{12, 9}}); });
    EXPECT_THAT(faults(), AllOf(HasSubstr("A door of room den leads nowhere"), Not(HasSubstr("side of the corridor"))));
}

TEST_F(Kept, ThingsMoveOnlyOntoFreeFloorAndARoomTakesItsOwnAlong) {
    edit([](KeptLevel& kept) { addMarker(kept.level, 0, {.kind = MarkerKind::Collectible, .at = {{27, 21}}}); });
    move({27, 21}, {22, 25});
    move({22, 25}, {21, 25});
    move({24, 25}, {22, 21});
    EXPECT_EQ(faults(), "");
    EXPECT_EQ(level().storeys[0].markers.back().at.tile, (Point{27, 21}));
    move({23, 23}, {23, 27});
    const Level den = roomAlone(level(), "den");
    EXPECT_EQ(den.storeys[0].objects.at(0).at.tile, (Point{22, 29}));
    EXPECT_EQ(den.storeys[0].objects.at(1).at.tile, (Point{22, 25}));
    EXPECT_THAT(outdated(), IsEmpty());
}

TEST_F(Kept, ARoomTurnsWithAllThatIsInIt) {
    const Level before = level();
    const auto turn = [&](Transform transform) { edit([&](KeptLevel& kept) { turnRoom(kept, "den", transform); }); };
    turn(Transform::Turn90);
    EXPECT_EQ(roomAlone(level(), "den").storeys[0].doors.at(0).facing, Dir::East);
    edit([](KeptLevel& kept) {
        paintCorridors(kept.level, 0, std::array{roomAlone(kept.level, "den").storeys[0].doors.at(0).outsideCell()});
    });
    EXPECT_THAT(faults(), Not(testing::AnyOf(HasSubstr("stand on floor"), HasSubstr("gap"), HasSubstr("walled up"))));
    EXPECT_THAT(outdated(), IsEmpty());
    for (const Transform transform : {Transform::Mirror0, Transform::Turn90, Transform::Mirror0}) turn(transform);
    EXPECT_TRUE(roomAlone(level(), "den") == roomAlone(before, "den"));
}

TEST_F(Kept, ChangedThemesWaitForAnUpdate) {
    document["themes"]["office"]["looks"]["wall"]["plain"] = "#010203";
    const Project project = readProject(document);
    EXPECT_THAT(textOf(checkOutdated(project, project.levels[0])), HasProblem("looks_outdated", "levels.floor_13"));
    edit([&](KeptLevel& kept) { updateLooks(project, kept.level); });
    EXPECT_EQ(toText(level().catalog.themes.at("office").colourOf(Material::Wall, Anomaly::Plain)), "#010203");
}

TEST_F(Kept, RoomsAreAddedAndRemoved) {
    const Project project = readProject(document);
    edit([&](KeptLevel& kept) {
        addRoom(kept, project, newPin(project, project.levels[0], *project.findTemplate("nook"), {-20, 20}, {}));
    });
    EXPECT_THAT(faults(), HasProblem("unreachable", "levels.floor_13, cell [-10, 9]"));
    edit([](KeptLevel& kept) {
        eraseCorridors(kept.level, 0, std::array{kept.level.storeys[0].doors.back().outsideCell()});
        removePart(kept.level, {Part::Kind::Room, 0, kept.level.storeys[0].rooms.size() - 1});
    });
    EXPECT_EQ(faults(), "");
}

TEST_F(Kept, UpdateBringsATemplatesChangeInAndKeepsHandEdits) {
    edit([](KeptLevel& kept) {
        editRoom(kept.level, "den", builtInCatalog(), [](Drawing& drawing) {
            paintObjects(drawing, std::array{Point{27, 21}}, {"plant"}, builtInCatalog());
        });
    });
    Json& nook = document["templates"]["nook"];
    nook["tiles"][0] = "O#W#O";
    nook["objects"][0] = {{"kind", "shelf"}, {"at", {1, 1}}};
    nook["theme"] = "lobby";
    EXPECT_THAT(outdated(), ElementsAre("den"));
    EXPECT_EQ(update(), "");
    const Level den = roomAlone(level(), "den");
    EXPECT_EQ((den.storeys[0].rooms[0].tiles[{23, 26}]), Structure::Window);
    EXPECT_EQ(den.storeys[0].rooms[0].theme, "lobby");
    Strings kinds;
    for (const Object& object : den.storeys[0].objects) kinds.push_back(object.kind);
    EXPECT_THAT(kinds, ElementsAre("desk", "plant", "shelf"));
    EXPECT_THAT(outdated(), IsEmpty());
    EXPECT_EQ(faults(), "");
}

TEST_F(Kept, UpdateListsConflictsAndLetsTheHandEditWin) {
    move({24, 25}, {27, 21});
    Json& nook = document["templates"]["nook"];
    nook["tiles"][5] = "#.....O#";
    nook["tiles"][6] = "O##WW##O";
    nook["objects"][1]["at"] = {3, 4};
    EXPECT_THAT(update(), AllOf(HasSubstr("[27, 21], the template now has pillar, where a desk stands"),
                                HasSubstr("[24, 20], the template now has window, where there is a door"),
                                HasSubstr("changed a desk that had been moved")));
    EXPECT_EQ(partAt(level(), 0, {27, 21})->kind, Part::Kind::Object);
    EXPECT_EQ(faults(), "");
}

TEST_F(Kept, ALargerCanvasOrANewNameOutdatesNothing) {
    resizeTemplate(document, "nook", {12, 12}, {1, 3});
    renameEntry(document, Section::Templates, "nook", "study");
    EXPECT_THAT(outdated(), IsEmpty());
    document["templates"]["study"]["height"] = 4;
    EXPECT_THAT(outdated(), ElementsAre("den"));
}

TEST_F(Kept, ADamagedStoreIsAProblemAndNeverAGeneratedLevelInItsPlace) {
    for (const auto& [path, value] : {std::pair{"corridors.0.cell", "[900000, 0]"},
                                      {"objects.0.kind", R"("piano")"},
                                      {"rooms.0.height", "1e9"},
                                      {"rooms", "3"}}) {
        Json damaged = document;
        setAt(damaged, below(levelPath("floor_13") / "kept" / "level", path), Json::parse(value));
        EXPECT_THAT(textOf(attempt(damaged).problems), HasProblem("damaged_level")) << path;
    }
}

}  // namespace
}  // namespace oddfloor::test
