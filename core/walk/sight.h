#pragma once

#include <glm/vec4.hpp>

#include "core/walk/walker.h"

// What a walker can see, straight and through portals, so that nothing else need be drawn.
namespace oddfloor {

/// So many portals, one seen through another, are all see-through.
inline constexpr int kPortalDepth = 4;
/// The walker's own, and one for each portal that is seen through.
inline constexpr size_t kMostViews = 10;
inline constexpr size_t kClipPlanes = 7;

/// The tangents of half the field of view.
struct FieldOfView {
    double across;
    double up;
};

/// A cell of one storey.
struct SeenCell {
    int storey;
    Point cell;

    auto operator<=>(const SeenCell&) const = default;
};

struct View {
    /// Beyond a portal, where the eye would be if the two ends were one doorway.
    Pose eye;
    /// Nearest first.
    std::vector<SeenCell> cells{};
    /// The portals in it that have views of their own, and those that are too deep or too many to have.
    std::vector<const Trigger*> openPortals{};
    std::vector<const Trigger*> blankPortals{};
    /// It shows only points p for which dot(plane, (p, 1)) is not negative.
    std::array<glm::dvec4, kClipPlanes> planes{};
};

/// In the order to paint them in: each before the one that looks into it, and before any that may stand in front of it.
std::vector<View> lookAround(const Terrain& terrain, const WalkProgress& progress, const Pose& eye, FieldOfView lens);

}  // namespace oddfloor
