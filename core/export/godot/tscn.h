#pragma once

#include <glm/vec3.hpp>
#include <map>
#include <unordered_set>

#include "core/level/appearance.h"

namespace oddfloor {

/// Writes Godot 4's text scenes. Values are passed as the text that the functions below make.
class Tscn {
public:
    using Values = std::vector<std::pair<std::string, std::string>>;

    struct Node {
        /// Any text; what a name cannot hold is replaced.
        std::string name{};
        /// Empty for an instance.
        std::string type{};
        Values values{};
        std::string group{};
        std::string instance{};
    };

    explicit Tscn(size_t expectedBytes = 0) { internals_.reserve(expectedBytes); }

    /// Each returns the value that refers to the resource, and writes equal ones once.
    std::string external(std::string_view type, const std::string& path);
    std::string internal(std::string_view type, const Values& values);

    /// Returns its path. The root comes first, with an empty parent.
    std::string add(const std::string& parent, const Node& node);

    std::string text() &&;

private:
    std::string externals_;
    std::string internals_;
    std::string nodes_;
    std::unordered_set<std::string> resourceIds_;
    std::unordered_set<std::string> paths_;
};

namespace godot {

std::string text(std::string_view utf8);
std::string number(double value);
/// Already in Godot's axes.
std::string vector(glm::dvec3 value);
std::string colour(Colour colour);
std::string dictionary(const Properties& properties);
/// From the level's axes: scaled, pitched, turned so that its +X has that yaw, and moved.
std::string transform(glm::dvec3 position, double yaw = 0, glm::dvec3 scale = glm::dvec3(1), double pitch = 0);

}  // namespace godot

}  // namespace oddfloor
