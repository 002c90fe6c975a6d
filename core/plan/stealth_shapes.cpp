#include "core/plan/stealth_shapes.h"

#include <glm/geometric.hpp>

#include "core/nav/patrols.h"
#include "core/scene/positions.h"

namespace oddfloor {
namespace {

constexpr Colour kHeardInk = Colour::fromHex(0xf59f00);
constexpr Colour kUnheardInk = Colour::fromHex(0x74b0d8);

void addNoise(Shapes& shapes, const TileMap& map, const Marker& prop, std::span<const PatrolPath> patrols) {
    const double radius = prop.number(kNoiseProperty);
    const glm::dvec3 middle = positionOf(map, prop.at);
    const Colour ink = hearersOf(prop, patrols).empty() ? kUnheardInk : kHeardInk;
    shapes.push_back({Shape::Form::Disc, middle.x - radius, middle.y - radius, 2 * radius, 2 * radius, ink, 0.2});
    // A spoke in each patrol's colour, to where it comes nearest.
    for (size_t i = 0; i < patrols.size(); ++i) {
        const auto away = [&](Spot spot) { return glm::distance(positionOf(map, spot), middle); };
        if (patrols[i].hears(prop))
            shapes.push_back(
                line(middle, positionOf(map, std::ranges::min(patrols[i].path, {}, away)), 0.07, inkOfPatrol(i)));
    }
}

}  // namespace

void addPatrols(Plan& plan, const TileMap& map, GuideSet guides) {
    if (!guides.has(Guide::Patrols) && !guides.has(Guide::Noise)) return;
    const std::vector<PatrolPath> patrols = patrolPathsOf(map);
    const size_t before = plan.shapes.size();
    for (const Marker& marker : map.level().markers)
        if (marker.kind == MarkerKind::Prop && guides.has(Guide::Noise)) addNoise(plan.shapes, map, marker, patrols);
    if (plan.shapes.size() > before) {
        plan.legend.push_back({"noise, heard", Shape::Form::Disc, kHeardInk});
        plan.legend.push_back({"noise, unheard", Shape::Form::Disc, kUnheardInk});
    }
    if (!guides.has(Guide::Patrols) || patrols.empty()) return;
    for (size_t i = 0; i < patrols.size(); ++i) {
        // Side by side where they share a hallway.
        const double aside = 0.16 * (static_cast<double>(i % 3) - 1);
        const glm::dvec3 shift(aside, aside, 0);
        for (const Stretch& stretch : stretchesOf(map, patrols[i].path))
            if (!stretch.illusory)
                plan.shapes.push_back(line(stretch.from + shift, stretch.to + shift, 0.15, inkOfPatrol(i)));
    }
    plan.legend.push_back({"patrol", Shape::Form::Line, inkOfPatrol(0)});
}

}  // namespace oddfloor
