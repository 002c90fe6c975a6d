#include "core/scene/mesh_pen.h"

#include <glm/geometric.hpp>

namespace oddfloor {

MeshPen::MeshPen(Mesh& mesh, glm::vec3 origin, Dir facing, Anomaly anomaly, Signs signs)
    : mesh_(&mesh), origin_(origin), forward_(step(facing)), anomaly_(anomaly), signs_(signs) {}

glm::vec3 MeshPen::turned(glm::vec3 local) const {
    const glm::vec2 forward(forward_.x, forward_.y);
    return {local.x * forward.x - local.y * forward.y, local.x * forward.y + local.y * forward.x, local.z};
}

void MeshPen::quad(glm::vec3 corner, glm::vec3 across, glm::vec3 up, FaceLook look, Shade shade, glm::vec2 firstUv) {
    const auto first = static_cast<uint32_t>(mesh_->vertices.size());
    const glm::vec3 normal = turned(glm::normalize(glm::cross(across, up)));
    const glm::vec2 extent(glm::length(across), glm::length(up));
    const auto vertexAt = [&](glm::vec3 local, glm::vec2 uv) {
        return Vertex{
            origin_ + turned(local), normal, firstUv + uv, look.colour, shade, anomaly_, look.pattern, signs_};
    };
    mesh_->vertices.insert(mesh_->vertices.end(),
                           {vertexAt(corner, {0, 0}), vertexAt(corner + across, {extent.x, 0}),
                            vertexAt(corner + up, {0, extent.y}), vertexAt(corner + across + up, extent)});
    mesh_->indices.insert(mesh_->indices.end(), {first, first + 1, first + 2, first + 2, first + 1, first + 3});
}

void MeshPen::triangle(glm::vec3 corner, glm::vec3 across, glm::vec3 up, FaceLook look) {
    quad(corner, across, up, look);
    mesh_->vertices.pop_back();
    mesh_->indices.resize(mesh_->indices.size() - 3);
}

void MeshPen::sides(glm::vec3 low, glm::vec3 high, FaceLook look, bool grounded, BoxFaces hidden) {
    const glm::vec3 size = high - low;
    const glm::vec3 up(0, 0, size.z);
    const Shade shade{.sides = grounded ? DirSet{Dir::South} : DirSet{}};
    const glm::vec2 uv(0, low.z);
    if (!hidden.has(BoxFace::South)) quad(low, {size.x, 0, 0}, up, look, shade, uv);
    if (!hidden.has(BoxFace::East)) quad({high.x, low.y, low.z}, {0, size.y, 0}, up, look, shade, uv);
    if (!hidden.has(BoxFace::North)) quad({high.x, high.y, low.z}, {-size.x, 0, 0}, up, look, shade, uv);
    if (!hidden.has(BoxFace::West)) quad({low.x, high.y, low.z}, {0, -size.y, 0}, up, look, shade, uv);
}

void MeshPen::lid(glm::vec3 low, glm::vec3 high, FaceLook look) {
    quad({low.x, low.y, high.z}, {high.x - low.x, 0, 0}, {0, high.y - low.y, 0}, look);
}

void MeshPen::box(glm::vec3 low, glm::vec3 high, FaceLook look, bool grounded, BoxFaces hidden) {
    sides(low, high, look, grounded, hidden);
    if (!hidden.has(BoxFace::Top)) lid(low, high, look);
    if (low.z > 0 && !hidden.has(BoxFace::Bottom)) quad(low, {0, high.y - low.y, 0}, {high.x - low.x, 0, 0}, look);
}

}  // namespace oddfloor
