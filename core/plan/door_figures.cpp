#include "core/plan/door_figures.h"

#include <glm/common.hpp>

#include "core/plan/latch_shapes.h"
#include "core/scene/mesh_pen.h"
#include "core/scene/positions.h"

namespace oddfloor {
namespace {

/// Chevrons on the floor before a door that opens from one side, and a bar across its other face.
void drawWayThrough(MeshPen& pen, const Latch& latch, float half, bool isShut) {
    const float ahead = latch.opensFrom == OpensFrom::Inside ? 1 : -1;
    const FaceLook glow{inkOf(Latch{.opensFrom = latch.opensFrom, .oneWay = latch.oneWay}), Pattern::Glow};
    constexpr int kRows = 5;
    for (int row = 1; row <= kRows; ++row) {
        const float middle = -ahead * (0.55F + 0.1F * static_cast<float>(row));
        const float wide = 0.07F * static_cast<float>(row);
        pen.box({middle - 0.05F, -wide, 0}, {middle + 0.05F, wide, 0.01F}, glow);
    }
    if (isShut) pen.box({ahead * 0.08F - 0.03F, -half, 1}, {ahead * 0.08F + 0.03F, half, 1.12F}, glow, true);
}

}  // namespace

void addLeaves(Mesh& mesh, const TileMap& map, const Door& door, float openness) {
    constexpr float kHalfThickness = 0.03F;
    const Level& level = map.level();
    const Point tile = (door.thin ? door.inside() : door.tiles).origin();
    const Anomaly anomaly = map.anomalyAt(tile);
    const auto theme = level.catalog.themes.find(map.themeAt(tile));
    if (theme == level.catalog.themes.end()) return;
    MeshPen pen(mesh, positionOf(map, door), door.facing, anomaly);
    const float half = static_cast<float>(door.tiles.size().area()) / 2;
    // An open leaf shows an edge, which lies in the plane of no jamb or frame.
    const float gap = (half - 0.035F) * openness;
    const auto height = static_cast<float>(metres(level.doorHeight));
    const auto halfOfWall = static_cast<float>(door.thin ? kHalfWall : 0.5);
    const Latch& latch = door.latch;
    const FaceLook trim{theme->second.colourOf(Material::Trim, anomaly)};
    const FaceLook handle = latch.locks.empty() ? trim : FaceLook{inkOf(latch), Pattern::Glow};
    if (latch.opensFrom != OpensFrom::Either && !latch.secret) drawWayThrough(pen, latch, half, openness == 0);
    const float depth = latch.secret ? halfOfWall : kHalfThickness;
    for (const float side : {-1.0F, 1.0F}) {
        const auto slab = [&](float inner, float outer, float depth, float bottom, float top, FaceLook look) {
            const auto [low, high] = std::minmax({side * inner, side * std::min(outer, half)});
            if (inner < half) pen.box({-depth, low, bottom}, {depth, high, top}, look, true);
        };

        if (latch.secret) {
            slab(gap, half, depth, 0, height, {theme->second.colourOf(Material::Wall, anomaly)});
        } else if (latch.isShortcut()) {
            // A grille, so that the player sees what it would lead to.
            for (const float bar : {0.0F, 0.18F, 0.36F, 0.54F, 0.72F, 0.9F})
                slab(gap + bar, gap + bar + 0.04F, depth, 0, height, trim);
            for (const float rail : {0.0F, height - 0.1F}) slab(gap, half, 1.2F * depth, rail, rail + 0.1F, trim);
        } else {
            slab(gap, half, depth, 0, height, {theme->second.colourOf(Material::Wood, anomaly)});
        }
        const float band = std::min(0.15F, 0.5F / static_cast<float>(latch.locks.size() + 1));
        for (float bottom = 1.45F; const std::string& lock : latch.locks) {
            slab(gap, half, depth + kHalfThickness / 2, bottom, bottom + band, {inkOfLock(lock), Pattern::Glow});
            bottom += 1.3F * band;
        }
        if (!latch.secret) slab(gap + 0.05F, gap + 0.1F, 2 * kHalfThickness, 0.85F, 1.25F, handle);
    }
}

void addLatchSign(Mesh& mesh, const TileMap& map, const Door& door) {
    constexpr float kLayer = 0.04F;
    Shapes shapes;
    addLatch(shapes, door);
    const int top = std::max(map.topAt(door.inside().origin()), map.topAt(door.outside().origin()));
    MeshPen pen(mesh, {0, 0, metres(map.storey().elevation + top)}, Dir::East, Anomaly::Plain);
    for (float z = 0; const Shape& shape : shapes) {
        z += kLayer;
        const FaceLook look{shape.colour, Pattern::Glow};
        if (shape.form != Shape::Form::Arrow) {
            pen.box({shape.x, shape.y, 0}, {shape.x + shape.width, shape.y + shape.height, z}, look);
            continue;
        }
        constexpr int kRows = 6;
        const glm::dvec3 middle(shape.x + shape.width / 2, shape.y + shape.height / 2, 0);
        for (int row = 0; row < kRows; ++row) {
            const glm::dvec3 centre = middle + towards(shape.facing, 0.25 * (row - 2.5));
            const glm::dvec3 half =
                glm::abs(towards(shape.facing, 0.125) + towards(turnedLeft(shape.facing), 0.15 * (kRows - row)));
            pen.box(centre - half, centre + half + glm::dvec3(0, 0, z), look);
        }
    }
}

}  // namespace oddfloor
