#pragma once

#include <functional>
#include <glm/vec2.hpp>

#include "core/scene/scene.h"

namespace oddfloor {

/// The few materials that an export has. Colour comes from the vertices.
enum class Finish : uint8_t { Floor, Walls, Ceiling, Glass, Trim, Furniture, Portal, Jump, Crouch };
template <>
inline constexpr auto kNames<Finish> =
    nameList("floor", "walls", "ceiling", "glass", "trim", "furniture", "portal", "jump", "crouch");

/// The detail that the viewport's shader draws.
enum class Pattern : uint8_t { Plain, Carpet, Tiles, Plaster, Glow };

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    /// Metres across the piece's own face, so that equal pieces look equal wherever they stand.
    glm::vec2 uv;
    Colour colour;
    Shade shade;
    Anomaly anomaly;
    Pattern pattern;
    Signs signs;
};

/// All triangles of one finish in one chunk, wound anticlockwise from the front.
struct Mesh {
    int chunk = 0;
    Finish finish = Finish::Floor;
    bool solid = true;
    std::vector<Vertex> vertices{};
    std::vector<uint32_t> indices{};

    /// Tells it from the others of its chunk.
    std::string name() const { return std::string(finish == Finish::Furniture && !solid ? "decor" : nameOf(finish)); }
};

/// In order of chunk, then finish. A mesh lasts only for its visit, so the memory is that of one chunk.
void forEachMesh(std::span<const Piece> pieces, const Catalog& catalog, const std::function<void(const Mesh&)>& visit);
/// All of those at once.
std::vector<Mesh> buildMeshes(const Scene& scene, const Catalog& catalog);

}  // namespace oddfloor
