#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "core/export/glb/glb.h"
#include "core/export/manifest/manifest.h"
#include "tests/support/bot.h"
#include "tests/support/navmesh.h"
#include "tests/support/seams.h"

namespace oddfloor::test {
namespace {

glm::dvec3 vectorOf(const Json& json) {
    return {json[0].get<double>(), json[1].get<double>(), json[2].get<double>()};
}

glm::dvec3 turned(glm::dvec3 offset, double degrees) {
    const double cos = std::cos(glm::radians(degrees));
    const double sin = std::sin(glm::radians(degrees));
    return {offset.x * cos - offset.y * sin, offset.x * sin + offset.y * cos, offset.z};
}

/// A game that has only the manifest, and does what docs/seams.md says.
struct Game {
    Json teleports;
    glm::dvec3 position;
    int lap = 0;

    void moveBy(glm::dvec3 offset) {
        const glm::dvec3 before = std::exchange(position, position + offset);
        for (const Json& teleport : teleports) {
            const glm::dvec3 size = vectorOf(teleport["size"]);
            const auto local = [&](glm::dvec3 point) {
                return turned(point - vectorOf(teleport["position"]), -teleport["yaw"].get<double>());
            };
            const glm::dvec3 was = local(before);
            const glm::dvec3 now = local(position);
            if (was.x >= 0 || now.x < 0) continue;
            const glm::dvec3 crossing = glm::mix(was, now, was.x / (was.x - now.x));
            if (std::abs(crossing.y) > size.y / 2 || crossing.z < -0.5 || crossing.z > size.z) continue;
            position += turned({std::max(0.001 - now.x, 0.0), 0, 0}, teleport["yaw"]);
            if (!teleport["lap_next"].is_null()) {
                lap = teleport["lap_next"][lap].get<int>();
                if (lap != 0) return;
            }
            if (!teleport["lap_add"].is_null()) {
                lap += teleport["lap_add"].get<int>();
                if (lap != teleport["lap_out"]) return;
            }
            lap = teleport["lap_set"].is_null() ? 0 : teleport["lap_set"].get<int>();
            position = vectorOf(teleport["to"]) + turned(position - vectorOf(teleport["position"]), teleport["turn"]);
            return;
        }
    }
};

TEST(Teleports, AGameThatFollowsTheManifestMovesThePlayerAsTheWalkerIsMoved) {
    for (Seed seed = 1; seed <= 8; ++seed) {
        const Ground ground(levelOf(office({"anomalies.laps=[1,2]"}), seed));
        const Json teleports = Json::parse(toManifest(ground.level))["teleports"];
        ASSERT_EQ(teleports.size(), 10);
        for (const Trigger& trigger : ground.map[0].triggers()) {
            Walker walker(ground.terrain, {}, poseBefore(ground.terrain, trigger.from, 0.1, 0.4));
            Game game{teleports, walker.feet().position, walker.lap()};
            walker.advance({.forward = 1}, 0.2 / Player().speed);
            const double climbed =
                trigger.seam->kind == SeamKind::Pipe ? (trigger.side == Side::Red ? 0.16 : -0.16) : 0;
            game.moveBy(turned({0.2, 0, climbed}, yawOf(trigger.from.heading)));
            EXPECT_NEAR(glm::distance(game.position, walker.feet().position), 0, 1e-6) << trigger.id();
            EXPECT_EQ(game.lap, walker.lap()) << trigger.id();
        }
    }
}

TEST(Teleports, ThatGamePlaysEveryTrickAsTheWalkerDoes) {
    for (const Json& document :
         {sample("night"), office(everyTrick({"storeys.count=2", "anomalies.placement=unavoidable"}))}) {
        const Ground ground(levelOf(document));
        Walker walker(ground.terrain, {}, *startingPose(ground.map));
        Game game{Json::parse(toManifest(ground.level))["teleports"], walker.feet().position};
        Bot bot(ground.terrain, walker);
        ASSERT_TRUE(bot.headFor(*locationOf(ground.level, MarkerKind::Exit)));
        for (int crossings = 0; bot.play(1.0 / 120); crossings = walker.crossings()) {
            ASSERT_LT(walker.metresWalked(), 5000);
            // The game is told only of the step, as it would have ended without the jump.
            glm::dvec3 stepped = walker.feet().position;
            if (const Trigger* crossed = walker.lastCrossed();
                walker.crossings() > crossings && (!crossed->inIllusion || walker.lap() == 0))
                stepped = Trigger{crossed->seam, crossed->side, crossed->to, crossed->from}.carried(stepped);
            game.moveBy(stepped - game.position);
            ASSERT_LT(glm::distance(game.position, walker.feet().position), 0.002);
            ASSERT_EQ(game.lap, walker.lap());
            game.position = walker.feet().position;
        }
        EXPECT_GE(walker.crossings(), 16);
    }
}

TEST(Teleports, TheManifestDescribesEachTrick) {
    const Json manifest = Json::parse(toManifest(levelOf(sample("night"))));
    std::set<std::string> kinds;
    for (const Json& seam : manifest["seams"]) kinds.insert(seam["kind"].get<std::string>());
    EXPECT_THAT(kinds, testing::IsSupersetOf({"loop", "portal", "bigger_inside", "extra_corner", "turnback"}));
    ASSERT_EQ(manifest["storeys"].size(), 2);
    EXPECT_EQ(manifest["storeys"][1]["detached"], true);
    for (const Json& room : manifest["rooms"]) EXPECT_EQ(room["storey"], room["role"] == "inside" ? 1 : 0);

    ASSERT_THAT(manifest["lap_groups"].size(), testing::Gt(0));
    for (const Json& group : manifest["lap_groups"])
        EXPECT_TRUE(std::ranges::any_of(manifest["pieces"], [&](const Json& piece) {
            return piece["group"] == group["group"];
        })) << group;
}

TEST(Teleports, ThatGameSurvivesADashAndAStopOnThePlane) {
    const Json teleports = Json::parse(toManifest(levelOf(minimal({"anomalies.portals=1"}))))["teleports"];
    const glm::dvec3 onward = glm::round(turned({1, 0, 0}, teleports[0]["yaw"]));
    const glm::dvec3 start = vectorOf(teleports[0]["position"]) - onward;
    for (const double metres : {1.0, 2.5}) {
        Game game{teleports, start};
        game.moveBy(onward * metres);
        EXPECT_NEAR(glm::distance(game.position, vectorOf(teleports[0]["to"])), metres - 1, 0.01);
        game.moveBy(-turned(onward, teleports[0]["turn"]) * metres);
        EXPECT_NEAR(glm::distance(game.position, start), 0, 0.01);
    }
}

TEST(Teleports, ThePortalsOfAPairNameEachOtherAndTheirTeleports) {
    const Json manifest = Json::parse(toManifest(levelOf(minimal({"anomalies.portals=1"}))));
    ASSERT_EQ(manifest["portals"].size(), 2);
    for (const size_t end : {0, 1}) {
        const Json& portal = manifest["portals"][end];
        EXPECT_EQ(portal["other"], manifest["portals"][1 - end]["id"]);
        EXPECT_EQ(portal["id"], manifest["teleports"][end]["id"]);
        EXPECT_EQ(manifest["teleports"][end]["to"], manifest["portals"][1 - end]["position"]);
        EXPECT_EQ(portal["size"], Json::parse("[0, 2, 2.2]"));
    }
}

TEST(Teleports, AreEmptyNodesOfTheGlbWithoutWhichAnUnavoidableSeamIsNotPassed) {
    const std::string glb = toGlb(levelOf(minimal({"anomalies.loops=1", "anomalies.laps=2", "anomalies.stairs=1",
                                                   "anomalies.portals=1", "anomalies.placement=unavoidable"})));
    EXPECT_THAT(glb, AllOf(HasSubstr(R"("lap_add":1,"lap_out":3,"seam":"loop_1","seam_kind":"loop","side":"red")"),
                           HasSubstr(R"("lap_set":2,"seam":"loop_1","seam_kind":"loop","side":"blue")")));
    Imported imported = importGlb(glb);
    EXPECT_THAT(imported.nodeNames, AllOf(Contains("loop_1_illusion"), Contains("portal_1_red_portal")));
    EXPECT_THAT(markersOutOfReach(imported), IsEmpty());
    std::erase_if(imported.markers, [](const Imported::Marker& marker) { return marker.name.starts_with("stairs"); });
    EXPECT_THAT(markersOutOfReach(imported), Contains("exit"));
}

}  // namespace
}  // namespace oddfloor::test
