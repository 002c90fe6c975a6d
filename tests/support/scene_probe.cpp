#include "tests/support/scene_probe.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>
#include <set>

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/scene/mesh.h"
#include "core/scene/positions.h"

namespace oddfloor::test {
namespace {

using Triangle = std::array<glm::vec3, 3>;

/// Triangles by the tiles that they touch.
class RayCaster {
public:
    RayCaster(const std::vector<Mesh>& meshes, Rect bounds) : near_(bounds) {
        for (const Mesh& mesh : meshes) {
            const bool isObject =
                mesh.finish == Finish::Furniture || mesh.finish == Finish::Jump || mesh.finish == Finish::Crouch;
            for (size_t i = 0; mesh.solid && !isObject && i < mesh.indices.size(); i += 3) {
                Triangle triangle;
                Rect tiles;
                for (size_t corner = 0; corner < 3; ++corner) {
                    const glm::vec3 at = triangle.at(corner) = mesh.vertices[mesh.indices[i + corner]].position;
                    tiles = tiles.united(Rect::spanning(tileUnder(at - 0.2F), tileUnder(at + 0.2F)));
                }
                for (const Point tile : tiles.clipped(bounds)) near_[tile].push_back(triangle);
            }
        }
    }

    bool seesAFront(glm::vec3 eye, glm::vec3 heading) const {
        constexpr float kStride = 0.15F;
        float nearest = 1000;
        bool front = false;
        Point last{near_.bounds().x - 1, 0};
        for (int i = 0; kStride * static_cast<float>(i) < nearest; ++i) {
            const Point tile = tileUnder(eye + heading * (kStride * static_cast<float>(i)));
            if (!near_.contains(tile)) break;
            if (std::exchange(last, tile) == tile) continue;
            for (const auto& [a, b, c] : near_[tile]) {
                glm::vec2 where;
                float distance = 0;
                if (!glm::intersectRayTriangle(eye, heading, a, b, c, where, distance) || distance < 0) continue;
                // Where faces lie back to back, the one turned to the eye is the one that shows.
                const bool faces = glm::dot(glm::cross(b - a, c - a), heading) < 0;
                if (const float shown = distance - (faces ? 0.001F : 0); shown < nearest)
                    std::tie(nearest, front) = std::pair{shown, faces};
            }
        }
        return front;
    }

private:
    static Point tileUnder(glm::vec3 at) {
        return {static_cast<int>(std::floor(at.x)), static_cast<int>(std::floor(at.y))};
    }

    Grid<std::vector<Triangle>> near_;
};

void checkPieces(const Scene& scene, std::vector<std::string>& faults) {
    const std::set<long> standardHeights{300, 100, 80, 40, 20, 10, 5, 1};
    std::set<std::string_view> ids;
    std::set<std::tuple<std::string_view, double, double, double, Dir>> places;
    for (const Piece& piece : scene.pieces) {
        if (!ids.emplace(piece.id).second) faults.push_back("repeated id " + std::string(piece.id));
        if (!places.emplace(piece.kindName(), piece.position.x, piece.position.y, piece.position.z, piece.facing)
                 .second)
            faults.push_back("doubled " + std::string(piece.id));
        if (piece.kind == PieceKind::Wall &&
            (piece.size.y != 1 || !standardHeights.contains(std::lround(piece.size.z * 100))))
            faults.push_back("stretched " + std::string(piece.id));
    }
}

}  // namespace

std::vector<std::string> faultsOfScene(const Level& level, const Scene& scene) {
    constexpr int kLooksPerSpot = 8;
    std::vector<std::string> faults;
    checkPieces(scene, faults);
    const LevelMap maps(level);
    const RayCaster caster(buildMeshes(scene, level.catalog), maps.bounds());
    Random random(StreamKey(1) / "looks");
    const auto anyUpTo = [&](float most) { return static_cast<float>(random.in({-99'991, 99'991})) / 99'991 * most; };
    for (const TileMap& map : maps) {
        for (const Point tile : map.bounds()) {
            for (Spot spot{tile}; map.exists(spot); ++spot.layer) {
                for (int i = 0; i < kLooksPerSpot; ++i) {
                    const glm::vec3 eye = glm::vec3(positionOf(map, spot)) +
                                          glm::vec3{anyUpTo(0.2F), anyUpTo(0.2F), 1.3F + anyUpTo(0.5F)};
                    if (!caster.seesAFront(eye, glm::normalize(glm::vec3{anyUpTo(1), anyUpTo(1), anyUpTo(0.5F)})))
                        faults.push_back("a gap shows from " + toText(tile) + storeySuffix(map.storeyNumber()));
                }
            }
        }
    }
    return faults;
}

}  // namespace oddfloor::test
