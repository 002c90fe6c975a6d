#include "core/plan/plan.h"
#include "core/scene/mesh_pen.h"
#include "core/scene/piece_sink.h"

namespace oddfloor {
namespace {

void drawPerson(MeshPen& pen, Coat coat) {
    for (const float y : {-0.2F, 0.03F}) pen.box({-0.09F, y, 0}, {0.09F, y + 0.17F, 0.85F}, coat, true);
    pen.box({-0.12F, -0.3F, 0.85F}, {0.12F, 0.3F, 1.48F}, coat);
    pen.box({-0.12F, -0.12F, 1.53F}, {0.12F, 0.12F, 1.8F}, coat);
    pen.box({0.12F, -0.1F, 1.64F}, {0.15F, 0.1F, 1.72F}, {Colour::fromHex(0xffffff), Pattern::Glow});
}

void drawBeacon(MeshPen& pen, Colour colour, float height) {
    pen.box({-0.4F, -0.4F, 0}, {0.4F, 0.4F, 0.05F}, {colour, Pattern::Glow});
    pen.sides({-0.04F, -0.04F, 0.05F}, {0.04F, 0.04F, height}, {colour});
    pen.box({-0.25F, -0.25F, height}, {0.25F, 0.25F, height + 0.5F}, {colour});
}

}  // namespace

Mesh buildMarkerFigures(const Level& level) {
    const TileMap map(level);
    Mesh mesh{.finish = Finish::Furniture, .solid = false};
    for (const Marker& marker : level.markers) {
        MeshPen pen(mesh, positionOf(map, marker.at), marker.facing, Anomaly::Plain);
        if (marker.kind == MarkerKind::Start || marker.kind == MarkerKind::Enemy) drawPerson(pen, {inkOf(marker)});
        if (marker.kind == MarkerKind::Exit) drawBeacon(pen, inkOf(marker.kind), 3.2F);
        if (marker.kind == MarkerKind::Key || marker.kind == MarkerKind::Collectible)
            drawBeacon(pen, inkOf(marker.kind), 0.8F);
    }
    return mesh;
}

Mesh buildOutline(Rect tiles, int height, Colour colour) {
    constexpr float kBar = 0.18F;
    Mesh mesh{.finish = Finish::Furniture, .solid = false};
    MeshPen pen(mesh, {tiles.x, tiles.y, metres(height)}, Dir::East, Anomaly::Plain);
    const glm::vec3 far(tiles.width, tiles.height, kBar);
    for (const float y : {0.0F, far.y})
        pen.box({-kBar, y - kBar, 0}, {far.x + kBar, y + kBar, kBar}, {colour, Pattern::Glow});
    for (const float x : {0.0F, far.x})
        pen.box({x - kBar, kBar, 0}, {x + kBar, far.y - kBar, kBar}, {colour, Pattern::Glow});
    return mesh;
}

}  // namespace oddfloor
