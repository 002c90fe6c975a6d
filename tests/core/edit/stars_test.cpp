#include "core/edit/stars.h"

#include "core/edit/entries.h"
#include "core/project/project_json.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

class Stars : public testing::Test {
protected:
    Stars() { writeStar(document, level, {77, "a fine one", hashOf(levelOf(document, 77))}); }

    const std::string level = "floor_13";
    Json document = minimal({R"(rooms.office.require=["nook"])"});
};

TEST_F(Stars, AreSavedAndChangeNoLevel) {
    const Project project = readProject(parseJson(formatJson(document)).value());
    EXPECT_THAT(project.problems, IsEmpty());
    const Star& star = *project.levels[0].findStar(77);
    EXPECT_EQ(star.note, "a fine one");
    EXPECT_EQ(star.hash, hashOf(levelOf(document, 77)));
    const Json starred = withRules(document, {"seed=5"});
    removeStar(document, level, 77);
    EXPECT_EQ(document, minimal({R"(rooms.office.require=["nook"])"}));
    EXPECT_EQ(versionOf(starred, level), versionOf(document, level));
}

TEST_F(Stars, RestoringTheRulesGivesTheLevelBackAndKeepsOtherStars) {
    const std::string hash = hashOf(levelOf(document, 77));
    EXPECT_FALSE(hasOtherRules(withRules(document, {"seed=3"}), level, 77));
    document = withRules(document, {"size=[40,40]", "anomalies.loops=1"});
    writeStar(document, level, {5, "", "0"});
    ASSERT_TRUE(hasOtherRules(document, level, 77));
    restoreRules(document, level, 77);
    const Project project = readProject(document);
    EXPECT_EQ(project.levels[0].seed, 77);
    EXPECT_EQ(hashOf(levelOf(document, 77)), hash);
    EXPECT_EQ(project.levels[0].stars.size(), 2);
    EXPECT_TRUE(hasOtherRules(document, level, 5));
}

TEST_F(Stars, TheirRulesFollowARenamedTemplate) {
    renameEntry(document, Section::Templates, "nook", "cranny");
    EXPECT_FALSE(hasOtherRules(document, level, 77));
}

TEST_F(Stars, TwoVersionsListWhatDiffers) {
    Json after = withRules(document, {"rooms.office.count=9", "anomalies.loops=1", "seed=4"});
    after["templates"]["nook"]["tiles"][1] = "#.O.#";
    renameEntry(after, Section::Levels, level, "other");
    EXPECT_THAT(changesBetween(versionOf(document, level), versionOf(after, "other")),
                ElementsAre("anomalies.loops: default → 1", "rooms.office.count: [4, 6] → 9", "templates.nook.tiles"));
}

TEST_F(Stars, ANoteIsAnyText) {
    for (const std::string& note : {std::string(), std::string("two\nlines\t=1"), std::string(5000, 'x')}) {
        document["levels"][level]["stars"]["77"]["note"] = note;
        const Project project = readProject(document);
        EXPECT_THAT(project.problems, IsEmpty());
        EXPECT_EQ(project.levels[0].stars.at(0).note, note);
    }
}

TEST_F(Stars, OneThatIsNoSeedIsAWarningAndStays) {
    for (const char* key : {"-1", "007", "4294967296", "best"})
        document["levels"][level]["stars"][key] = Json::object();
    const Project project = readProject(document);
    EXPECT_EQ(project.levels[0].stars.size(), 1);
    EXPECT_EQ(project.problems.size(), 4);
    EXPECT_TRUE(attempt(document).ok());
}

}  // namespace
}  // namespace oddfloor::test
