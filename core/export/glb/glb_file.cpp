#include "core/export/glb/glb_file.h"

#include <cstring>
#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>
#include <xxhash.h>

#include "core/base/json_writer.h"
#include "core/base/resources.h"
#include "core/base/text.h"

namespace oddfloor {
namespace {

// glTF's numbers for the types of components, and for what a buffer view holds.
constexpr int kUnsignedShort = 5123;
constexpr int kUnsignedInt = 5125;
constexpr int kFloat = 5126;
constexpr int kVertexTarget = 34962;
constexpr int kIndexTarget = 34963;

using StoredColour = std::array<uint16_t, 4>;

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

Colour lighterOf(Colour one, Colour other) {
    return {std::max(one.red, other.red), std::max(one.green, other.green), std::max(one.blue, other.blue)};
}

Colour lightestOf(const Mesh& mesh) {
    Colour lightest;
    for (const Vertex& vertex : mesh.vertices) lightest = lighterOf(lightest, vertex.colour);
    return lightest;
}

std::array<double, 3> listOf(glm::dvec3 value) {
    return {value.x, value.y, value.z};
}

void writeExtras(JsonWriter& out, const GlbFile::Extras& extras) {
    const auto decimal = [&out](double number) { return [&out, number] { out.writeDecimal(number); }; };
    out.object([&] {
        for (const auto& [key, value] : extras) {
            if (const auto* number = std::get_if<double>(&value))
                out.members(key, decimal(*number));
            else if (const auto* vector = std::get_if<glm::dvec3>(&value))
                out.members(key, std::array{decimal(vector->x), decimal(vector->y), decimal(vector->z)});
            else
                out.members(key, value);
        }
    });
}

void appendWords(std::string& bytes, std::initializer_list<size_t> words) {
    for (const size_t word : words)
        for (int i = 0; i < 4; ++i) bytes.push_back(static_cast<char>(word >> 8 * i));
}

size_t inWholeWords(size_t bytes) {
    return (bytes + 3) / 4 * 4;
}

}  // namespace

GlbFile::GlbFile(Node root, std::string materialPrefix) : materialPrefix_(std::move(materialPrefix)) {
    root.name = inertName(root.name);
    nodes_.push_back({std::move(root)});
}

int GlbFile::addNode(int parent, Node node) {
    const std::string wanted = std::exchange(node.name, inertName(node.name));
    if (node.pose && node.name != wanted) node.extras.emplace("id", wanted);

    const auto number = static_cast<int>(nodes_.size());
    nodes_[parent].children.push_back(number);
    nodes_.push_back({std::move(node)});
    return number;
}

template <class Source, class Get>
int GlbFile::addArray(const std::vector<Source>& source, Get get, Array array) {
    using Element = decltype(get(source.front()));
    array.offset = binary_.size();
    array.bytes = source.size() * sizeof(Element);
    array.count = source.size();
    binary_.resize(array.offset + inWholeWords(array.bytes));
    for (char* next = &binary_[array.offset]; const Source& one : source) {
        const Element element = get(one);
        std::memcpy(next, &element, sizeof element);
        next += sizeof element;
    }

    const std::string_view bytes = std::string_view(binary_).substr(array.offset, array.bytes);
    const uint64_t sort =
        sizeof(Element) + uint64_t{16} * (array.material.value_or(-1) + 1) + (array.range ? 1 << 16 : 0);
    const auto [entry, isNew] = arraysByHash_.try_emplace(XXH3_64bits_withSeed(bytes.data(), bytes.size(), sort),
                                                          static_cast<int>(arrays_.size()));
    if (isNew ||
        std::string_view(binary_).substr(arrays_[entry->second].offset, arrays_[entry->second].bytes) != bytes) {
        arrays_.push_back(array);
        return static_cast<int>(arrays_.size()) - 1;
    }
    binary_.resize(array.offset);
    return entry->second;
}

int GlbFile::materialFor(const Mesh& mesh) {
    // One tiled lobby would otherwise make the base colour of all floors as pale as the walls.
    constexpr int kPale = 190;
    const Colour lightest = lightestOf(mesh);
    const bool isPaleFloor =
        mesh.finish == Finish::Floor && std::max({lightest.red, lightest.green, lightest.blue}) > kPale;
    const std::string name(isPaleFloor ? "floor_pale" : nameOf(mesh.finish));

    auto material = std::ranges::find(materials_, name, &MaterialEntry::name);
    if (material == materials_.end()) material = materials_.insert(material, {name, mesh.finish});
    material->base = lighterOf(material->base, lightest);
    return static_cast<int>(material - materials_.begin());
}

void GlbFile::addPrimitive(int node, const Mesh& mesh) {
    std::array range{glm::vec3(INFINITY), glm::vec3(-INFINITY)};
    for (const Vertex& vertex : mesh.vertices)
        range = {glm::min(range[0], toYUp(vertex.position)), glm::max(range[1], toYUp(vertex.position))};

    const auto position = [](const Vertex& vertex) { return toYUp(vertex.position); };
    const auto normal = [](const Vertex& vertex) { return toYUp(vertex.normal); };
    // glTF's v runs down a texture.
    const auto uv = [](const Vertex& vertex) { return glm::vec2(vertex.uv.x, 1 - vertex.uv.y); };
    const auto colour = [](const Vertex& vertex) {
        return StoredColour{vertex.colour.red, vertex.colour.green, vertex.colour.blue, UINT16_MAX};
    };
    const auto shortIndex = [](uint32_t index) { return static_cast<uint16_t>(index); };

    const int material = materialFor(mesh);
    nodes_[node].primitives.push_back(
        {{{"POSITION", addArray(mesh.vertices, position, {.componentType = kFloat, .type = "VEC3", .range = range})},
          {"NORMAL", addArray(mesh.vertices, normal, {.componentType = kFloat, .type = "VEC3"})},
          {"TEXCOORD_0", addArray(mesh.vertices, uv, {.componentType = kFloat, .type = "VEC2"})},
          {"COLOR_0",
           addArray(mesh.vertices, colour, {.componentType = kUnsignedShort, .type = "VEC4", .material = material})}},
         mesh.vertices.size() < UINT16_MAX
             ? addArray(mesh.indices, shortIndex, {.componentType = kUnsignedShort, .type = "SCALAR"})
             : addArray(mesh.indices, [](uint32_t index) { return index; },
                        {.componentType = kUnsignedInt, .type = "SCALAR"}),
         material});
}

void GlbFile::relateColoursToBases() {
    std::vector<std::array<StoredColour, UINT8_MAX + 1>> shares(materials_.size());
    for (size_t material = 0; material < materials_.size(); ++material) {
        for (uint32_t grey = 0; grey <= UINT8_MAX; ++grey) {
            const glm::vec3 share =
                glm::min(linearOf(Colour::fromHex(grey * 0x010101)) / linearOf(materials_[material].base), 1.0F);
            for (int channel = 0; channel < 3; ++channel)
                shares[material][grey][channel] = static_cast<uint16_t>(std::lround(share[channel] * UINT16_MAX));
        }
    }

    for (const Array& array : arrays_) {
        for (size_t i = 0; array.material && i < array.count; ++i) {
            StoredColour colour{};
            char* const stored = &binary_[array.offset + i * sizeof colour];
            std::memcpy(colour.data(), stored, sizeof colour);
            for (int channel = 0; channel < 3; ++channel)
                colour[channel] = shares[*array.material][colour[channel]][channel];
            std::memcpy(stored, colour.data(), sizeof colour);
        }
    }
}

std::string GlbFile::json() const {
    JsonWriter out;
    std::vector<const Entry*> meshes;
    const auto writeNode = [&](const Entry& entry) {
        out.object("name", entry.node.name, [&] {
            if (!entry.children.empty()) out.members("children", entry.children);
            if (!entry.node.extras.empty()) out.members("extras", [&] { writeExtras(out, entry.node.extras); });
            if (const auto& pose = entry.node.pose) {
                const double half = glm::radians(1.0 * pose->second) / 2;
                out.members("translation", pose->first, "rotation",
                            std::array{0.0, std::sin(half), 0.0, std::cos(half)});
            }
            if (entry.primitives.empty()) return;
            out.members("mesh", meshes.size());
            meshes.push_back(&entry);
        });
    };
    const auto writeMesh = [&](const Entry* entry) {
        out.object("name", entry->node.name, "primitives", out.lines(entry->primitives, [&](const Primitive& part) {
            out.object("attributes", part.attributes, "indices", part.indices, "material", part.material);
        }));
    };
    const auto writeMaterial = [&](const MaterialEntry& material) {
        const glm::dvec3 base = linearOf(material.base);
        out.object("name", materialPrefix_ + material.name, "pbrMetallicRoughness", [&] {
            out.object("baseColorFactor", std::array{base.r, base.g, base.b, 1.0}, "metallicFactor", 0,
                       "roughnessFactor", material.finish == Finish::Glass ? 0.2 : 0.85);
        });
    };
    const auto writeAccessor = [&](const Array& array) {
        out.object("bufferView", &array - arrays_.data(), "componentType", array.componentType, "count", array.count,
                   "type", array.type, [&] {
                       if (array.range)
                           out.members("min", listOf(array.range->front()), "max", listOf(array.range->back()));
                       if (array.material) out.members("normalized", true);
                   });
    };
    const auto writeView = [&](const Array& array) {
        out.object("buffer", 0, "byteOffset", array.offset, "byteLength", array.bytes, "target",
                   array.type == "SCALAR" ? kIndexTarget : kVertexTarget);
    };

    out.object([&] {
        out.members("asset",
                    [&] { out.object("generator", "Oddfloor " + std::string(programVersion()), "version", "2.0"); });
        out.members("scene", 0, "scenes", std::array{[&] { out.object("nodes", std::array{0}); }});
        out.members("nodes", out.lines(nodes_, writeNode));
        // glTF allows no empty list.
        if (meshes.empty()) return;
        out.members("meshes", out.lines(meshes, writeMesh), "materials", out.lines(materials_, writeMaterial));
        out.members("accessors", out.lines(arrays_, writeAccessor), "bufferViews", out.lines(arrays_, writeView));
        out.members("buffers", std::array{[&] { out.object("byteLength", binary_.size()); }});
    });
    return std::move(out).finish();
}

std::string GlbFile::bytes() && {
    constexpr size_t kHeaderBytes = 12;
    constexpr size_t kChunkHeaderBytes = 8;

    relateColoursToBases();
    std::string text = json();
    text.resize(inWholeWords(text.size()), ' ');
    const size_t total =
        kHeaderBytes + kChunkHeaderBytes + text.size() + (binary_.empty() ? 0 : kChunkHeaderBytes + binary_.size());
    if (total > UINT32_MAX) throw std::length_error("a .glb file cannot hold more than 4 GB");

    std::string head = "glTF";
    appendWords(head, {2, total, text.size()});
    head.append("JSON").append(text);
    if (binary_.empty()) return head;

    appendWords(head, {binary_.size()});
    return std::move(binary_.insert(0, head.append("BIN", 4)));
}

}  // namespace oddfloor
