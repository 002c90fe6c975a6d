#include "core/export/godot/array_mesh.h"

#include <cstring>
#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <glm/gtc/type_precision.hpp>

#include "core/base/codecs/base64.h"
#include "core/export/glb/glb.h"

namespace oddfloor {
namespace {

/// Positions, normals, tangents, colours, UVs and indices, in the layout of Godot 4.2 and later.
constexpr uint64_t kFormat = uint64_t{1} << 35 | 1 << 12 | 0b11111;
constexpr size_t kMostShortIndices = 1 << 16;

template <class T>
void put(char*& next, T value) {
    std::memcpy(next, &value, sizeof value);
    next += sizeof value;
}

/// A direction as a point of the unit square.
glm::vec2 octahedral(glm::vec3 direction) {
    direction /= std::abs(direction.x) + std::abs(direction.y) + std::abs(direction.z);
    const auto sign = [](float value) { return value >= 0 ? 1.0F : -1.0F; };
    const glm::vec2 folded((1 - std::abs(direction.y)) * sign(direction.x),
                           (1 - std::abs(direction.x)) * sign(direction.y));
    return (direction.z >= 0 ? glm::vec2(direction) : folded) * 0.5F + 0.5F;
}

/// The normal and a tangent.
using Directions = std::array<uint16_t, 4>;

Directions directionsOf(glm::vec3 normal) {
    const glm::vec3 tangent = std::abs(normal.z) > 0.99F ? glm::vec3(1, 0, 0) : glm::cross({0, 0, 1}, normal);
    const glm::vec2 packedNormal = octahedral(toYUp(normal));
    const glm::vec2 packedTangent = octahedral(toYUp(tangent));
    // The upper half of a tangent's y says that its binormal is not reversed.
    const glm::u16vec4 parts =
        glm::round(glm::vec4(packedNormal, packedTangent.x, packedTangent.y * 0.5F + 0.5F) * float{UINT16_MAX});
    return {parts.x, parts.y, parts.z, parts.w};
}

std::string indexBytes(const Mesh& mesh) {
    const bool areShort = mesh.vertices.size() <= kMostShortIndices;
    std::string bytes(mesh.indices.size() * (areShort ? sizeof(uint16_t) : sizeof(uint32_t)), '\0');
    char* next = bytes.data();
    // Godot's front faces wind clockwise.
    std::for_each(mesh.indices.rbegin(), mesh.indices.rend(),
                  [&](uint32_t index) { areShort ? put(next, static_cast<uint16_t>(index)) : put(next, index); });
    return bytes;
}

std::string addMaterial(Tscn& scene, Finish finish) {
    Tscn::Values values{{"resource_name", godot::text(nameOf(finish))},
                        {"vertex_color_use_as_albedo", "true"},
                        {"vertex_color_is_srgb", "true"}};
    if (finish == Finish::Glass || finish == Finish::Portal) values.emplace_back("shading_mode", "0");
    return scene.internal("StandardMaterial3D", values);
}

}  // namespace

std::string addArrayMesh(Tscn& scene, const Mesh& mesh) {
    const size_t count = mesh.vertices.size();
    std::string vertexData(count * (sizeof(glm::vec3) + sizeof(Directions)), '\0');
    std::string attributeData(count * (sizeof(uint32_t) + sizeof(glm::vec2)), '\0');
    char* positions = vertexData.data();
    char* directions = &vertexData[count * sizeof(glm::vec3)];
    char* attributes = attributeData.data();
    // Most faces look along an axis, so there are few normals.
    std::vector<std::pair<glm::vec3, Directions>> known;
    auto last = known.end();
    glm::vec3 low(INFINITY);
    glm::vec3 high(-INFINITY);
    for (const Vertex& vertex : mesh.vertices) {
        const glm::vec3 position = toYUp(vertex.position);
        low = glm::min(low, position);
        high = glm::max(high, position);
        put(positions, position);
        if (last == known.end() || last->first != vertex.normal)
            last = std::ranges::find(known, vertex.normal, &decltype(known)::value_type::first);
        if (last == known.end()) last = known.emplace(last, vertex.normal, directionsOf(vertex.normal));
        put(directions, last->second);
        put(attributes, std::array<uint8_t, 4>{vertex.colour.red, vertex.colour.green, vertex.colour.blue, UINT8_MAX});
        put(attributes, glm::vec2(vertex.uv.x, 1 - vertex.uv.y));
    }
    Tscn::Values values{{"_surfaces", ""}};
    values[0].second = fmt::format(
        "[{{\n\"aabb\": AABB({}, {}, {}, {}, {}, {}),\n\"attribute_data\": PackedByteArray(\"{}\"),\n\"format\": {},\n"
        "\"index_count\": {},\n\"index_data\": PackedByteArray(\"{}\"),\n\"material\": {},\n\"primitive\": 3,\n"
        "\"vertex_count\": {},\n\"vertex_data\": PackedByteArray(\"{}\")\n}}]",
        low.x, low.y, low.z, high.x - low.x, high.y - low.y, high.z - low.z, toBase64(attributeData), kFormat,
        mesh.indices.size(), toBase64(indexBytes(mesh)), addMaterial(scene, mesh.finish), mesh.vertices.size(),
        toBase64(vertexData));
    return scene.internal("ArrayMesh", values);
}

}  // namespace oddfloor
