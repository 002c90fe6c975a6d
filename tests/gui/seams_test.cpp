#include "core/level/seams.h"

#include <QAction>

#include "core/edit/seam_pins.h"
#include "core/plan/lap_strips.h"
#include "tests/gui/editor_fixture.h"

namespace oddfloor::test {
namespace {

class Seams : public Editor {
protected:
    OnStorey<const Seam> seam(const std::string& id) const {
        return firstOf(level(), &Storey::seams, id, &Seam::id).value();
    }
    Point placeOf(const std::string& id) const { return pinOfSeam(level(), seam(id), false).at.value(); }
};

TEST_F(Seams, OneThatIsDraggedIsPinnedUntilItIsUnpinned) {
    const Point place{50, 20};
    drag({placeOf("loop_1"), place});
    EXPECT_EQ(at("levels.showcase.seam_pins.loop_1.at"), "[50,20]");
    for (int i = 0; i < 3; ++i) {
        EXPECT_EQ(problems(), "");
        EXPECT_LE(manhattan(placeOf("loop_1"), place), 8);
        press(".");
    }
    drag({placeOf("loop_1")});
    fillIn(widget("laps", &widget("seam")), "6");
    EXPECT_EQ(seam("loop_1")->laps, 6);
    click("pin_seam");
    EXPECT_EQ(at("levels.showcase.seam_pins"), "nothing");
}

TEST_F(Seams, ArePlacedAndErasedWithTheirInksInAKeptLevelToo) {
    for (const bool kept : {false, true}) {
        if (kept) press("Ctrl+K");
        const size_t before = level().storeys[0].seams.size();
        chooseInk("Turnback");
        press("B");
        drag({{20, 20}, {50, 44}});
        EXPECT_EQ(problems(), "");
        ASSERT_EQ(level().storeys[0].seams.size(), before + 1);
        press("E");
        drag({placeOf("turnback_1")});
        EXPECT_EQ(level().storeys[0].seams.size(), before);
    }
}

TEST_F(Seams, OneInAKeptLevelTakesSettingsAndIsDeleted) {
    startFrom("Night");
    press("Ctrl+K");

    drag({placeOf("loop_1")});
    click("pin_seam");
    fillIn(widget("laps", &widget("seam")), "6");
    EXPECT_EQ(seam("loop_1")->laps, 6);
    EXPECT_EQ(problems(), "");
    click("delete_room");
    EXPECT_FALSE(firstOf(level(), &Storey::seams, "loop_1", &Seam::id));
}

TEST_F(Seams, ALapIsPaintedOnThePlanAndTheRouteShownAsBelieved) {
    startFrom("Night");
    chooseInk("Child");
    const LapStrip strip = lapStripsOf(level(), 0).at(1);
    const std::string id = strip.loop->id;
    drag({strip.tiles.origin()});
    EXPECT_THAT(at("levels.last_night.seam_pins." + id + ".objects"),
                HasSubstr(R"({"kind":"child","at":[0,0],"facing":"N","laps":[2)"));

    const auto legend = [&] { return window.preview().shown()->planOf(0).legend; };
    EXPECT_EQ(std::ranges::count(legend(), "route as believed", &LegendEntry::name), 0);
    window.findChild<QAction*>("believed")->trigger();
    settle();
    EXPECT_EQ(std::ranges::count(legend(), "route as believed", &LegendEntry::name), 1);
    window.findChild<QAction*>("believed")->trigger();
}

}  // namespace

}  // namespace oddfloor::test
