#include "core/plan/seam_shapes.h"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "core/base/text.h"
#include "core/level/laps.h"
#include "core/level/seams.h"
#include "core/plan/lap_strips.h"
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

/// "a" to "z", and then "a2".
std::string letterOf(int ordinal) {
    constexpr int kLetters = 26;
    return static_cast<char>('a' + ordinal % kLetters) +
           (ordinal < kLetters ? "" : std::to_string(ordinal / kLetters + 1));
}

/// `rows` is how many tiles high it is.
void addTitle(Plan& plan, Rect over, std::string text, int rows = 2) {
    const double size = 0.9 * rows;
    const double plate = 0.55 * size * static_cast<double>(text.size());
    const int width = std::max(over.width, static_cast<int>(plate) + 1);
    const Rect tiles{over.middle().x - width / 2, over.endY(), width, rows};
    plan.labels.push_back({tiles, std::move(text), size, true});
    plan.bounds = plan.bounds.united(tiles);
}

/// Both ends of a portal have its letter, on the side that they are entered from.
void addPortalEnds(Plan& plan, const TileMap& map, bool withIllusions) {
    int ordinal = 0;
    for (const auto& seam : everyOf(map.level(), &Storey::seams)) {
        for (const Portal& portal : seam->portals) {
            const std::string letter = letterOf(ordinal++);
            for (const auto& [end, other] : {std::pair{portal.red, portal.blue}, {portal.blue, portal.red}}) {
                if (end.storey != map.storeyNumber() || (!withIllusions && map.illusionAt(end.tiles.origin())))
                    continue;
                const Point middle =
                    end.tiles.middle() + (end.heading <= Dir::East ? Point{} : step(opposite(end.heading)));
                const Rect badge = Rect::at(middle - Point{1, 1}, {2, 2});
                plan.shapes.push_back({Shape::Form::Disc, badge.x + 0.1, badge.y + 0.1, 1.8, 1.8, kLinkInk});
                plan.shapes.push_back(
                    {Shape::Form::Disc, badge.x + 0.3, badge.y + 0.3, 1.4, 1.4, Colour::fromHex(0xffffff)});
                plan.labels.push_back({badge, letter, 1.5});
                if (other.storey != end.storey) addTitle(plan, badge, fmt::format("to storey {}", other.storey), 1);
            }
        }
    }
}

void addTriggers(Plan& plan, const TileMap& map, bool withIllusions) {
    for (const Stretch& link : linksOf(map))
        if (withIllusions || !link.illusory) addDashes(plan.shapes, link);
    for (const Trigger& trigger : map.triggers()) {
        constexpr double kDepth = 0.5;
        const Gate& gate = trigger.from;
        const bool isLettered = trigger.seeThrough && !trigger.seam->portals.empty();
        if (withIllusions || !map.illusionAt(gate.tiles.origin()))
            plan.shapes.push_back(bar(gate.middle() - towards(gate.heading, kDepth / 2), gate.heading,
                                      gate.width() - 0.2, kDepth, isLettered ? kLinkInk : inkOf(trigger.side)));
    }
    addPortalEnds(plan, map, withIllusions);
    plan.legend.push_back({"trigger onward", Shape::Form::Box, inkOf(Side::Red)});
    plan.legend.push_back({"trigger back", Shape::Form::Box, inkOf(Side::Blue)});
    plan.legend.push_back({"portal, link", Shape::Form::Disc, kLinkInk});
}

}  // namespace

std::string summaryOf(const Seam& seam) {
    if (seam.kind == SeamKind::Loop)
        return seam.id + (isTest(seam) ? ", a test of " : ", ") + counted(seam.laps, "lap");
    return seam.kind == SeamKind::ExtraCorner ? seam.id + ", " + counted(seam.corners, "corner") : seam.id;
}

void addBelievedRoute(Plan& plan, const BelievedRoute& route, int storey) {
    if (route.stretches.empty()) return;
    for (const auto& [own, tiles, id] : route.rooms) {
        plan.bounds = plan.bounds.united(tiles);
        if (own != storey) continue;
        plan.labels.push_back({edgeOf(tiles, Dir::North), id + "?", 1, true});
        plan.shapes.push_back({Shape::Form::Box, 1.0 * tiles.x, 1.0 * tiles.y, 1.0 * tiles.width, 1.0 * tiles.height,
                               kBelievedInk, 0.22});
    }
    for (const Stretch& stretch : route.stretches) {
        plan.bounds = plan.bounds.united(
            Rect::at({static_cast<int>(std::floor(stretch.to.x)), static_cast<int>(std::floor(stretch.to.y))}));
        if (stretch.storey == storey) plan.shapes.push_back(line(stretch.from, stretch.to, 0.5, kBelievedInk));
    }
    if (const Stretch& last = route.stretches.back(); last.storey == storey)
        plan.shapes.push_back({Shape::Form::Disc, last.to.x - 1, last.to.y - 1, 2, 2, kBelievedInk});
    plan.legend.push_back({"route as believed", Shape::Form::Box, kBelievedInk});
}

void addSeams(Plan& plan, const TileMap& map, GuideSet guides) {
    for (const Seam& seam : map.storey().seams) {
        if (isStairs(seam.kind) && (seam.annex.empty() || guides.has(Guide::Illusions)))
            addStairwell(plan.shapes, map, seam);
        if (seam.kind != SeamKind::Portal) continue;
        for (const Point recess : ownBlocksOf(seam))
            plan.shapes.push_back({Shape::Form::Disc, recess.x + 0.3, recess.y + 0.3, 1.4, 1.4, kLinkInk});
    }
    for (const Trigger& trigger : map.triggers()) {
        const Gate behind = trigger.from.reversed();
        if (!trigger.recess || trigger.seam->portals.empty() ||
            (!guides.has(Guide::Illusions) && map.illusionAt(behind.tiles.origin())))
            continue;
        plan.shapes.push_back(
            bar(middleOf(behind.tiles), behind.heading, behind.width() + 0.3, 1.15, inkOf(Structure::Wall)));
        plan.shapes.push_back(bar(middleOf(behind.tiles) + towards(behind.heading, 0.15), behind.heading,
                                  behind.width() - 0.1, 1, inkOf(Structure::Door)));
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

    for (const Seam& seam : map.storey().seams) {
        if (illusions && !illusionOf(seam).empty()) addTitle(plan, illusionOf(seam), summaryOf(seam));
        if (guides.has(Guide::Triggers) && (seam.disguised || !seam.portals.empty()))
            addTitle(plan, seam.portals.empty() ? boundsOf(seam) : siteOf(seam).grown(1), seam.id, 1);
    }
    if (guides.has(Guide::Triggers) && !map.triggers().empty()) addTriggers(plan, map, illusions);
    if (illusions) addLapStrips(plan, map.level(), map.storeyNumber());
}

}  // namespace oddfloor
