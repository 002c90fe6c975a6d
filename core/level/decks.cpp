#include "core/level/decks.h"

#include <map>
#include <set>

namespace oddfloor {
namespace {

using CeilingAt = std::function<int(Point)>;
using Steps = std::map<Point, Surface>;

/// Stairs climb from their front to their back.
void noteSteps(Steps& steps, Rect tiles, Dir uphill, const CeilingAt& ceilingAt) {
    const Point foot = edgeOf(tiles, opposite(uphill)).origin();
    for (const Point tile : tiles) {
        const int climbed = runsNorthSouth(uphill) ? std::abs(tile.y - foot.y) : std::abs(tile.x - foot.x);
        steps[tile] = {kFlightRise * climbed, ceilingAt(tile), kFlightRise, uphill};
    }
}

/// Flights that stand side by side make one wide one.
void addFlights(Construction& construction, const Steps& steps, const CeilingAt& ceilingAt) {
    for (const auto& [tile, surface] : steps) {
        construction.stacks.push_back({tile, {surface}});
        for (const Dir side : {turnedLeft(surface.uphill), turnedRight(surface.uphill)})
            if (const auto next = steps.find(tile + side);
                ceilingAt(tile + side) > 0 && (next == steps.end() || next->second != surface))
                construction.walls.push_back(
                    {tile, side, surface.floor, surface.floor + kFlightRise + kRailingHeight, true});
    }
}

void addCatwalks(Construction& construction, const std::set<Point>& decks, const Steps& steps,
                 const CeilingAt& ceilingAt) {
    for (const Point tile : decks) {
        construction.stacks.push_back({tile, {{0, kDeckHeight - kDeckThickness}, {kDeckHeight, ceilingAt(tile)}}});
        for (const Dir side : kDirs) {
            const auto step = steps.find(tile + side);
            const bool isStairHead = step != steps.end() && step->second.floorAt(opposite(side)) == kDeckHeight;
            if (!decks.contains(tile + side) && !isStairHead && ceilingAt(tile + side) > 0)
                construction.walls.push_back({tile, side, kDeckHeight, kDeckHeight + kRailingHeight, true});
        }
    }
}

}  // namespace

Construction decksOf(const Storey& storey, const Catalog& catalog, const CeilingAt& ceilingAt) {
    const auto isDeck = [](const auto& entry) { return isDeckRole(entry.second.role); };
    if (std::ranges::none_of(catalog.objects, isDeck)) return {};
    std::set<Point> decks;
    Steps steps;
    for (const Object& object : storey.objects) {
        const auto kind = catalog.objects.find(object.kind);
        if (kind == catalog.objects.end() || !isDeck(*kind)) continue;
        if (kind->second.role == ObjectRole::Stairs)
            noteSteps(steps, kind->second.tilesAt(object.at.tile, object.facing), opposite(object.facing), ceilingAt);
        else
            for (const Point tile : kind->second.tilesAt(object.at.tile, object.facing)) decks.insert(tile);
    }
    Construction construction;
    addFlights(construction, steps, ceilingAt);
    addCatwalks(construction, decks, steps, ceilingAt);
    return construction;
}

}  // namespace oddfloor
