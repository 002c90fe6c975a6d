#include "core/export/glb/glb.h"

#include <cmath>
#include <cstring>
#include <glm/common.hpp>
#include <glm/gtc/color_space.hpp>
#include <glm/trigonometric.hpp>
#include <sstream>
#include <tiny_gltf.h>

#include "core/base/resources.h"
#include "core/base/text.h"
#include "core/scene/locked_doors.h"
#include "core/scene/mesh.h"
#include "core/scene/positions.h"

namespace oddfloor {
namespace {

using Extras = tinygltf::Value::Object;

std::vector<double> numbers(glm::dvec3 value) {
    return {value.x, value.y, value.z};
}

tinygltf::Value arrayValue(glm::dvec3 value) {
    return tinygltf::Value(
        tinygltf::Value::Array{tinygltf::Value(value.x), tinygltf::Value(value.y), tinygltf::Value(value.z)});
}

tinygltf::Value text(std::string_view value) {
    return tinygltf::Value(std::string(value));
}

/// Godot's importer takes some endings of a name as orders, such as to leave the node out, and a word after $ anywhere.
std::string inertName(std::string name) {
    constexpr std::array kOrders{"noimp",   "col",     "colonly", "convcol", "convcolonly", "occ",
                                 "occonly", "navmesh", "rigid",   "vehicle", "wheel"};
    std::ranges::replace(name, '$', '_');
    const std::string stem = lowerCase(name.substr(0, name.find_last_not_of("0123456789 _.:@/\"%") + 1));
    const size_t gap = stem.find_last_of("-_.:@/\"%");
    return gap != std::string::npos && std::ranges::count(kOrders, stem.substr(gap + 1)) > 0 ? name + "_node" : name;
}

glm::vec3 linearOf(Colour colour) {
    return glm::min(glm::convertSRGBToLinear(glm::vec3(colour.red, colour.green, colour.blue) / 255.0F), 1.0F);
}

/// The darkest colour that the mesh's vertex colours can only darken.
Colour lightestOf(const Mesh& mesh, Colour lightest = {1, 1, 1}) {
    for (const Vertex& vertex : mesh.vertices)
        lightest = {std::max(lightest.red, vertex.colour.red), std::max(lightest.green, vertex.colour.green),
                    std::max(lightest.blue, vertex.colour.blue)};
    return lightest;
}

/// One tiled lobby would otherwise make the base colour of all floors as pale as the walls.
std::string materialOf(const Mesh& mesh) {
    constexpr int kPale = 190;
    if (mesh.finish != Finish::Floor) return std::string(nameOf(mesh.finish));
    const Colour lightest = lightestOf(mesh);
    return std::max({lightest.red, lightest.green, lightest.blue}) > kPale ? "floor_pale" : "floor";
}

/// By material. Where an importer drops vertex colours, these are what is left of the look.
std::map<std::string, Colour> baseColoursOf(std::span<const Mesh> meshes) {
    std::map<std::string, Colour> bases;
    for (const Mesh& mesh : meshes) {
        Colour& base = bases.try_emplace(materialOf(mesh), Colour{1, 1, 1}).first->second;
        base = lightestOf(mesh, base);
    }
    return bases;
}

/// Its root is node 0.
class GlbFile {
public:
    /// `meshes` are all that it will be given.
    GlbFile(const std::string& name, Extras extras, std::span<const Mesh> meshes, std::string materialPrefix = {})
        : baseColours_(baseColoursOf(meshes)), materialPrefix_(std::move(materialPrefix)) {
        model_.asset.version = "2.0";
        model_.asset.generator = "Oddfloor " + std::string(programVersion());
        model_.buffers.resize(1);
        model_.defaultScene = 0;
        model_.scenes.emplace_back().nodes = {0};
        model_.nodes.emplace_back().name = inertName(name);
        if (!extras.empty()) model_.nodes[0].extras = tinygltf::Value(std::move(extras));
    }

    tinygltf::Node& node(int index) { return model_.nodes[index]; }

    void giveMesh(int index, std::span<const Mesh> parts) {
        node(index).mesh = static_cast<int>(model_.meshes.size());
        model_.meshes.emplace_back().name = node(index).name;
        for (const Mesh& part : parts) model_.meshes.back().primitives.push_back(addPrimitive(part));
    }

    std::string bytes() {
        std::ostringstream out;
        out.exceptions(std::ios::badbit);
        tinygltf::TinyGLTF().WriteGltfSceneToStream(&model_, out, false, true);
        if (out.tellp() > std::streamoff{UINT32_MAX}) throw std::length_error("a .glb file cannot hold more than 4 GB");
        return std::move(out).str();
    }

