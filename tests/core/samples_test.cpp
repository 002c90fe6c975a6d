
#include "core/edit/kept/keep.h"
#include "core/export/glb/glb.h"
#include "core/level/level_json.h"
#include "core/project/project_json.h"
#include "core/scene/scene.h"
#include "core/sweep/project_check.h"
#include "tests/support/fixtures.h"
#include "tests/support/navmesh.h"
#include "tests/support/scene_probe.h"

namespace oddfloor::test {
namespace {

TEST(MethodSamples, HaveNoProblemAndGiveSoundLevelsThatDiffer) {
    for (const Json& document : methodSamples()) {
        const Project project = readProject(document);
        EXPECT_THAT(checkProject(project), IsEmpty());
        const PreparedRules prepared = prepareRules(project, project.levels[0]);
        std::set<std::string> hashes;
        for (Seed seed = 1; seed <= 100; ++seed) {
            const Outcome outcome = generate(prepared, seed);
            EXPECT_THAT(outcome.problems, IsEmpty()) << seed;
            hashes.insert(hashOf(outcome.level));
        }
        EXPECT_EQ(hashes.size(), 100);
    }
}

TEST(MethodSamples, AreClosedAndCanBeWalkedInAnEngine) {
    for (const Json& document : methodSamples()) {
        Level level = levelOf(document, 2);
        EXPECT_THAT(markersOutOfReach(importGlb(toGlb(level))), IsEmpty());
        for (Room& room : level.storeys[0].rooms) room.sky = false;
        EXPECT_THAT(faultsOfScene(level, buildScene(level)), IsEmpty()) << level.name;
    }
}

TEST(MethodSamples, ShowEveryStage) {
    for (const Json& document : methodSamples()) {
        const Project project = readProject(document);
        std::vector<Stage> stages;
        std::vector<std::string> hashes;
        const auto note = [&](Stage stage, const Level& level) {
            stages.push_back(stage);
            hashes.push_back(hashOf(level));
            EXPECT_FALSE(level.storeys[0].rooms.empty() && level.storeys[0].corridors.empty());
        };
        EXPECT_EQ(hashOf(generate(project, project.levels[0], 1, {.onStage = note}).level), hashOf(levelOf(document)));
        EXPECT_THAT(stages, testing::ElementsAreArray(valuesOf<Stage>()));
        EXPECT_NE(hashes[0], hashes[1]);
    }
}

TEST(MethodSamples, CanBeKept) {
    for (const Json& document : methodSamples()) {
        const Json kept = withKeptLevel(document);
        EXPECT_TRUE(levelOf(kept) == levelOf(document));
        EXPECT_THAT(checkProject(readProject(kept)), IsEmpty());
    }
}

}  // namespace
}  // namespace oddfloor::test
