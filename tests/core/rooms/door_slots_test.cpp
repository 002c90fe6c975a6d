#include "core/base/text_rows.h"
#include "core/project/project_json.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

Strings built(const RoomForm& form, size_t fit) {
    const CellPlacement placement{&form, &form.slots.alignments.at(fit)};
    return rowsFromGrid(placement.inTiles().build(placement.alignment->doors), kStructureGlyphs);
}

TEST(DoorSlots, PairsOutOfStepWithEachOtherNeverOpenTogether) {
    const Project project = readProject(minimal());
    const RoomForm nook = makeForm(project.findTemplate("nook")->drawing, project.catalog);
    const std::vector<SlotGroup> groups = slotGroups(nook.slots);
    EXPECT_EQ(nook.slots.mostDoors(), 2);
    ASSERT_EQ(groups.size(), 2);
    EXPECT_THAT(groups[0].tiles, ElementsAre(Point{3, 0}, Point{4, 0}, Point{7, 2}, Point{7, 3}));
    EXPECT_THAT(groups[1].tiles, ElementsAre(Point{0, 3}, Point{0, 4}, Point{3, 0}, Point{4, 0}));
}

TEST(DoorSlots, AShiftLinesAPairUpAndAPorchReachesTheCellsEdge) {
    const RoomForm form = formOf({"#DD##", "#...#", "#####"});
    EXPECT_THAT(built(form, 0), ElementsAre("#####", "#...#", "#####"));
    EXPECT_THAT(built(form, 1), ElementsAre("#DD#", "#DD##", "#...#", "#####"));
    EXPECT_THAT(built(form, 3), ElementsAre("#DD##", "#...#", "#####"));
}

TEST(DoorSlots, AShiftMayAddARowAndAColumnOfCells) {
    const RoomForm form = formOf({"#DD#", "#..#", "#..#", "####"});
    EXPECT_EQ(form.slots.alignments[0].cells.size(), (Size{2, 2}));
    EXPECT_EQ(form.slots.alignments[3].cells.size(), (Size{3, 3}));
}

TEST(DoorSlots, ALoneSlotIsAOneTileDoorInEveryShift) {
    for (const Alignment& fit : formOf({"##D##", "#...#", "#####"}).slots.alignments) {
        ASSERT_EQ(fit.doors.size(), 1);
        EXPECT_EQ(fit.doors[0].tiles.size(), (Size{1, 1}));
    }
}

TEST(DoorSlots, DoorsKeepAWallBetweenThem) {
    EXPECT_EQ(formOf({"#DDDD#", "#....#", "######"}).slots.mostDoors(), 1);
    const RoomForm six = formOf({"#DDDDDD#", "#......#", "########"});
    ASSERT_EQ(six.slots.mostDoors(), 2);
    for (Seed seed = 0; seed < 20; ++seed) {
        Random random{StreamKey(seed)};
        const std::vector<Door> doors = chooseDoors(six.slots.alignments[1], 2, random);
        ASSERT_EQ(doors.size(), 2);
        EXPECT_FALSE(doorsTouch(doors[0], doors[1]));
    }
}

TEST(DoorSlots, DoorsAreSpreadOverTheSides) {
    const RoomForm form = formOf({"#D#D#D#", "#.....#", "D.....#", "#.....#", "###D###"});
    for (Seed seed = 0; seed < 20; ++seed) {
        Random random{StreamKey(seed)};
        DirSet sides;
        for (const Door& door : chooseDoors(form.slots.alignments[0], 3, random)) sides.add(door.facing);
        EXPECT_EQ(sides.size(), 3);
    }
}

TEST(DoorSlots, EachUnusableSlotHasItsReason) {
    using Fault = std::pair<Point, SlotFault>;
    EXPECT_THAT(
        formOf({"#DD#", "#..#", "#..#", "####"}, R"([{"kind": "desk", "at": [1, 2], "chance": 0.1}])").slots.unusable,
        ElementsAre(Fault{{1, 3}, SlotFault::Blocked}, Fault{{2, 3}, SlotFault::NoPartner}));
    EXPECT_THAT(formOf({"D###", "#..#", "####"}).slots.unusable, ElementsAre(Fault{{0, 2}, SlotFault::NotInOuterWall}));
    EXPECT_THAT(formOf({"### ###", "#.D #.#", "#.###.#", "#.....#", "#######"}).slots.unusable,
                ElementsAre(Fault{{2, 3}, SlotFault::NoWayOut}));
}

}  // namespace
}  // namespace oddfloor::test
