#include "widgets/document/document.h"

#include <QObject>

#include "core/project/project_json.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

void setSeed(Document& document, int seed) {
    document.edit("seed", [&](Json& json) { setAt(json, levelPath("showcase") / "seed", seed); });
}

TEST(Documents, AGestureIsOneStepAndTellsMostViewsOnlyOfItsEnd) {
    Document document;
    const Json before = document.json();
    int previews = 0;
    std::vector<JsonPath> changes;
    QObject::connect(&document, &Document::previewed, [&] { ++previews; });
    QObject::connect(&document, &Document::changed, [&](const JsonPath& path) { changes.push_back(path); });

    const JsonPath level = levelPath("showcase");
    document.preview(level, [&](Json& json) { setAt(json, level / "anchor", 3); });
    document.preview(level, [&](Json& json) { setAt(json, level / "seed", 5); });
    EXPECT_EQ(document.project().levels[0].anchor, readProject(before).levels[0].anchor);
    EXPECT_EQ((*document.jsonSnapshot())["levels"]["showcase"]["seed"], 5);
    document.commitPreview("drag");

    EXPECT_EQ(previews, 2);
    EXPECT_THAT(changes, ElementsAre(level));
    EXPECT_EQ(document.project().levels[0].seed, 5);
    document.history().undo();
    EXPECT_EQ(document.json(), before);
}

TEST(Documents, AnUndoInMidGestureDropsTheGesture) {
    Document document;
    const Json before = document.json();
    setSeed(document, 7);
    document.preview(templatePath("lobby"), [](Json& json) { setAt(json, templatePath("lobby") / "weight", 9); });
    document.history().undo();

    EXPECT_FALSE(document.isPreviewing());
    EXPECT_EQ(document.json(), before);
    EXPECT_EQ(document.project().findTemplate("lobby")->weight, readProject(before).findTemplate("lobby")->weight);
    setSeed(document, 8);
    EXPECT_EQ(document.json()["templates"], before["templates"]);
}

TEST(Documents, AFullHistoryForgetsItsOldestStepsAndNeverPassesForSaved) {
    Document document;
    // Each step holds two numbers of a byte each.
    document.limitHistory(6);
    for (int seed = 2; seed <= 9; ++seed) setSeed(document, seed);
    while (document.history().canUndo()) document.history().undo();

    EXPECT_EQ(document.project().levels[0].seed, 6);
    EXPECT_TRUE(document.isModified());
    while (document.history().canRedo()) document.history().redo();
    EXPECT_EQ(document.project().levels[0].seed, 9);
}

}  // namespace
}  // namespace oddfloor::test
