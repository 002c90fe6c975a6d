#include "tests/cli/cli_fixture.h"

namespace oddfloor::test {
namespace {

TEST_F(Cli, TuneFindsValuesThatMostSeedsMatchWithAndWritesThem) {
    const std::string filter = "enemies >= 9 and enemies <= 10 and rooms.drawer == 1";
    const std::string before = textOf(pathFromUtf8(project));
    Strings command{
        "tune", project, "--where", filter, "--vary", "enemies.count=0..20", "--vary", "rooms.drawer.count=0..4"};
    ASSERT_EQ(run(command), 0) << err;
    EXPECT_THAT(out, testing::MatchesRegex("enemies.count=(9|10)\nrooms.drawer.count=1\n"));
    EXPECT_THAT(err, HasSubstr("100.0% after"));
    EXPECT_EQ(textOf(pathFromUtf8(project)), before);

    const std::string found = out;
    command.insert(command.end(), {"--write", "--jobs", "1"});
    ASSERT_EQ(run(command), 0) << err;
    EXPECT_EQ(out, found);
    ASSERT_EQ(run({"sweep", project, "--seeds", "1..20", "--where", filter}), 0);
    EXPECT_THAT(out, HasSubstr("matching: 20"));
}

TEST_F(Cli, TuneRefusesWhatIsNoRuleWithARange) {
    for (const char* knob : {"enemies.count", "enemies.count=5..2", "enemies.count=a..b", "enemys.count=1..2",
                             "enemies.count=0.5..2", "method=1..2", "seed=1..9", "size=1..9999", "=1..2"}) {
        EXPECT_EQ(run({"tune", project, "--where", "rooms > 1", "--vary", knob}), 2) << knob;
        EXPECT_EQ(out, "");
    }
    EXPECT_EQ(run({"tune", project, "--where", "rooms >", "--vary", "enemies.count=1..2"}), 2);
    EXPECT_THAT(err, HasSubstr("^"));
}

}  // namespace

}  // namespace oddfloor::test
