#include "core/edit/change.h"
#include "core/edit/entries.h"
#include "core/edit/painting.h"
#include "core/project/project_json.h"
#include "core/sweep/project_check.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

class Edits : public testing::Test {
protected:
    std::string at(std::string_view dottedPath) const { return textAt(document, dottedPath); }
    std::string problems() const { return textOf(checkProject(readProject(document))); }

    void paintTiles(Points tiles, Structure structure) {
        editTemplate(document, "nook",
                     [&](Drawing& drawing) { paintStructure(drawing, tiles, structure, builtInCatalog()); });
    }
    void placeObjects(Points tiles, const TemplateObject& object) {
        editTemplate(document, "nook",
                     [&](Drawing& drawing) { paintObjects(drawing, tiles, object, builtInCatalog()); });
    }

    Json document = minimal();
};

TEST_F(Edits, NewEntriesAreSoundAndChangeNoLevel) {
    EXPECT_EQ(addTemplate(document), "room");
    EXPECT_EQ(addTemplate(document), "room_2");
    addTemplate(document, Recipe::DrawerRoom);
    addLevel(document);
    EXPECT_EQ(problems(), "");
    EXPECT_EQ(hashOf(levelOf(document)), hashOf(levelOf(minimal())));
}

TEST_F(Edits, UsingATemplateRequiresItAndMakesRoomForIt) {
    const std::string name = addTemplate(document);
    useInLevel(document, "floor_13", name);
    useInLevel(document, "floor_13", duplicateEntry(document, Section::Templates, name));
    useInLevel(document, "floor_13", "nook");
    EXPECT_EQ(at("levels.floor_13.rooms.room"), R"({"count":2,"require":["room","room_copy"]})");
    EXPECT_EQ(at("levels.floor_13.rooms.office.count"), "[4,6]");
    useInLevel(document, "floor_13", "lobby");
    useInLevel(document, "floor_13", duplicateEntry(document, Section::Templates, "lobby"));
    EXPECT_EQ(at("levels.floor_13.rooms.start.require"), R"(["lobby_copy"])");
    EXPECT_EQ(problems(), "");
}

TEST_F(Edits, RulesFollowARenameAChangeOfKindAndADeletion) {
    useInLevel(document, "floor_13", "nook");
    EXPECT_FALSE(checkNewName(document, Section::Templates, "lift"));
    renameEntry(document, Section::Templates, "nook", "den");
    EXPECT_THAT(keysAt(document, {"templates"}), ElementsAre("lobby", "archive", "den", "lift"));
    setTemplateKind(document, "den", "study");
    EXPECT_EQ(at("levels.floor_13.rooms.study"), R"({"count":[4,6],"doors":[1,2],"require":["den"]})");
    setTemplateKind(document, "den", "drawer");
    EXPECT_EQ(at("levels.floor_13.rooms"), R"({"drawer":{"count":2,"doors":[1,3],"require":["den"]}})");
    removeEntry(document, Section::Templates, "den");
    EXPECT_EQ(at("levels.floor_13.rooms"), R"({"drawer":{"count":2,"doors":[1,3]}})");
    EXPECT_EQ(problems(), "");
}

TEST_F(Edits, PaintingChangesOnlyItsRowAndTakesObjectsThatLoseTheirFloor) {
    paintTiles(std::array{Point{1, 1}, Point{50, 50}}, Structure::Floor);
    EXPECT_EQ(document, minimal());
    paintTiles(std::array{Point{1, 5}}, Structure::Pillar);
    Json expected = minimal();
    expected["templates"]["nook"]["tiles"][1] = "#O..#";
    expected["templates"]["nook"]["objects"].erase(0);
    EXPECT_EQ(document, expected);
}

TEST_F(Edits, ObjectsGoOnlyOnFloorAndReplaceTheirOwnLayer) {
    placeObjects(std::array{Point{0, 5}, Point{1, 5}}, {"drawer"});
    EXPECT_EQ(document, minimal());
    placeObjects(std::array{Point{1, 5}, Point{2, 5}, Point{3, 5}}, {.kind = "sofa", .facing = Dir::South});
    placeObjects(std::array{Point{3, 5}}, {kEnemyPoint});
    editTemplate(document, "nook", [](Drawing& drawing) {
        erase(drawing, std::array{Point{4, 2}, Point{5, 2}}, builtInCatalog());
    });
    EXPECT_EQ(
        at("templates.nook.objects"),
        R"([{"kind":"desk","at":[3,5],"facing":"S"},{"kind":"sofa","at":[1,5],"facing":"S"},{"kind":"enemy","at":[3,5]}])");
}

TEST_F(Edits, ResizingCarriesObjectsAlongAndMovesNoRoom) {
    resizeTemplate(document, "nook", {12, 9}, {3, 1});
    EXPECT_EQ(at("templates.nook.objects.0.at"), "[4,6]");
    EXPECT_TRUE(levelOf(document).storeys[0].rooms == levelOf(minimal()).storeys[0].rooms);
    resizeTemplate(document, "nook", {8, 7}, {-3, -1});
    EXPECT_EQ(document, minimal());
    resizeTemplate(document, "nook", {8, 4}, {});
    EXPECT_EQ(at("templates.nook.objects"), R"([{"kind":"enemy","at":[4,2]}])");
}

TEST_F(Edits, ARecipeBecomesTheExampleThatWasShown) {
    document["templates"]["archive"]["m"] = 2;
    const Drawing example = exampleOf(*readProject(document).findTemplate("archive"), builtInCatalog(), 3);
    convertToPainted(document, "archive", example);
    EXPECT_TRUE(readProject(document).findTemplate("archive")->drawing == example);
    EXPECT_EQ(problems(), "");
}

TEST_F(Edits, TheAnomalyMapHoldsOnlyWhatIsPainted) {
    paintAnomalyMap(document, "floor_13", 0, std::array{Point{2, 1}, Point{-1, 0}, Point{32, 0}}, Paint::Time);
    EXPECT_EQ(at("levels.floor_13.anomalies.map"), R"(["  T",""])");
    paintAnomalyMap(document, "floor_13", 0, std::array{Point{2, 1}}, Paint::None);
    EXPECT_EQ(document, minimal());
}

TEST_F(Edits, AChangeIsSmallAndRestoresTheOrderOfKeys) {
    EXPECT_FALSE(changeBetween(document, minimal()));
    document["templates"]["nook"].erase("kind");
    const Change change = changeBetween(minimal(), document).value();
    EXPECT_THAT(change.path, ElementsAre("templates", "nook"));
    setAt(document, change.path, change.before);
    EXPECT_EQ(document.dump(), minimal().dump());
}

}  // namespace
}  // namespace oddfloor::test