    int addNode(int parent, const std::string& name) {
        const auto index = static_cast<int>(model_.nodes.size());
        model_.nodes.emplace_back().name = inertName(name);
        model_.nodes[parent].children.push_back(index);
        return index;
    }

private:
    template <class Element, class Source, class Get>
    int addAccessor(const std::vector<Source>& source, Get get, int type, int componentType, int target) {
        std::vector<unsigned char>& bytes = model_.buffers[0].data;
        tinygltf::BufferView& view = model_.bufferViews.emplace_back();
        view.buffer = 0;
        view.byteOffset = bytes.size();
        view.byteLength = source.size() * sizeof(Element);
        view.target = target;
        bytes.resize(bytes.size() + view.byteLength);
        for (size_t i = 0; i < source.size(); ++i) {
            const Element element = get(source[i]);
            std::memcpy(&bytes[view.byteOffset + i * sizeof element], &element, sizeof element);
        }
        tinygltf::Accessor& accessor = model_.accessors.emplace_back();
        accessor.bufferView = static_cast<int>(model_.bufferViews.size()) - 1;
        accessor.count = source.size();
        accessor.type = type;
        accessor.componentType = componentType;
        return static_cast<int>(model_.accessors.size()) - 1;
    }

    template <class Get>
    int addAttribute(const Mesh& mesh, Get get) {
        using Vector = decltype(get(mesh.vertices.front()));
        return addAccessor<Vector>(mesh.vertices, get, Vector::length() == 2 ? TINYGLTF_TYPE_VEC2 : TINYGLTF_TYPE_VEC3,
                                   TINYGLTF_COMPONENT_TYPE_FLOAT, TINYGLTF_TARGET_ARRAY_BUFFER);
    }

    int addPositions(const Mesh& mesh) {
        glm::vec3 low(INFINITY);
        glm::vec3 high(-INFINITY);
        const int accessor = addAttribute(mesh, [&](const Vertex& vertex) {
            const glm::vec3 position = toYUp(vertex.position);
            low = glm::min(low, position);
            high = glm::max(high, position);
            return position;
        });
        model_.accessors[accessor].minValues = numbers(low);
        model_.accessors[accessor].maxValues = numbers(high);
        return accessor;
    }

    int materialFor(const std::string& name, Finish finish) {
        const auto [entry, isNew] = materials_.try_emplace(name, static_cast<int>(model_.materials.size()));
        if (isNew) {
            tinygltf::Material& material = model_.materials.emplace_back();
            const glm::vec3 base = linearOf(baseColours_.at(name));
            material.name = materialPrefix_ + name;
            material.pbrMetallicRoughness.baseColorFactor = {base.r, base.g, base.b, 1};
            material.pbrMetallicRoughness.metallicFactor = 0;
            material.pbrMetallicRoughness.roughnessFactor = finish == Finish::Glass ? 0.2 : 0.85;
        }
        return entry->second;
    }

    tinygltf::Primitive addPrimitive(const Mesh& mesh) {
        tinygltf::Primitive primitive;
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        const std::string material = materialOf(mesh);
        primitive.material = materialFor(material, mesh.finish);
        primitive.attributes["POSITION"] = addPositions(mesh);
        primitive.attributes["NORMAL"] = addAttribute(mesh, [](const Vertex& vertex) { return toYUp(vertex.normal); });
        // glTF's v runs down a texture.
        primitive.attributes["TEXCOORD_0"] =
            addAttribute(mesh, [](const Vertex& vertex) { return glm::vec2(vertex.uv.x, 1 - vertex.uv.y); });
        primitive.attributes["COLOR_0"] =
            addAttribute(mesh, [base = linearOf(baseColours_.at(material))](const Vertex& vertex) {
                return glm::min(linearOf(vertex.colour) / base, 1.0F);
            });
        primitive.indices =
            addAccessor<uint32_t>(mesh.indices, std::identity(), TINYGLTF_TYPE_SCALAR,
                                  TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);

        return primitive;
    }

    tinygltf::Model model_;
    std::map<std::string, Colour> baseColours_;
    std::string materialPrefix_;
    std::map<std::string, int> materials_;
};

class GlbBuilder {
public:
    explicit GlbBuilder(const Level& level)
        : level_(level),
          map_(level),
          scene_(buildScene(level)),
          meshes_(buildMeshes(scene_, level.catalog)),
          file_(level.name, {{"hash", text(hashOf(level))}, {"seed", text(std::to_string(level.seed))}}, meshes_) {}

