#include "core/project/project_json.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

Strings sortedTextsOf(const Problems& problems) {
    Strings texts = split(textOf(problems), '\n');
    std::ranges::sort(texts);
    return texts;
}

TEST(Rereading, GivesWhatReadingAfreshDoesThroughMistakesAndTheirMends) {
    const std::vector<std::pair<std::string, Json>> edits{
        {"templates.lobby.theme", "lobbby"},
        {"levels.showcase.sise", 3},
        {"templates.lobby.kind", "Start"},
        {"templates.lobby.theme", "ARCHIVE"},
        {"levels.showcase.corridors.theme", "none"},
        {"templates.lobby.kind", "start"},
        {"levels.showcase", {{"size", {40, 40}}}},
        {"templates.desk_pair",
         {{"type", "block"}, {"tiles", {".."}}, {"objects", {{{"kind", "desk"}, {"at", {0, 0}}}}}}},
        {"templates.lobby.theme", "office"},
        {"templates.lobby.blocks", 0.5},
        {"templates.desk_pair.weight", 900},
        {"templates.desk_pair.objects.0.kind", "plant"},
        {"themes.new", Json::object()}};

    Json document = office();
    Project project = readProject(document);
    for (const auto& [dotted, value] : edits) {
        setAt(document, below({}, dotted), value);
        project = rereadProject(project, document, below({}, dotted));

        const Project fresh = readProject(document);
        EXPECT_EQ(sortedTextsOf(project.problems), sortedTextsOf(fresh.problems)) << dotted;
        EXPECT_EQ(hashOf(generate(project, project.levels[0], 1).level),
                  hashOf(generate(fresh, fresh.levels[0], 1).level))
            << dotted;
    }
    EXPECT_THAT(project.problems, IsEmpty());
}

TEST(Rereading, SharesWhatAnEditDidNotTouch) {
    const Project before = readProject(office());
    const Project after = rereadProject(before, office({"seed=9"}), levelPath("showcase") / "seed");

    EXPECT_EQ(after.levels[0].seed, 9);
    EXPECT_EQ(before.levels[0].seed, 1);
    EXPECT_EQ(&after.levels[1], &before.levels[1]);
    EXPECT_EQ(&after.templates[0], &before.templates[0]);
}

}  // namespace
}  // namespace oddfloor::test
