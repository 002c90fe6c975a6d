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
    EXPECT_THAT(faultsOf({"## ##", "#...#", "##D##"}), HasProblem("gap", "templates.room, tile [2, 1]"));
    EXPECT_THAT(faultsOf({"#####", "#...#", "#. .#", "#...#", "##D##"}),
                AllOf(HasProblem("gap", "templates.room, tile [2, 1]"), HasSubstr("3 more tiles")));
}

TEST(TemplateChecks, IslandsAndDiagonalJoinsAreToldApart) {
    EXPECT_THAT(faultsOf({"######", "#..#.#", "#D####"}), HasProblem("floor_island", "templates.room, tile [4, 1]"));
    EXPECT_THAT(faultsOf({"#####", "###.#", "#..##", "#D###"}),
                HasProblem("floor_meets_at_corner", "templates.room, tile [3, 2]"));
    EXPECT_THAT(faultsOf({"####  O", "#..#", "#D##"}), HasProblem("stray_tile", "templates.room, tile [6, 2]"));
}

TEST(TemplateChecks, ARoomNeedsFloorAndADoor) {
    EXPECT_THAT(faultsOf({}), HasProblem("no_floor", "templates.room"));
    EXPECT_THAT(faultsOf({"###", "#.#", "###"}), HasProblem("no_door_slot", "templates.room"));
}

TEST(TemplateChecks, WhatIsOnlyBuiltAsWallIsAWarning) {
    EXPECT_THAT(faultsOf({"W###D", "#...#", "##D##"}),
                AllOf(HasProblem("window_not_in_wall", "templates.room, tile [0, 2]"),
                      HasSubstr("warning: templates.room, tile [4, 2]: This door slot"), Not(HasSubstr("error"))));
}

TEST(TemplateChecks, ObjectsNeedFloorOfTheirOwn) {
    EXPECT_THAT(faultsOf(kPlainRoom, R"([{"kind": "desk", "at": [9, 9]}])"),
                HasProblem("off_floor", "templates.room, tile [9, 9]"));
    EXPECT_THAT(faultsOf(kPlainRoom, R"([{"kind": "sofa", "at": [4, 3], "facing": "S"}])"),
                HasProblem("off_floor", "templates.room, tile [4, 3]"));
    EXPECT_THAT(faultsOf(kPlainRoom, R"([{"kind": "desk", "at": [1, 3]}, {"kind": "drawer", "at": [1, 3]}])"),
                HasProblem("objects_overlap", "templates.room, tile [1, 3]"));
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
