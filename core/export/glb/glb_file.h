#pragma once

#include <unordered_map>

#include "core/scene/mesh.h"

namespace oddfloor {

/// From east, north and up to the axes of glTF and of Godot. It is a turn about x, so winding is kept.
template <class Vector>
Vector toYUp(Vector value) {
    return {value.x, value.z, 0 - value.y};
}

/// Writes glTF's binary form. Node 0 is its root.
class GlbFile {
public:
    using Extras =
        std::map<std::string,
                 std::variant<std::string, int, double, bool, glm::dvec3, std::vector<int>, std::vector<std::string>>>;

    struct Node {
        std::string name{};
        Extras extras{};
        /// In glTF's axes: where it stands, and its turn about the upright, in degrees.
        std::optional<std::pair<glm::dvec3, int>> pose{};
    };

    /// Each material is named by the prefix and its finish.
    explicit GlbFile(Node root, std::string materialPrefix = {});

    /// Makes room for so many bytes of vertices.
    void reserve(size_t bytes) { binary_.reserve(bytes); }

    /// Returns its number. If its name has to change, a node with a pose keeps the old one as `id` in its extras.
    int addNode(int parent, Node node);
    /// To the mesh of that node.
    void addPrimitive(int node, const Mesh& mesh);
    std::string bytes() &&;

private:
    /// An accessor, with a buffer view of its own.
    struct Array {
        size_t offset = 0;
        size_t bytes = 0;
        size_t count = 0;
        int componentType = 0;
        std::string_view type{};
        /// The least and the most of positions.
        std::optional<std::array<glm::vec3, 2>> range{};
        /// For colours, which hold sRGB until the base colour of that material is known.
        std::optional<int> material{};
    };

    struct Primitive {
        std::map<std::string_view, int> attributes;
        int indices;
        int material;
    };

    struct Entry {
        Node node;
        std::vector<int> children{};
        std::vector<Primitive> primitives{};
    };

    struct MaterialEntry {
        std::string name;
        Finish finish;
        /// The darkest colour that its vertex colours can only darken: what is left of the look without them.
        Colour base{1, 1, 1};
    };

    template <class Source, class Get>
    int addArray(const std::vector<Source>& source, Get get, Array array);
    int materialFor(const Mesh& mesh);
    void relateColoursToBases();
    std::string json() const;

    std::string materialPrefix_;
    std::vector<Entry> nodes_;
    std::vector<MaterialEntry> materials_;
    std::vector<Array> arrays_;
    /// By a hash of their bytes. Rooms of one template have the same normals, colours and indices.
    std::unordered_map<uint64_t, int> arraysByHash_;
    std::string binary_;
};

}  // namespace oddfloor
