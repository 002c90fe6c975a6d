#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

TEST(RuleChecks, MoreRoomsThanFitGivesTheFiguresAndARemedy) {
    // A drawer room takes at least 8 x 6 cells with its margin, a nook 24, the lift 12, and the edges of the matrix 47.
    EXPECT_EQ(
        refusalOf(minimal({"size=[24,24]", "rooms.drawer.count=14"})),
        "error: levels.floor_13.rooms.drawer.count: The rooms need 827 cells with their margins, 672 of them for 14 "
        "drawer rooms; the matrix has 576. Raise size to about 41 x 41, or lower rooms.drawer.count. "
        "[too_little_room: levels.floor_13.rooms.drawer.count]\n");
}

TEST(RuleChecks, ImpossibleRulesNameTheirCause) {
    EXPECT_THAT(refusalOf(minimal({"size=[6,200]"})), HasSubstr("Template archive needs 9 x 7 cells"));
    EXPECT_THAT(refusalOf(minimal({"rooms.office.doors=3"})),
                HasSubstr("rooms.office.doors: Template nook can have 2 doors at once"));
    EXPECT_THAT(refusalOf(minimal({"rooms.ofice.count=1"})), HasSubstr("Did you mean \"office\"?"));
    EXPECT_THAT(refusalOf(minimal({R"(rooms.office.require=["nok"])"})), HasSubstr("Did you mean \"nook\"?"));
    EXPECT_THAT(refusalOf(minimal({R"(rooms.office.require=["lift"])"})),
                HasProblem("wrong_kind", "levels.floor_13.rooms.office.require"));
    EXPECT_THAT(refusalOf(minimal({R"(rooms.office={"count": 0, "require": ["nook"]})"})),
                HasSubstr("allows only 0 rooms"));
    EXPECT_THAT(refusalOf(minimal({"enemies.count=15"})), HasSubstr("at most 14 enemy points"));
    EXPECT_THAT(refusalOf(minimal({"anchor=32"})), HasSubstr("Lower anchor to 31"));
    EXPECT_THAT(refusalOf(minimal({"door_height=3.5"})), HasSubstr("doors are 3.5 m"));
}

TEST(RuleChecks, TemplatesThatCannotServeAreNamed) {
    Json document = minimal();
    document["templates"]["lobby"]["turns"] = {"90", "180"};
    document["templates"]["nook"]["weight"] = 0;
    document["templates"].erase("lift");
    EXPECT_THAT(refusalOf(document),
                AllOf(HasProblem("entrance_doors", "templates.lobby.turns"), HasSubstr("office has weight 0"),
                      HasSubstr("No template is of kind \"end\"")));
}

TEST(RuleChecks, ATemplateThatIsLeftOutIsAWarningIfOthersServe) {
    Json document = minimal({"rooms.office.doors=2"});
    document["templates"]["cupboard"] = {{"kind", "office"}, {"tiles", {"#D#", "#.#", "###"}}};
    const Outcome outcome = attempt(document);
    EXPECT_TRUE(outcome.ok());
    EXPECT_THAT(textOf(outcome.problems),
                AllOf(HasSubstr("warning"), HasProblem("too_few_doors", "levels.floor_13.rooms.office.doors"),
                      HasSubstr("left out")));
    EXPECT_EQ(std::ranges::count(outcome.level.storeys[0].rooms, "cupboard", &Room::templateName), 0);
}

TEST(RuleChecks, AHalfPaintedTemplateStopsOnlyTheLevelsThatAskForIt) {
    Json document = minimal();
    document["templates"]["sketch"] = {{"kind", "sketch"}, {"tiles", {"...", "..."}}};
    EXPECT_TRUE(attempt(document).ok());
    EXPECT_THAT(refusalOf(withRules(document, {"rooms.sketch.count=1"})),
                HasProblem("gap", "templates.sketch, tile [0, 0]"));
}

TEST(RuleChecks, PaintBeyondTheMatrixIsKeptAndMentioned) {
    const Outcome outcome = attempt(minimal({"anomalies.map=[\"" + std::string(40, 'S') + "\"]"}));
    EXPECT_TRUE(outcome.ok());
    EXPECT_THAT(textOf(outcome.problems), HasSubstr("Raise size to 40 x 32"));
}

}  // namespace
}  // namespace oddfloor::test
