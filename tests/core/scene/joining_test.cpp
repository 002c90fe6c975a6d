#include "core/scene/joining.h"

#include <glm/glm.hpp>

#include "core/scene/mesh.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {
namespace {

/// For each chunk, finish, colour and way that triangles face: their area, and its moment about the origin.
using Areas = std::map<std::tuple<int, Finish, uint32_t, float, float, float>, glm::dvec4>;

Areas areasOf(const Scene& scene, const Level& level) {
    Areas areas;
    forEachMesh(scene.pieces, level.catalog, [&](const Mesh& mesh) {
        for (size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto corner = [&](size_t which) {
                return glm::dvec3(mesh.vertices[mesh.indices[i + which]].position);
            };
            const Vertex& first = mesh.vertices[mesh.indices[i]];
            const glm::vec3 facing = glm::round(first.normal * 100.0F);
            areas[{mesh.chunk, mesh.finish, first.colour.hex(), facing.x, facing.y, facing.z}] +=
                glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0))) / 2 *
                glm::dvec4((corner(0) + corner(1) + corner(2)) / 3.0, 1);
        }
    });
    return areas;
}

TEST(Joining, LeavesEverySurfaceWhereItWasInFarFewerPieces) {
    for (const Json& document : {office(), sample("heist")}) {
        const Level level = levelOf(document);
        const LevelMap map(level);
        const Scene apart = buildScene(map);
        Scene joined = apart;
        joinPieces(joined.pieces, map);
        EXPECT_LT(joined.pieces.size(), apart.pieces.size() / 2);

        const auto isInSeam = [&](const Piece& piece) { return map[0][piece.owner].inSeam(); };
        EXPECT_EQ(std::ranges::count_if(joined.pieces, isInSeam), std::ranges::count_if(apart.pieces, isInSeam));

        const auto before = areasOf(apart, level);
        const auto after = areasOf(joined, level);
        ASSERT_EQ(before.size(), after.size());
        for (const auto& [key, area] : before)
            ASSERT_LT(glm::distance(after.at(key), area), 0.02) << apart.chunks[std::get<0>(key)];
    }
}

TEST(Meshes, AFaceThatAnotherBoxCoversIsLeftOut) {
    const Box table{{0, 0, 50}, {100, 100, 10}};
    const auto facesWith = [&](Box other) {
        const Catalog catalog{{{"thing", {.boxes = {table, other}}}}};
        const Scene scene{.pieces = {{.kind = PieceKind::Object, .objectKind = "thing", .size = {1, 1, 1}}}};
        std::map<std::array<float, 3>, int> faces;
        for (const Mesh& mesh : buildMeshes(scene, catalog))
            for (const Vertex& vertex : mesh.vertices) ++faces[{vertex.normal.x, vertex.normal.y, vertex.normal.z}];
        std::vector<std::array<float, 3>> single;
        for (const auto& [normal, corners] : faces)
            if (corners == 4) single.push_back(normal);
        return single;
    };

    // An object's south is its piece's east, and its east the piece's north.
    using Normal = std::array<float, 3>;
    EXPECT_THAT(facesWith({{10, 10, 20}, {5, 5, 30}}), ElementsAre(Normal{0, 0, 1}));
    EXPECT_THAT(facesWith({{10, -5, 52}, {5, 5, 5}}), ElementsAre(Normal{-1, 0, 0}));
    EXPECT_THAT(facesWith({{100, 10, 52}, {5, 5, 5}}), ElementsAre(Normal{0, -1, 0}));
    EXPECT_THAT(facesWith({{10, 10, 20}, {5, 5, 29}}), IsEmpty());
}

}  // namespace
}  // namespace oddfloor::test
