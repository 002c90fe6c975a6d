#pragma once

#include "core/scene/mesh.h"

namespace oddfloor {

struct FaceLook {
    Colour colour;
    Pattern pattern = Pattern::Plain;
};

/// The faces of a box, by the side of the piece that they look to. Its front is East.
enum class BoxFace : uint8_t { North, East, South, West, Top, Bottom };
using BoxFaces = EnumSet<BoxFace>;

/// Adds faces to a mesh in the axes of one piece.
class MeshPen {
public:
    MeshPen(Mesh& mesh, glm::vec3 origin, Dir facing, Anomaly anomaly, Signs signs = {});

    /// Faces along `across` x `up`.
    void quad(glm::vec3 corner, glm::vec3 across, glm::vec3 up, FaceLook look, Shade shade = {},
              glm::vec2 firstUv = {0, 0});
    void triangle(glm::vec3 corner, glm::vec3 across, glm::vec3 up, FaceLook look);
    /// The four upright faces of a box, darker towards the piece's base if `grounded`.
    void sides(glm::vec3 low, glm::vec3 high, FaceLook look, bool grounded = false, BoxFaces hidden = {});
    void lid(glm::vec3 low, glm::vec3 high, FaceLook look);
    /// Has no bottom where it stands on the piece's base.
    void box(glm::vec3 low, glm::vec3 high, FaceLook look, bool grounded = false, BoxFaces hidden = {});

private:
    glm::vec3 turned(glm::vec3 local) const;

    Mesh* mesh_;
    glm::vec3 origin_;
    Point forward_;
    Anomaly anomaly_;
    Signs signs_;
};

}  // namespace oddfloor
