#include "tests/gui/editor_fixture.h"
#include "tests/support/buildings.h"

namespace oddfloor::test {
namespace {

TEST_F(Editor, ABuildingsOutlineIsPaintedOnThePlan) {
    openText(folder / "tower.oddfloor", formatJson(smallBuilding({"rooms.office.count=2"})));
    chooseInk("Outline");
    press("P");
    drag({{0, 0}, {47, 15}});
    EXPECT_EQ(at("levels.tower.building.outline"), R"("painted")");
    EXPECT_THAT(level().outline, ElementsAre(Rect{0, 0, 48, 16}));
    press("Ctrl+Z");
    const Size bar = level().size;
    drag({{0, 0}, {13, 39}});
    EXPECT_EQ(level().size, (Size{bar.width, 20}));
}

TEST_F(Editor, ARoomOfABuildingIsDraggedAlongItsRow) {
    openText(folder / "tower.oddfloor", formatJson(smallBuilding({"size=[40,7]"})));
    const Rect before = roomsOfKind(level(), "office")[0]->bounds();
    const std::string id = roomsOfKind(level(), "office")[0]->id;
    const Point by{before.x < 40 ? 20 : -20, 2};
    drag({before.middle(), before.middle() + by});
    const Rect after = firstOf(level(), &Storey::rooms, id, &Room::id).value()->bounds();
    EXPECT_NEAR(after.x, before.x + by.x, 1);
    EXPECT_EQ(after.y, before.y);
}

}  // namespace

}  // namespace oddfloor::test
