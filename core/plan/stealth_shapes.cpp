#include "core/plan/stealth_shapes.h"

#include <glm/geometric.hpp>

#include "core/nav/patrols.h"
#include "core/scene/positions.h"

namespace oddfloor {
namespace {

constexpr Colour kHeardInk = Colour::fromHex(0xf59f00);
constexpr Colour kUnheardInk = Colour::fromHex(0x74b0d8);

void addNoise(Shapes& shapes, const LevelMap& map, OnStorey<const Marker> prop, std::span<const PatrolPath> patrols) {
    const double radius = prop->number(kNoiseProperty);
    const glm::dvec3 middle = positionOf(map, prop.location());
    const Colour ink = hearersOf(prop, patrols).empty() ? kUnheardInk : kHeardInk;
    shapes.push_back({Shape::Form::Disc, middle.x - radius, middle.y - radius, 2 * radius, 2 * radius, ink, 0.2});
    // A spoke in each patrol's colour, to where it comes nearest.
    for (size_t i = 0; i < patrols.size(); ++i) {
        const auto away = [&](Location spot) { return glm::distance(positionOf(map, spot), middle); };
        if (patrols[i].hears(prop))
            shapes.push_back(
                line(middle, positionOf(map, std::ranges::min(patrols[i].path, {}, away)), 0.07, inkOfPatrol(i)));
    }
}

}  // namespace

void addPatrols(Plan& plan, const LevelMap& map, int storey, std::span<const PatrolPath> patrols, GuideSet guides) {
    const size_t before = plan.shapes.size();
    for (const Marker& marker : map[storey].storey().markers)
        if (marker.kind == MarkerKind::Prop && guides.has(Guide::Noise))
            addNoise(plan.shapes, map, {storey, &marker}, patrols);
    if (plan.shapes.size() > before) {
        plan.legend.push_back({"noise, heard", Shape::Form::Disc, kHeardInk});
        plan.legend.push_back({"noise, unheard", Shape::Form::Disc, kUnheardInk});
    }
    if (!guides.has(Guide::Patrols) || patrols.empty()) return;
    for (size_t i = 0; i < patrols.size(); ++i) {
        if (std::ranges::count(patrols[i].path, storey, &Location::storey) == 0) continue;
        // Side by side where they share a hallway.
        const double aside = 0.16 * (static_cast<double>(i % 3) - 1);
        const glm::dvec3 shift(aside, aside, 0);
        for (const Stretch& stretch : stretchesOf(map, patrols[i].path))
            if (stretch.storey == storey && !stretch.illusory)
                plan.shapes.push_back(line(stretch.from + shift, stretch.to + shift, 0.15, inkOfPatrol(i)));
    }
    plan.legend.push_back({"patrol", Shape::Form::Line, inkOfPatrol(0)});
}

}  // namespace oddfloor
