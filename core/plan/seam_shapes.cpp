#include "core/plan/seam_shapes.h"

#include <glm/geometric.hpp>

#include "core/base/text.h"
#include "core/level/seams.h"
#include "core/scene/positions.h"

namespace oddfloor {
namespace {

/// At right angles to `heading`.
Shape bar(glm::dvec3 middle, Dir heading, double length, double thickness, Colour colour) {
    const glm::dvec3 size = glm::abs(towards(turnedLeft(heading), length) + towards(heading, thickness));
    return {Shape::Form::Box, middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y, colour};
}

void addStairwell(Shapes& shapes, const TileMap& map, const Seam& seam) {
    for (const Point block : seam.path) {
        for (const Point tile : blockAt(block)) {
            const auto surfaces = map.surfacesAt(tile);
            if (surfaces.empty() || surfaces.front().rise == 0) continue;
            const Dir uphill = surfaces.front().uphill;
            for (const double offset : {-0.25, 0.25})
                shapes.push_back(
                    bar(middleOf(Rect::at(tile)) + towards(uphill, offset), uphill, 1, 0.16, inkOf(Structure::Wall)));
        }
        for (const Dir side : kDirs)
            if (map.roomAt(block) && !openingsAt(seam, block).has(side))
                shapes.push_back(
                    bar(middleOf(blockAt(block)) + towards(side, 1), side, 2.3, 0.3, inkOf(Structure::Wall)));
    }
}

void addDashes(Shapes& shapes, const Stretch& link) {
    constexpr double kDash = 0.9;
    const int dashes = static_cast<int>(glm::distance(link.from, link.to) / kDash) | 1;
    const glm::dvec3 dash = (link.to - link.from) / static_cast<double>(dashes);
    for (int i = 0; i < dashes; i += 2)
        shapes.push_back(line(link.from + dash * (i + 0.0), link.from + dash * (i + 1.0), 0.22, kLinkInk, 0.8));
}

}  // namespace

void addSeams(Plan& plan, const TileMap& map) {
    for (const Seam& seam : map.storey().seams) {
        if (isStairs(seam.kind)) addStairwell(plan.shapes, map, seam);
        if (seam.kind != SeamKind::Portal) continue;
        for (const Point recess : ownBlocksOf(seam))
            plan.shapes.push_back({Shape::Form::Disc, recess.x + 0.3, recess.y + 0.3, 1.4, 1.4, kLinkInk});
    }
}

void addGuides(Plan& plan, const TileMap& map, std::span<const Stretch> route, GuideSet guides) {
    const bool illusions = guides.has(Guide::Illusions);
    if (!route.empty()) {
        for (const Stretch& stretch : route)
            if (stretch.storey == map.storeyNumber() && (illusions || !stretch.illusory))
                plan.shapes.push_back(line(stretch.from, stretch.to, 0.35, kRouteInk));
        plan.legend.push_back({"route", Shape::Form::Box, kRouteInk});
    }
    for (const Seam& seam : map.storey().seams)
        if (const Rect ring = illusionOf(seam); illusions && !ring.empty())
            plan.labels.push_back(
                {{ring.x - 2, ring.endY(), ring.width + 4, 2}, seam.id + ", " + counted(seam.laps, "lap")});
    if (!guides.has(Guide::Triggers) || map.triggers().empty()) return;
    for (const Stretch& link : linksOf(map))
        if (illusions || !link.illusory) addDashes(plan.shapes, link);
    for (const Trigger& trigger : map.triggers()) {
        constexpr double kDepth = 0.5;
        const Gate& gate = trigger.from;
        if (illusions || !trigger.inIllusion)
            plan.shapes.push_back(
                bar(gate.middle() - towards(gate.heading, kDepth / 2), gate.heading, 1.8, kDepth, inkOf(trigger.side)));
    }
    plan.legend.push_back({"trigger onward", Shape::Form::Box, inkOf(Side::Red)});
    plan.legend.push_back({"trigger back", Shape::Form::Box, inkOf(Side::Blue)});
    plan.legend.push_back({"portal, link", Shape::Form::Disc, kLinkInk});
}

}  // namespace oddfloor
