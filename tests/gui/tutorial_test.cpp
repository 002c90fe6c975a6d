
#include "tests/gui/tutorial.h"

namespace oddfloor::test {
namespace {

TEST_F(Tutorial, LeadsFromAnEmptyProjectToAGodotScene) {
    paintAnOffice();
    EXPECT_EQ(problems(), "");
    EXPECT_EQ(window.workspace().roomTemplate()->drawing.objects.size(), 6);
    askForALevel();
    press(".");
    EXPECT_EQ(problems(), "");
    EXPECT_EQ(std::ranges::count(level().storeys[0].rooms, "office", &Room::kind), 8);
    EXPECT_EQ(level().storeys[0].seams.size(), 2);
    answerWithFile(folder / "floor.tscn");
    press("Ctrl+E");
    EXPECT_TRUE(textOf(folder / "floor.tscn").find(hashOf(level())) != std::string::npos);
}

}  // namespace

}  // namespace oddfloor::test
