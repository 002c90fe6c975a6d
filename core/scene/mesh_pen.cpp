#include "core/scene/mesh_pen.h"

#include <glm/geometric.hpp>

namespace oddfloor {

MeshPen::MeshPen(Mesh& mesh, glm::vec3 origin, Dir facing, Anomaly anomaly)
    : mesh_(&mesh), origin_(origin), forward_(step(facing)), anomaly_(anomaly) {}

glm::vec3 MeshPen::turned(glm::vec3 local) const {
    const glm::vec2 forward(forward_.x, forward_.y);
    return {local.x * forward.x - local.y * forward.y, local.x * forward.y + local.y * forward.x, local.z};
}

void MeshPen::quad(glm::vec3 corner, glm::vec3 across, glm::vec3 up, FaceLook look, Shade shade, glm::vec2 firstUv) {
    const auto first = static_cast<uint32_t>(mesh_->vertices.size());
    const glm::vec3 normal = turned(glm::normalize(glm::cross(across, up)));
    const glm::vec2 extent(glm::length(across), glm::length(up));
    for (const glm::vec2 at : {glm::vec2(0, 0), glm::vec2(1, 0), glm::vec2(0, 1), glm::vec2(1, 1)})
        mesh_->vertices.push_back({origin_ + turned(corner + across * at.x + up * at.y), normal, firstUv + extent * at,
                                   look.colour, shade, anomaly_, look.pattern});
    for (const uint32_t index : {0U, 1U, 2U, 2U, 1U, 3U}) mesh_->indices.push_back(first + index);
}

void MeshPen::triangle(glm::vec3 corner, glm::vec3 across, glm::vec3 up, FaceLook look) {
    quad(corner, across, up, look);
    mesh_->vertices.pop_back();
    mesh_->indices.resize(mesh_->indices.size() - 3);
}

void MeshPen::sides(glm::vec3 low, glm::vec3 high, FaceLook look, bool grounded) {
    const glm::vec3 size = high - low;
    const glm::vec3 up(0, 0, size.z);
    const Shade shade{.sides = grounded ? DirSet{Dir::South} : DirSet{}};
    const glm::vec2 uv(0, low.z);
    quad(low, {size.x, 0, 0}, up, look, shade, uv);
    quad({high.x, low.y, low.z}, {0, size.y, 0}, up, look, shade, uv);
    quad({high.x, high.y, low.z}, {-size.x, 0, 0}, up, look, shade, uv);
    quad({low.x, high.y, low.z}, {0, -size.y, 0}, up, look, shade, uv);
}

void MeshPen::lid(glm::vec3 low, glm::vec3 high, FaceLook look) {
    quad({low.x, low.y, high.z}, {high.x - low.x, 0, 0}, {0, high.y - low.y, 0}, look);
}

void MeshPen::box(glm::vec3 low, glm::vec3 high, FaceLook look, bool grounded) {
    sides(low, high, look, grounded);
    lid(low, high, look);
    if (low.z > 0) quad(low, {0, high.y - low.y, 0}, {high.x - low.x, 0, 0}, look);
}

}  // namespace oddfloor
