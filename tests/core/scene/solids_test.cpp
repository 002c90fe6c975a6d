#include <glm/ext/matrix_transform.hpp>

#include "core/export/glb/glb.h"
#include "core/scene/models.h"
#include "tests/core/kit/kit_fixture.h"
#include "tests/support/hand_built.h"
#include "tests/support/navmesh.h"

namespace oddfloor::test {
namespace {

/// With the boxes that an engine collides with in place of the triangles that it draws.
Imported withSolids(const Level& level) {
    Imported imported = importGlb(toGlb(level));
    imported.corners.clear();
    KitScene kitScene = applyKit(LevelMap(level), {});
    // The mesh has no way past obstacles.
    kitScene.pieces.resize(kitScene.scene.pieces.size());
    for (size_t i = 0; i < kitScene.pieces.size(); ++i)
        if (const Piece& piece = kitScene.scene.pieces[i]; piece.kind == PieceKind::Object)
            kitScene.pieces[i].collides = !isObstacleRole(level.catalog.kindNamed(piece.objectKind).role);
    for (const Solid& solid : solidsOf(kitScene, level.catalog, false)) {
        glm::dmat4 matrix = glm::rotate(glm::translate(glm::dmat4(1), solid.centre),
                                        glm::radians(1.0 * yawOf(solid.facing)), {0, 0, 1});
        matrix = glm::scale(glm::rotate(matrix, glm::radians(-solid.pitch), {0, 1, 0}), solid.size);
        for (const int corner : {4, 5, 7, 4, 7, 6, 0, 3, 1, 0, 2, 3, 0, 1, 5, 0, 5, 4,
                                 2, 7, 3, 2, 6, 7, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5})
            imported.corners.push_back(toYUp(
                glm::vec3(matrix * glm::dvec4((corner & 1) - 0.5, (corner >> 1 & 1) - 0.5, (corner >> 2) - 0.5, 1))));
    }
    return imported;
}

TEST(Solids, LeaveEveryMarkerInReach) {
    EXPECT_THAT(markersOutOfReach(withSolids(handBuiltLevel())), IsEmpty());
    EXPECT_THAT(markersOutOfReach(withSolids(levelOf(office()))), IsEmpty());
    EXPECT_THAT(markersOutOfReach(withSolids(levelOf(levelAlone(office(), "boss_run_then_battle")))), IsEmpty());
}

TEST(Solids, AreFarFewerThanThePieces) {
    const Level level = levelOf(office());
    const KitScene kitScene = applyKit(LevelMap(level), {});
    EXPECT_LT(solidsOf(kitScene, level.catalog, false).size(), kitScene.scene.pieces.size() / 5);
}

TEST(Models, ANameGivesItsPiecesSizeBack) {
    std::vector<Level> levels{handBuiltLevel(), levelOf(office())};
    for (const Json& document : methodSamples()) levels.push_back(levelOf(document));
    for (const Level& level : levels)
        for (const Piece& piece : buildScene(level).pieces)
            ASSERT_LT(glm::distance(modelNamed(modelOf(piece), level.catalog).value().size, piece.size), 1e-9)
                << modelOf(piece);
}

}  // namespace

}  // namespace oddfloor::test
