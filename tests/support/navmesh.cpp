#include "tests/support/navmesh.h"

#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>
#include <Recast.h>
#include <algorithm>
#include <glm/gtc/quaternion.hpp>
#include <memory>
#include <numeric>
#include <span>
#include <stdexcept>
#include <tiny_gltf.h>

namespace oddfloor::test {
namespace {

constexpr float kVoxel = 0.1F;
constexpr int kRadiusVoxels = 3;
constexpr int kHeightVoxels = 18;
constexpr int kClimbVoxels = 3;

void require(bool succeeded, const std::string& step) {
    if (!succeeded) throw std::runtime_error(step + " failed");
}

template <class T>
auto owned(T* pointer, void (*release)(T*)) {
    return std::unique_ptr<T, void (*)(T*)>(pointer, release);
}

template <class T>
std::span<const T> elementsOf(const tinygltf::Model& model, int index) {
    const tinygltf::Accessor& accessor = model.accessors.at(index);
    const tinygltf::BufferView& view = model.bufferViews.at(accessor.bufferView);
    return {reinterpret_cast<const T*>(&model.buffers.at(view.buffer).data.at(view.byteOffset)), accessor.count};
}

auto voxelise(rcContext& context, const std::vector<glm::vec3>& corners) {
    glm::vec3 low;
    glm::vec3 high;
    rcCalcBounds(&corners[0].x, static_cast<int>(corners.size()), &low.x, &high.x);
    // Half a voxel off, so that no face lies on a voxel's boundary and falls to either side by rounding.
    low = glm::floor(low) - 1.0F - kVoxel / 2;
    high += 3.0F;
    int width = 0;
    int depth = 0;
    rcCalcGridSize(&low.x, &high.x, kVoxel, &width, &depth);
    const auto solid = owned(rcAllocHeightfield(), rcFreeHeightField);
    require(rcCreateHeightfield(&context, *solid, width, depth, &low.x, &high.x, kVoxel, kVoxel), "heightfield");

    std::vector<int> order(corners.size());
    std::iota(order.begin(), order.end(), 0);
    const int triangles = static_cast<int>(corners.size() / 3);
    std::vector<unsigned char> areas(triangles);
    rcMarkWalkableTriangles(&context, 40, &corners[0].x, triangles * 3, order.data(), triangles, areas.data());
    require(rcRasterizeTriangles(&context, &corners[0].x, areas.data(), triangles, *solid, kClimbVoxels),
            "rasterising");
    rcFilterWalkableLowHeightSpans(&context, kHeightVoxels, *solid);

    auto open = owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    require(rcBuildCompactHeightfield(&context, kHeightVoxels, kClimbVoxels, *solid, *open), "compacting");
    require(rcErodeWalkableArea(&context, kRadiusVoxels, *open), "eroding");
    return open;
}

auto bake(const std::vector<glm::vec3>& corners) {
    rcContext context(false);
    const auto open = voxelise(context, corners);
    require(rcBuildRegionsMonotone(&context, *open, 0, 0, 0), "regions");
    const auto contours = owned(rcAllocContourSet(), rcFreeContourSet);
    require(rcBuildContours(&context, *open, 0.5F, 0, *contours), "contours");
    const auto polygons = owned(rcAllocPolyMesh(), rcFreePolyMesh);
    require(rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons), "polygons");
    std::fill_n(polygons->flags, polygons->npolys, 1);

    dtNavMeshCreateParams tile{};
    tile.verts = polygons->verts;
    tile.vertCount = polygons->nverts;
    tile.polys = polygons->polys;
    tile.polyAreas = polygons->areas;
    tile.polyFlags = polygons->flags;
    tile.polyCount = polygons->npolys;
    tile.nvp = polygons->nvp;
    tile.cs = tile.ch = kVoxel;
    tile.walkableClimb = kClimbVoxels * kVoxel;
    std::copy_n(polygons->bmin, 3, tile.bmin);
    std::copy_n(polygons->bmax, 3, tile.bmax);
    unsigned char* data = nullptr;
    int size = 0;
    require(dtCreateNavMeshData(&tile, &data, &size), "navigation data");
    auto mesh = owned(dtAllocNavMesh(), dtFreeNavMesh);
    require(dtStatusSucceed(mesh->init(data, size, DT_TILE_FREE_DATA)), "navigation mesh");
    return mesh;
}

}  // namespace

