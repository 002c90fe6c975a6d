#include "core/plan/figures.h"

#include <glm/geometric.hpp>

#include "core/plan/plan.h"
#include "core/scene/mesh_pen.h"
#include "core/scene/positions.h"

namespace oddfloor {
namespace {

void drawPerson(MeshPen& pen, FaceLook look) {
    for (const float y : {-0.2F, 0.03F}) pen.box({-0.09F, y, 0}, {0.09F, y + 0.17F, 0.85F}, look, true);
    pen.box({-0.12F, -0.3F, 0.85F}, {0.12F, 0.3F, 1.48F}, look);
    pen.box({-0.12F, -0.12F, 1.53F}, {0.12F, 0.12F, 1.8F}, look);
    pen.box({0.12F, -0.1F, 1.64F}, {0.15F, 0.1F, 1.72F}, {Colour::fromHex(0xffffff), Pattern::Glow});
}

void drawBeacon(MeshPen& pen, Colour colour, float height, float half) {
    pen.box({-0.4F, -0.4F, 0}, {0.4F, 0.4F, 0.05F}, {colour, Pattern::Glow});
    pen.sides({-0.04F, -0.04F, 0.05F}, {0.04F, 0.04F, height}, {colour});
    pen.box({-half, -half, height}, {half, half, height + 2 * half}, {colour});
}

/// A lever on a post, with a lamp that lights once it is thrown.
void drawSwitch(MeshPen& pen, Colour colour, bool isThrown) {
    const FaceLook casing{Colour::fromHex(0x30343c)};
    pen.box({-0.3F, -0.3F, 0}, {0.3F, 0.3F, 0.05F}, {colour, Pattern::Glow});
    pen.sides({-0.07F, -0.07F, 0.05F}, {0.07F, 0.07F, 0.9F}, casing);
    pen.box({-0.14F, -0.2F, 0.9F}, {0.14F, 0.2F, 1.4F}, casing, true);
    const float lever = isThrown ? 0.95F : 1.27F;
    pen.box({-0.3F, -0.12F, lever}, {0.3F, 0.12F, lever + 0.08F}, {colour}, true);
    pen.box({-0.06F, -0.06F, 1.4F}, {0.06F, 0.06F, 1.52F},
            isThrown ? FaceLook{Colour::fromHex(0x7dff8a), Pattern::Glow} : FaceLook{colour});
}

void drawTrap(MeshPen& pen, const Marker& trap, float ceiling) {
    const FaceLook glow{inkOf(trap), Pattern::Glow};
    const FaceLook casing{Colour::fromHex(0x30343c)};
    const auto type = valueNamed<TrapType>(trap.text(kTypeProperty));
    if (type == TrapType::Laser) {
        const auto end = static_cast<float>(trap.number(kLengthProperty)) - 0.5F;
        for (const float z : {0.35F, 0.9F, 1.45F}) pen.box({-0.5F, -0.012F, z}, {end, 0.012F, z + 0.024F}, glow);
        for (const float x : {-0.5F, end - 0.16F}) pen.box({x, -0.05F, 0}, {x + 0.16F, 0.05F, 1.6F}, casing);
    } else if (type == TrapType::Camera) {
        pen.box({-0.35F, -0.1F, ceiling - 0.5F}, {0.1F, 0.1F, ceiling - 0.3F}, casing);
        pen.box({0.1F, -0.06F, ceiling - 0.46F}, {0.14F, 0.06F, ceiling - 0.34F}, glow);
        pen.sides({-0.3F, -0.03F, ceiling - 0.3F}, {-0.24F, 0.03F, ceiling}, casing);
    } else {
        pen.box({-0.58F, -0.2F, ceiling - 0.12F}, {0.58F, 0.2F, ceiling + 0.1F}, glow);
    }
}

/// Seen from above, and from either side.
void drawBand(Mesh& mesh, glm::vec3 from, glm::vec3 to, Colour colour, float width = kBandWidth) {
    MeshPen pen(mesh, {}, Dir::East, Anomaly::Plain);
    const glm::vec3 along = to - from;
    const glm::vec3 left = glm::normalize(glm::vec3(-along.y, along.x, 0)) * width;
    const glm::vec3 down(0, 0, -width / 2);
    pen.quad(from - left / 2.0F, along, left, {colour, Pattern::Glow});
    pen.quad(from - left / 2.0F, down, along, {colour, Pattern::Glow});
    pen.quad(from + left / 2.0F, along, down, {colour, Pattern::Glow});
}

}  // namespace

void addFigure(Mesh& mesh, const TileMap& map, const Marker& marker, bool isThrown) {
    MeshPen pen(mesh, positionOf(map, marker.at), marker.facing, Anomaly::Plain);
    if (marker.kind == MarkerKind::Start || marker.kind == MarkerKind::Enemy) drawPerson(pen, {inkOf(marker)});
    if (marker.kind == MarkerKind::Objective) drawBeacon(pen, inkOf(marker), 1.9F, 0.14F);
    if (marker.kind == MarkerKind::Exit) drawBeacon(pen, inkOf(marker.kind), 3.2F, 0.25F);
    if (isPickup(marker.kind)) drawBeacon(pen, inkOf(marker), 0.8F, isConsumed(marker) ? 0.1F : 0.18F);
    if (marker.kind == MarkerKind::Switch) drawSwitch(pen, inkOf(marker), isThrown);
    if (marker.kind == MarkerKind::Prop) pen.box({-0.16F, -0.16F, 0}, {0.16F, 0.16F, 0.32F}, {inkOf(marker)}, true);
    if (marker.kind == MarkerKind::Trap && map.exists(marker.at)) {
        const Surface& surface = map.surfacesAt(marker.at.tile)[marker.at.layer];
        drawTrap(pen, marker, static_cast<float>(metres(surface.ceiling - surface.floor)));
    }
}

void addSky(Mesh& mesh, const TileMap& map, const Room& room) {
    constexpr std::array<uint32_t, 3> kSkies{0xa9d6f5, 0x1d1248, 0xe8cf9a};
    for (const Point tile : room.sky ? room.tiles.bounds() : Rect{}) {
        if (room.tiles[tile] != Structure::Floor || !isUnderSky(map, tile)) continue;
        const Colour colour = Colour::fromHex(kSkies.at(static_cast<size_t>(map.anomalyAt(tile))));
        MeshPen(mesh, {tile.x, tile.y, metres(map.storey().elevation + room.height)}, Dir::East, Anomaly::Plain)
            .quad({}, {0, 1, 0}, {1, 0, 0}, {colour, Pattern::Glow});
    }
}

void addFigure(Mesh& mesh, const TileMap& map, const Trigger& trigger, float bar) {
    constexpr float kThickness = 0.05F;
    const auto half = static_cast<float>(trigger.from.width()) / 2 - 0.14F;
    MeshPen pen(mesh, trigger.from.middle(), opposite(trigger.from.heading), Anomaly::Plain);
    const FaceLook look{inkOf(trigger.side), Pattern::Glow};
    const auto height = static_cast<float>(heightOf(map, trigger)) - 0.02F;
    for (const float y : {-half, half - kThickness}) pen.sides({0, y, 0}, {bar, y + kThickness, height}, look);
    for (const float z : {0.0F, height - kThickness}) pen.box({0, -half, z}, {bar, half, z + kThickness}, look);
}

void addRibbon(Mesh& mesh, const Stretch& stretch, Colour colour, float width) {
    const glm::dvec3 lift(0, 0, width);
    const glm::dvec3 overlap = glm::normalize(stretch.to - stretch.from) * (width / 2.0);
    drawBand(mesh, stretch.from + lift - overlap, stretch.to + lift + overlap, colour, width);
}

void addArc(Mesh& mesh, const Stretch& stretch, float roofHeight, Colour colour) {
    constexpr int kSegments = 32;
    if (stretch.from == stretch.to) return;
    const double crown = 3 + glm::distance(stretch.from, stretch.to) / 8;
    const auto pointAt = [&](int segment) {
        const double along = static_cast<double>(segment) / kSegments;
        return glm::mix(stretch.from, stretch.to, along) +
               glm::dvec3(0, 0, roofHeight + 4 * crown * along * (1 - along));
    };
    for (int i = 0; i < kSegments; ++i) drawBand(mesh, pointAt(i), pointAt(i + 1), colour);
}

void addOutline(Mesh& mesh, Rect tiles, int height, Colour colour) {
    constexpr float kBar = 0.18F;
    MeshPen pen(mesh, {tiles.x, tiles.y, metres(height)}, Dir::East, Anomaly::Plain);
    const glm::vec3 far(tiles.width, tiles.height, kBar);
    for (const float y : {0.0F, far.y})
        pen.box({-kBar, y - kBar, 0}, {far.x + kBar, y + kBar, kBar}, {colour, Pattern::Glow});
    for (const float x : {0.0F, far.x})
        pen.box({x - kBar, kBar, 0}, {x + kBar, far.y - kBar, kBar}, {colour, Pattern::Glow});
}

}  // namespace oddfloor
