#include "core/rooms/checks/template_checks.h"

#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

const Strings kPlainRoom{"######", "#....#", "#....#", "#....#", "##DD##"};

std::string faultsOf(const Strings& rows, std::string_view objects = "[]") {
    return textOf(checkTemplate(templateOf(rows, objects), builtInCatalog()));
}

TEST(TemplateChecks, ClosedRoomsOfAnyShapePass) {
    EXPECT_EQ(faultsOf(kPlainRoom), "");
    EXPECT_EQ(faultsOf({" ### ", "#...#", " #D# "}), "");
    EXPECT_EQ(faultsOf({"#######", "#.....#", "#.###.#", "#.# W.#", "#.###.#", "#.....#", "###D###"}), "");
}

TEST(TemplateChecks, AHoleIsPointedAt) {
    EXPECT_THAT(faultsOf({"## ##", "#...#", "##D##"}), HasSubstr("error: templates.room, tile [2, 1]: There is a gap"));
    EXPECT_THAT(faultsOf({"#####", "#...#", "#. .#", "#...#", "##D##"}),
                AllOf(HasSubstr("gap"), HasSubstr("3 more tiles")));
}

TEST(TemplateChecks, IslandsAndDiagonalJoinsAreToldApart) {
    EXPECT_THAT(faultsOf({"######", "#..#.#", "#D####"}), HasSubstr("tile [4, 1]: This floor is an island"));
    EXPECT_THAT(faultsOf({"#####", "###.#", "#..##", "#D###"}),
                HasSubstr("tile [3, 2]: This floor meets the rest only at a corner"));
    EXPECT_THAT(faultsOf({"####  O", "#..#", "#D##"}), HasSubstr("tile [6, 2]: This tile is an island"));
}

TEST(TemplateChecks, ARoomNeedsFloorAndADoor) {
    EXPECT_THAT(faultsOf({}), HasSubstr("no floor"));
    EXPECT_THAT(faultsOf({"###", "#.#", "###"}), HasSubstr("error: templates.room: The room has no usable door slot"));
}

TEST(TemplateChecks, WhatIsOnlyBuiltAsWallIsAWarning) {
    EXPECT_THAT(faultsOf({"W###D", "#...#", "##D##"}),
                AllOf(HasSubstr("warning: templates.room, tile [0, 2]: This window"),
                      HasSubstr("warning: templates.room, tile [4, 2]: This door slot"), Not(HasSubstr("error"))));
}

TEST(TemplateChecks, ObjectsNeedFloorOfTheirOwn) {
    EXPECT_THAT(faultsOf(kPlainRoom, R"([{"kind": "desk", "at": [9, 9]}])"),
                HasSubstr("tile [9, 9]: This desk does not stand on floor"));
    EXPECT_THAT(faultsOf(kPlainRoom, R"([{"kind": "sofa", "at": [4, 3], "facing": "S"}])"),
                HasSubstr("does not stand on floor"));
    EXPECT_THAT(faultsOf(kPlainRoom, R"([{"kind": "desk", "at": [1, 3]}, {"kind": "drawer", "at": [1, 3]}])"),
                HasSubstr("stands on another object"));
    EXPECT_EQ(faultsOf(kPlainRoom, R"([{"kind": "drawer", "at": [1, 3]}, {"kind": "enemy", "at": [1, 3]}])"), "");
    EXPECT_EQ(
        faultsOf(kPlainRoom,
                 R"([{"kind": "desk", "at": [1, 3], "spot": "a"}, {"kind": "plant", "at": [1, 3], "spot": "a"}])"),
        "");
}

TEST(TemplateChecks, ADiagonalGapBetweenFurnitureIsNoPassage) {
    EXPECT_THAT(
        faultsOf(
            kPlainRoom,
            R"([{"kind": "desk", "at": [2, 3]}, {"kind": "desk", "at": [1, 2]}, {"kind": "enemy", "at": [1, 3]}])"),
        HasSubstr("tile [1, 3]: Furniture may shut this enemy point in"));
}

TEST(Obstacles, ACrouchRightBehindAJumpIsPointedAt) {
    const auto problemsWithCrouchAt = [](const std::string& tile) {
        return textOf(checkTemplate(
            templateOf({"#DD#", "#..#", "#..#", "#..#", "#..#", "#DD#"},
                       R"([{"kind": "low_cabinet", "at": [1, 3]}, {"kind": "hanging_cabinet", "at": )" + tile + "}]"),
            builtInCatalog()));
    };
    EXPECT_THAT(problemsWithCrouchAt("[1, 2]"), HasSubstr("between a crouch and a jump"));
    EXPECT_EQ(problemsWithCrouchAt("[2, 3]"), "");
}

}  // namespace
}  // namespace oddfloor::test
