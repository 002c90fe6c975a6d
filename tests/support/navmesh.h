#pragma once

#include <glm/vec3.hpp>
#include <string>
#include <vector>

namespace oddfloor::test {

/// What an engine gets from a .glb, in glTF's axes.
struct Imported {
    struct Marker {
        std::string name;
        std::string kind;
        glm::vec3 position;
        glm::vec3 front;
        /// Where a teleport leads.
        glm::vec3 to{};
    };

    /// Three corners for each solid triangle.
    std::vector<glm::vec3> corners;
    std::vector<Marker> markers;
    std::vector<std::string> nodeNames;
    size_t materials = 0;
};

Imported importGlb(const std::string& bytes);

/// Bakes a navigation mesh with Recast for a player 0.6 m wide and 1.8 m tall, and asks Detour for a path from the
/// start, or from where a teleport that it has reached leads, to every marker. Returns the names of those that it
/// finds none to.
std::vector<std::string> markersOutOfReach(const Imported& imported);

}  // namespace oddfloor::test
