#pragma once

#include <map>

#include "core/scene/colliders.h"

namespace oddfloor {

/// A box for an engine's physics, and for a greybox made of cubes. Lengths are in metres.
struct Solid {
    int chunk = 0;
    glm::dvec3 centre{};
    /// Along its own axes.
    glm::dvec3 size{};
    Dir facing = Dir::East;
    /// Degrees by which its front is raised.
    double pitch = 0;
    /// Empty where an asset shows in its place.
    std::optional<Colour> colour{};
};

/// Gathers the solids of pieces, with steps as ramps, and joins those that make one larger box.
class SolidSet {
public:
    explicit SolidSet(const Catalog& catalog) : catalog_(catalog) {}

    void add(const Piece& piece, bool shown);
    std::vector<Solid> merged() const;

private:
    /// The low and the high corner, in millimetres.
    using Bounds = std::array<std::array<int, 3>, 2>;

    const Catalog& catalog_;
    /// By chunk and colour.
    std::map<std::pair<int, std::optional<uint32_t>>, std::vector<Bounds>> upright_;
    std::vector<Solid> slopes_;
};

}  // namespace oddfloor
