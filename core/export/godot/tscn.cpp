#include "core/export/godot/tscn.h"

#include <fmt/format.h>
#include <glm/ext/matrix_transform.hpp>

#include "core/base/checksum.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/export/glb/glb.h"

namespace oddfloor {
namespace {

std::string hashText(std::string_view text) {
    return fmt::format("{:016x}", (StreamKey(0) / text).value());
}

void appendLines(std::string& text, const Tscn::Values& values) {
    for (const auto& [key, value] : values) text.append(key).append(" = ").append(value) += '\n';
}

std::string nodeName(std::string name) {
    std::ranges::replace_if(
        name, [](char one) { return std::string_view(R"(.:@/"%)").find(one) != std::string_view::npos; }, '_');
    return name;
}

}  // namespace

// Ids follow from the contents, so that exporting again changes only the lines that differ.
std::string Tscn::external(std::string_view type, const std::string& path) {
    const std::string id = "asset_" + hashText(path);
    if (resourceIds_.insert(id).second)
        externals_ += fmt::format("\n[ext_resource type=\"{}\" path={} id=\"{}\"]\n", type, godot::text(path), id);
    return fmt::format("ExtResource(\"{}\")", id);
}

std::string Tscn::internal(std::string_view type, const Values& values) {
    StreamKey contents(0);
    for (const auto& [key, value] : values) contents = contents / key / value;
    const std::string id = fmt::format("{}_{:016x}", type, contents.value());
    if (resourceIds_.insert(id).second) {
        internals_ += fmt::format("\n[sub_resource type=\"{}\" id=\"{}\"]\n", type, id);
        appendLines(internals_, values);
    }
    return fmt::format("SubResource(\"{}\")", id);
}

std::string Tscn::add(const std::string& parent, const Node& node) {
    const std::string above = parent == "." ? "" : parent + '/';
    std::string name = nodeName(node.name);
    // Godot loads two children of one name without a word, and then finds only one.
    while (!paths_.insert(above + name).second) name += '_' + hashText(node.name).substr(0, 4);
    nodes_ += "\n[node name=" + godot::text(name);
    if (!node.type.empty()) nodes_ += " type=" + godot::text(node.type);
    if (!parent.empty()) nodes_ += " parent=" + godot::text(parent);
    if (!node.group.empty()) nodes_ += " groups=[" + godot::text(node.group) + ']';
    if (!node.instance.empty()) nodes_ += " instance=" + node.instance;
    appendLines(nodes_ += "]\n", node.values);
    return parent.empty() ? "." : above + name;
}

// Format 4 is that of Godot 4.3, the first to read meshes in base64.
std::string Tscn::text() && {
    internals_.insert(0, "[gd_scene format=4]\n" + externals_).append(nodes_);
    return withChecksum(std::move(internals_), "; ");
}

namespace godot {

std::string text(std::string_view utf8) {
    std::string quoted = "\"";
    for (const char letter : utf8) {
        if (letter == '"' || letter == '\\') quoted += '\\';
        // A bare one would pass for part of a line end.
        if (letter == '\r')
            quoted += "\\r";
        else if (letter != '\0')
            quoted += letter;
    }
    return quoted + '"';
}

std::string number(double value) {
    const double rounded = std::round(value * 1e5) / 1e5;
    return rounded == std::floor(rounded) ? fmt::format_int(static_cast<int64_t>(rounded)).str()
                                          : fmt::to_string(rounded);
}

std::string vector(glm::dvec3 value) {
    return fmt::format("Vector3({}, {}, {})", number(value.x), number(value.y), number(value.z));
}

std::string colour(Colour colour) {
    return fmt::format("Color({}, {}, {}, 1)", number(colour.red / 255.0), number(colour.green / 255.0),
                       number(colour.blue / 255.0));
}

std::string dictionary(const Properties& properties) {
    std::vector<std::string> entries;
    for (const auto& [key, value] : properties)
        entries.push_back(text(key) + ": " +
                          (std::holds_alternative<std::string>(value) ? text(toText(value)) : toText(value)));
    return '{' + joined(entries) + '}';
}

std::string transform(glm::dvec3 position, double yaw, glm::dvec3 scale, double pitch) {
    std::string text = "Transform3D(";
    if (yaw == 0 && pitch == 0 && scale == glm::dvec3(1)) {
        text += "1, 0, 0, 0, 1, 0, 0, 0, 1, ";
    } else {
        glm::dmat4 matrix = glm::rotate(glm::dmat4(1), glm::radians(yaw), {0, 1, 0});
        matrix = glm::scale(glm::rotate(matrix, glm::radians(pitch), {0, 0, 1}), {scale.x, scale.z, scale.y});
        for (int row = 0; row < 3; ++row)
            for (int column = 0; column < 3; ++column) text.append(number(matrix[column][row])).append(", ");
    }
    for (int axis = 0; axis < 3; ++axis) text.append(number(toYUp(position)[axis])).append(axis < 2 ? ", " : ")");
    return text;
}

}  // namespace godot

}  // namespace oddfloor