    std::string build() {
        for (const std::string& chunk : scene_.chunks) groups_[chunk] = file_.addNode(0, chunk);
        for (const Mesh& mesh : std::exchange(meshes_, {})) addMesh(mesh, scene_.chunks[mesh.chunk]);
        for (const Marker& marker : level_.markers) addMarker(marker);
        for (const LockedDoor& locked : lockedDoorsOf(map_)) addLock(locked);
        for (const Trigger& trigger : map_.triggers()) addTeleport(trigger);
        return file_.bytes();
    }

private:
    void addMesh(const Mesh& mesh, const std::string& chunk) {
        const int index = file_.addNode(groups_.at(chunk), chunk + '_' + mesh.name());
        file_.giveMesh(index, {&mesh, 1});
        if (mesh.finish == Finish::Jump || mesh.finish == Finish::Crouch)
            file_.node(index).extras = tinygltf::Value(Extras{{"pass", text(nameOf(mesh.finish))}});
        if (!mesh.solid) file_.node(index).extras = tinygltf::Value(Extras{{"solid", tinygltf::Value(false)}});
    }

    /// Its +Z, which is an asset's front in glTF, points to `facing`.
    void addEmpty(const std::string& room, const std::string& name, glm::dvec3 position, Dir facing, Extras extras) {
        const auto group = groups_.find(room);
        tinygltf::Node& node = file_.node(file_.addNode(group == groups_.end() ? 0 : group->second, name));
        const double half = glm::radians(static_cast<double>((yawOf(facing) + 90) % 360)) / 2;
        node.translation = numbers(toYUp(position));
        node.rotation = {0, std::sin(half), 0, std::cos(half)};
        if (node.name != name) extras.emplace("id", text(name));
        node.extras = tinygltf::Value(std::move(extras));
    }

    void addMarker(const Marker& marker) {
        Extras extras{{"kind", text(nameOf(marker.kind))}};
        if (!marker.room.empty()) extras.emplace("room", text(marker.room));
        if (const auto patrol = std::ranges::find(level_.patrols, marker.id, &Patrol::guard);
            patrol != level_.patrols.end())
            extras.emplace("patrol", text(joined(patrol->waypoints, ",")));
        for (const auto& [key, value] : marker.properties)
            extras.emplace(key, std::visit([](const auto& held) { return tinygltf::Value(held); }, value));
        addEmpty(marker.room, marker.id, positionOf(map_, marker.at), marker.facing, std::move(extras));
    }

    void addTeleport(const Trigger& trigger) {
        Extras extras{{"kind", text("teleport")},
                      {"seam", text(trigger.seam->id)},
                      {"seam_kind", text(nameOf(trigger.seam->kind))},
                      {"side", text(nameOf(trigger.side))},
                      {"size", arrayValue({trigger.from.width(), heightOf(map_, trigger), kTriggerDepth})},
                      {"to", arrayValue(toYUp(trigger.to.middle()))},
                      {"turn", tinygltf::Value(90 * trigger.quarterTurns())}};
        if (trigger.lapSet() > 0) extras.emplace("lap_set", trigger.lapSet());
        if (trigger.inIllusion) {
            extras.emplace("lap_add", trigger.lapStep());
            extras.emplace("lap_out", trigger.lapOut());
        }
        addEmpty("", trigger.id(), trigger.from.middle(), trigger.from.heading, std::move(extras));
    }

    void addLock(const LockedDoor& locked) {
        addEmpty(locked.door->room, locked.id, locked.position, locked.door->facing,
                 {{"kind", text("door")},
                  {"lock", text(locked.door->lock)},
                  {"size", arrayValue({locked.size.y, locked.size.z, locked.size.x})}});
    }

    const Level& level_;
    TileMap map_;
    Scene scene_;
    std::vector<Mesh> meshes_;
    GlbFile file_;
    std::map<std::string, int> groups_;
};

}  // namespace

std::string toGlb(const Level& level) {
    return GlbBuilder(level).build();
}

std::string toGlb(const std::string& name, const std::vector<Mesh>& meshes) {
    // Unreal makes an asset of each material, and one called floor would pass for the piece.
    GlbFile file(name, {}, meshes, "M_");
    file.giveMesh(0, meshes);
    return file.bytes();
}

}  // namespace oddfloor
