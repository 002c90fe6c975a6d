#include <future>
#include <oddfloor.h>

#include "core/export/glb/glb.h"
#include "core/export/manifest/manifest.h"
#include "tests/core/kit/kit_fixture.h"

namespace oddfloor::test {
namespace {

std::string take(oddfloor_problems* problems) {
    std::string text;
    for (size_t i = 0; i < oddfloor_problem_count(problems); ++i)
        text += std::to_string(oddfloor_problem_is_error(problems, i)) + oddfloor_problem_text(problems, i);
    oddfloor_free_problems(problems);
    return text;
}

std::string take(oddfloor_buffer* buffer) {
    std::string bytes(oddfloor_buffer_data(buffer), oddfloor_buffer_size(buffer));
    oddfloor_free_buffer(buffer);
    return bytes;
}

oddfloor_project* load(const Json& document) {
    const std::string text = formatJson(document);
    return oddfloor_load(text.data(), text.size(), nullptr);
}

TEST(CApi, GivesWhatTheToolsExportEvenAfterItsProjectIsFreed) {
    const Kitted kitted(R"({"pieces": [{"kind": "wall", "asset": "a"}]})", minimal({"seed=4"}), 4);
    oddfloor_project* project = load(kitted.document);
    EXPECT_EQ(oddfloor_level_count(project), 1);
    EXPECT_STREQ(oddfloor_level_name(project, 0), "floor_13");
    EXPECT_EQ(oddfloor_level_name(project, 1), nullptr);
    oddfloor_level* level = oddfloor_generate(project, nullptr, oddfloor_level_seed(project, 0), nullptr);
    oddfloor_free_project(project);
    EXPECT_EQ(oddfloor_hash(level), hashOf(kitted.level));
    EXPECT_TRUE(take(oddfloor_manifest(level, "art", nullptr)) == toManifest(kitted.level, kitted.kit()));
    EXPECT_TRUE(take(oddfloor_glb(level, nullptr)) == toGlb(kitted.level));
    oddfloor_problems* problems = nullptr;
    EXPECT_EQ(oddfloor_manifest(level, "other", &problems), nullptr);
    EXPECT_THAT(take(problems), HasSubstr("no kit \"other\""));
    oddfloor_free_level(level);
}

TEST(CApi, FailuresAreNullWithAReason) {
    oddfloor_problems* problems = nullptr;
    EXPECT_EQ(oddfloor_load("{\n,", 3, &problems), nullptr);
    EXPECT_THAT(take(problems), AllOf(testing::StartsWith("1"), HasSubstr("line 2")));
    EXPECT_EQ(oddfloor_generate(nullptr, "a", 1, &problems), nullptr);
    EXPECT_THAT(take(problems), HasSubstr("NULL"));
    EXPECT_EQ(oddfloor_glb(nullptr, nullptr), nullptr);

    oddfloor_project* project = load(minimal({"size=[8,8]", "rooms.office.count=200"}));
    EXPECT_EQ(oddfloor_generate(project, "floor_31", 1, &problems), nullptr);
    EXPECT_THAT(take(problems), HasSubstr("Did you mean \"floor_13\""));
    EXPECT_EQ(oddfloor_generate(project, "floor_13", 1, &problems), nullptr);
    EXPECT_THAT(take(problems), HasSubstr("1error"));
    oddfloor_free_project(project);
}

TEST(CApi, ThreadsShareAProject) {
    oddfloor_project* project = load(office());
    std::vector<std::future<std::string>> hashes;
    hashes.reserve(8);
    for (Seed seed = 0; seed < 8; ++seed)
        hashes.push_back(std::async(std::launch::async, [=] {
            oddfloor_level* level = oddfloor_generate(project, "showcase", seed, nullptr);
            std::string hash = oddfloor_hash(level);
            oddfloor_free_level(level);
            return hash;
        }));
    for (Seed seed = 0; seed < 8; ++seed) EXPECT_EQ(hashes[seed].get(), hashOf(levelOf(office(), seed)));
    oddfloor_free_project(project);
}

TEST(CApi, AProblemHasACodeAndAPlace) {
    oddfloor_project* project = load(minimalWith("levels.floor_13.sise", "3"));
    oddfloor_problems* problems = nullptr;
    EXPECT_EQ(oddfloor_generate(project, nullptr, 1, &problems), nullptr);

    EXPECT_STREQ(oddfloor_problem_code(problems, 0), "unknown_key");
    EXPECT_STREQ(oddfloor_problem_place(problems, 0), "levels.floor_13.sise");
    EXPECT_EQ(oddfloor_problem_code(problems, 1), nullptr);
    EXPECT_EQ(oddfloor_problem_place(problems, 1), nullptr);
    oddfloor_free_problems(problems);
    oddfloor_free_project(project);
}

}  // namespace

}  // namespace oddfloor::test
