#include "core/scene/scene.h"

#include <glm/geometric.hpp>

#include "core/scene/mesh.h"
#include "tests/support/fixtures.h"
#include "tests/support/hand_built.h"
#include "tests/support/scene_probe.h"

namespace oddfloor::test {
namespace {

const Piece& pieceOf(const Scene& scene, const std::string& id) {
    const auto piece = std::ranges::find(scene.pieces, id, &Piece::id);
    if (piece == scene.pieces.end()) throw std::out_of_range(id);
    return *piece;
}

TEST(Scene, IsClosedAndModular) {
    EXPECT_THAT(faultsOfScene(handBuiltLevel()), IsEmpty());
    for (const std::string& name : keysAt(office(), {"levels"}))
        EXPECT_THAT(faultsOfScene(levelOf(levelAlone(office(), name))), IsEmpty()) << name;
    EXPECT_THAT(faultsOfScene(levelOf(minimal({"wall_height=3.7", "door_height=2"}))), IsEmpty());
}

TEST(Scene, ACorridorIsClosedAboveTheDoorOfALowerRoom) {
    Level level = handBuiltLevel();
    level.corridorHeight = 450;
    EXPECT_THAT(faultsOfScene(level), IsEmpty());
    EXPECT_EQ(pieceOf(buildScene(level), "corridor_14,2/wall_E_220").position, glm::dvec3(14, 2.5, 2.2));
}

TEST(Scene, UvsAreInMetresAndNeverMirrored) {
    const Level level = levelOf(office());
    for (const Mesh& mesh : buildMeshes(buildScene(level), level.catalog)) {
        for (size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto corner = [&](size_t which) -> const Vertex& { return mesh.vertices[mesh.indices[i + which]]; };
            const glm::vec2 u = corner(1).uv - corner(0).uv;
            const glm::vec2 v = corner(2).uv - corner(0).uv;
            const glm::vec3 area =
                glm::cross(corner(1).position - corner(0).position, corner(2).position - corner(0).position);
            ASSERT_NEAR(u.x * v.y - u.y * v.x, glm::dot(area, corner(0).normal), 1e-3) << mesh.name();
        }
    }
}

TEST(Scene, TheProbeFindsAGapThatIsThere) {
    Scene scene = buildScene(handBuiltLevel());
    ASSERT_EQ(std::erase_if(scene.pieces, [](const Piece& piece) { return piece.id == "office/2,1/wall_N_0"; }), 1);
    EXPECT_THAT(faultsOfScene(handBuiltLevel(), scene), Contains(HasSubstr("a gap shows")));
}

TEST(Scene, TheWallGoesOnAboveADoorAndCorridorWallsAreThin) {
    const Scene scene = buildScene(handBuiltLevel());
    const Piece& lintel = pieceOf(scene, "office/3,2/wall_W_220");
    EXPECT_EQ(lintel.position, glm::dvec3(13, 2.5, 2.2));
    EXPECT_EQ(lintel.size.z, 0.8);
    const Piece& inner = pieceOf(scene, "corridor_15,2/wall_thin_W_0");
    const Piece& outer = pieceOf(scene, "corridor_15,2/wall_outer_thin_E_0");
    EXPECT_DOUBLE_EQ(inner.position.x, 15.9);
    EXPECT_DOUBLE_EQ(outer.position.x, 16.1);
    EXPECT_EQ(inner.size, pieceOf(scene, "office/1,1/wall_N_0").size);
}

TEST(Scene, PiecesTakeTheAnomalyOfTheirCell) {
    const Scene scene = buildScene(handBuiltLevel());
    EXPECT_EQ(pieceOf(scene, "office/1,4/floor").anomaly, Anomaly::Time);
    EXPECT_EQ(pieceOf(scene, "office/1,3/floor").anomaly, Anomaly::Plain);
}

}  // namespace
}  // namespace oddfloor::test
