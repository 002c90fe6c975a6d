
#include "core/edit/stamps.h"

#include "core/base/text_rows.h"
#include "core/edit/clipboard.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

const Catalog& kCatalog = builtInCatalog();

Drawing room() {
    return templateOf({"####  ", "#..D  ", "#..#  ", "      "},
                      R"([{"kind": "sofa", "at": [1, 2]}, {"kind": "enemy", "at": [2, 1], "facing": "E"}])")
        .drawing;
}

Strings rowsOf(const Drawing& drawing) {
    return rowsFromGrid(drawing.tiles, kStructureGlyphs);
}

TEST(Stamps, TurnWithTheirObjectsAndComeBackFromAnyTransform) {
    const Drawing stamp = stampOf(room(), {0, 1, 4, 3}, kCatalog);
    const Drawing turned = transformed(stamp, Transform::Turn270, kCatalog);
    EXPECT_THAT(rowsOf(turned), ElementsAre("###", "..#", "..#", "#D#"));
    EXPECT_THAT(turned.objects,
                ElementsAre(TemplateObject{"sofa", {1, 1}, Dir::West}, TemplateObject{"enemy", {0, 1}, Dir::South}));
    for (const Transform transform : kTransforms)
        EXPECT_TRUE(transformed(transformed(stamp, transform, kCatalog), inverse(transform), kCatalog) == stamp);
    EXPECT_TRUE(parseStamp(copyStamp(stamp, minimal())) == stamp);
    EXPECT_FALSE(parseStamp("some other text"));
}

TEST(Stamps, BringTheirKindsOfObjectToAnotherProject) {
    const Drawing stamp =
        templateOf({".."}, R"([{"kind": "crate", "at": [0, 0]}, {"kind": "desk", "at": [1, 0]}])").drawing;
    const std::string text = copyStamp(stamp, office());
    Json document = minimal();
    addKindsOfStamp(document, text);
    EXPECT_EQ(document["objects"], (Json{{"crate", office()["objects"]["crate"]}}));
    EXPECT_TRUE(parseStamp(text) == stamp);
}

TEST(Stamps, LeaveWhatIsUnderTheirOutsideAndKeepToTheCanvas) {
    Drawing drawing = room();
    putStamp(drawing, templateOf({"O  O", " W ."}, R"([{"kind": "desk", "at": [3, 0]}])").drawing, {3, 2}, kCatalog);
    EXPECT_THAT(rowsOf(drawing), ElementsAre("###O  ", "#..DW", "#..#", ""));
    EXPECT_TRUE(drawing.objects == room().objects);
}

TEST(Stamps, AMovedAreaTakesItsObjectsAlong) {
    Floating lifted = lift(room(), {0, 1, 4, 3}, kCatalog);
    lifted.at = {2, 0};
    const Drawing drawing = lifted.putDown(kCatalog);
    EXPECT_THAT(rowsOf(drawing), ElementsAre("", "  ####", "  #..D", "  #..#"));
    EXPECT_THAT(drawing.objects,
                ElementsAre(TemplateObject{"sofa", {3, 1}, Dir::South}, TemplateObject{"enemy", {4, 0}, Dir::East}));
}

}  // namespace

}  // namespace oddfloor::test