Imported importGlb(const std::string& bytes) {
    tinygltf::Model model;
    std::string error;
    std::string warning;
    require(tinygltf::TinyGLTF().LoadBinaryFromMemory(&model, &error, &warning,
                                                      reinterpret_cast<const unsigned char*>(bytes.data()),
                                                      static_cast<unsigned>(bytes.size())),
            "loading");
    Imported imported;
    imported.materials = model.materials.size();
    for (const tinygltf::Node& node : model.nodes) {
        imported.nodeNames.push_back(node.name);
        if (node.extras.Has("kind")) {
            const glm::dquat turn(node.rotation.at(3), node.rotation[0], node.rotation[1], node.rotation[2]);
            imported.markers.push_back({node.name,
                                        node.extras.Get("kind").Get<std::string>(),
                                        {node.translation.at(0), node.translation[1], node.translation[2]},
                                        turn * glm::dvec3(0, 0, 1)});
            for (int axis = 0; axis < 3 && node.extras.Has("to"); ++axis)
                imported.markers.back().to[axis] =
                    static_cast<float>(node.extras.Get("to").Get(axis).GetNumberAsDouble());
        } else {
            require(node.translation.empty() && node.rotation.empty(), "reading meshes as they stand");
        }
        if (node.mesh < 0 || node.extras.Has("solid") || node.extras.Has("pass")) continue;
        for (const tinygltf::Primitive& primitive : model.meshes[node.mesh].primitives) {
            const auto positions = elementsOf<glm::vec3>(model, primitive.attributes.at("POSITION"));
            require(model.accessors.at(primitive.indices).componentType == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT,
                    "short indices");
            for (const uint16_t index : elementsOf<uint16_t>(model, primitive.indices))
                imported.corners.push_back(positions[index]);
        }
    }
    return imported;
}

std::vector<std::string> markersOutOfReach(const Imported& imported) {
    constexpr int kMostNodes = 65'535;
    const auto mesh = bake(imported.corners);
    const auto query = owned(dtAllocNavMeshQuery(), dtFreeNavMeshQuery);
    require(dtStatusSucceed(query->init(mesh.get(), kMostNodes)), "query");
    const dtQueryFilter anywhere;
    const auto polygonUnder = [&](glm::vec3 position) {
        const glm::vec3 reach(0.2F, 0.5F, 0.2F);
        dtPolyRef found = 0;
        query->findNearestPoly(&position.x, &reach.x, &anywhere, &found, nullptr);
        return found;
    };

    std::vector<dtPolyRef> path(kMostNodes);
    const auto leads = [&](glm::vec3 from, glm::vec3 to) {
        const dtPolyRef goal = polygonUnder(to);
        int length = 0;
        query->findPath(polygonUnder(from), goal, &from.x, &to.x, &anywhere, path.data(), &length, kMostNodes);
        // A path that stops short counts as found, so its end must be looked at.
        return length > 0 && path[length - 1] == goal;
    };
    std::vector<Imported::Marker> left = imported.markers;
    std::vector<glm::vec3> starts{std::ranges::find(left, "start", &Imported::Marker::kind)->position};
    while (!starts.empty()) {
        const glm::vec3 start = starts.back();
        starts.pop_back();
        std::erase_if(left, [&](const Imported::Marker& marker) {
            if (!leads(start, marker.position)) return false;
            if (marker.kind == "teleport") starts.push_back(marker.to);
            return true;
        });
    }
    std::vector<std::string> unreached(left.size());
    std::ranges::transform(left, unreached.begin(), &Imported::Marker::name);
    return unreached;
}

}  // namespace oddfloor::test
