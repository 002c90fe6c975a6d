#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QStatusBar>

#include "core/base/files.h"
#include "core/project/level_rules_json.h"
#include "tests/gui/editor_fixture.h"
#include "widgets/common/qt_glue.h"
#include "widgets/forms/field_input.h"

namespace oddfloor::test {
namespace {

using Forms = Editor;

TEST_F(Forms, EveryRuleHasAnInputWithItsHelp) {
    for (const Field& field : levelFields()) {
        if (!hasInput(field)) continue;
        const auto hasTheHelp = [&](const QWidget* input) { return input->statusTip() == qs(field.help); };
        EXPECT_TRUE(std::ranges::any_of(window.findChildren<QWidget*>(qs(field.key)), hasTheHelp)) << field.key;
    }
}

TEST_F(Forms, SeedsStepAndAreTyped) {
    const std::string first = hashOf(level());
    press(".");
    EXPECT_EQ(level().seed, 2);
    EXPECT_NE(hashOf(level()), first);
    press(",");
    EXPECT_EQ(hashOf(level()), first);
    fillIn(widget("seed"), "4294967295");
    EXPECT_EQ(level().seed, UINT32_MAX);
    press("Ctrl+R");
    EXPECT_LT(level().seed, UINT32_MAX);
}

TEST_F(Forms, ImpossibleRulesAreExplainedAndUndoneFromInsideTheField) {
    fillIn(widget("count", &widget("rooms.drawer")), "40");
    EXPECT_THAT(widget<QLabel>("banner").text().toStdString(), HasSubstr("lower rooms.drawer.count"));
    EXPECT_TRUE(window.preview().isStale());
    answerWithButton("OK");
    press("Ctrl+E");
    EXPECT_THAT(lastMessage, HasSubstr("Raise size"));
    widget("count", &widget("rooms.drawer")).setFocus();
    press("Ctrl+Z");
    EXPECT_EQ(at("levels.showcase.rooms.drawer.count"), "2");
    EXPECT_EQ(problems(), "");
}

TEST_F(Forms, TemplatesAreDuplicatedRenamedAndDeletedWithTheirRules) {
    const Json before = window.document().json();
    openEntry("manager");
    press("Ctrl+D");
    click("use_in_level");
    press("F2");
    type("boss");
    EXPECT_EQ(at("levels.showcase.rooms.manager.require"), R"(["boss"])");
    press("F2");
    answerWithButton("OK");
    type("lobby");
    EXPECT_THAT(lastMessage, HasSubstr("taken"));
    fillIn(widget("kind"), "director");
    fillIn(widget("height"), "4.5");
    EXPECT_EQ(std::ranges::find(level().storeys[0].rooms, "director", &Room::kind)->height, 450);
    openEntry("boss");
    press("Del");
    EXPECT_EQ(window.document().json(), before);
}

TEST_F(Forms, ARecipeIsTunedConvertedAndResized) {
    openEntry("archive");
    fillIn(widget("m"), "3");
    click("convert");
    EXPECT_EQ(window.workspace().roomTemplate()->drawing.tiles.size().width, 24);
    answer([](QDialog& dialog) {
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), "30");
        QTest::keyClick(dialog.findChild<QLineEdit*>()->parentWidget(), Qt::Key_Return);
    });
    click("resize");
    EXPECT_EQ(window.workspace().roomTemplate()->drawing.tiles.size().width, 30);
    EXPECT_FALSE(window.preview().failure());
    EXPECT_THAT(problems(), HasSubstr("levels.grid.grid.square: Template archive needs a square of 12 cells"));
}

TEST_F(Forms, AProjectOfWrongValuesOpensAndKeepsThem) {
    const std::string text = R"({"format": "oddfloor-project", "version": 1, "note": "mine",
        "templates": {"a": 7, "b": {"tiles": ["#x#"], "objects": [3, {"kind": "piano"}]}, "c": {"recipe": "drawer_room", "m": "x"}},
        "levels": {"one": {"size": "big", "rooms": {"b": []}, "corridors": 1}, "two": null}})";
    ASSERT_TRUE(writeFile(folder / "odd.oddfloor", text));
    answerWithFile(folder / "odd.oddfloor");
    press("Ctrl+O");
    for (const char* name : {"a", "b", "c", "two", "one"}) {
        openEntry(name);
        for (const char* tool : {"B", "E", "S"}) {
            press(tool);
            drag({{0, 0}, {1, 0}});
        }
    }
    fillIn(widget("size"), "20");
    press("Ctrl+S");
    const Json saved = Json::parse(textOf(folder / "odd.oddfloor"));
    EXPECT_EQ(saved["levels"]["one"]["size"], Json::parse("[20, 32]"));
    EXPECT_EQ(saved["note"], "mine");
    EXPECT_EQ(saved["templates"]["c"]["m"], "x");
}

TEST_F(Forms, AStrayKeyNeverReplacesANumber) {
    fillIn(widget("size"), "40");
    press(".");
    EXPECT_EQ(level().seed, 2);
    fillIn(widget("wall_height"), ".");
    fillIn(widget("size"), "2", 1);
    EXPECT_EQ(window.workspace().level()->size, (Size{40, 4}));
    EXPECT_EQ(window.workspace().level()->wallHeight, 300);
}

TEST_F(Forms, UndoGoesToWhatItChanges) {
    openEntry("manager");
    fillIn(widget("weight"), "7");
    openEntry("small_floor");
    press("Ctrl+Z");
    EXPECT_EQ(window.workspace().section(), Section::Templates);
    EXPECT_EQ(window.statusBar()->currentMessage().toStdString(), "Undid: set weight");
}

}  // namespace
}  // namespace oddfloor::test
