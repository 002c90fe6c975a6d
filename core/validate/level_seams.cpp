#include <fmt/format.h>

#include "core/level/laps.h"
#include "core/level/seams.h"
#include "core/nav/route.h"
#include "core/validate/level_checks.h"

namespace oddfloor {
namespace {

bool standsOnOneFloor(const TileMap& map, const Seam& seam) {
    const Room* room = map.roomAt(seam.path.front());
    for (const Point block : seam.path)
        for (const Point tile : blockAt(block))
            if (map.roomAt(tile) != room || map[tile].structure != Structure::Floor) return false;
    return isStairs(seam.kind);
}

/// Its floor goes on through the plane, and nobody can step round that.
bool isSound(const TileMap& map, const PortalEnd& end) {
    const auto leadsOn = [&](Point tile) {
        return map.exists({tile}) && map.exists({tile + end.heading}) && !map[tile].walls.has(end.heading);
    };
    const auto isWalled = [&](Dir side) {
        const Point tile = edgeOf(end.tiles, side).origin();
        return map.isClosed(tile, side) || map.isClosed(tile + end.heading, side) ||
               map.isClosed(tile + side, end.heading);
    };
    return allOf(end.tiles, leadsOn) && isWalled(turnedLeft(end.heading)) && isWalled(turnedRight(end.heading));
}

std::optional<Problem> faultOfSeam(const LevelMap& maps, OnStorey<const Seam> seam) {
    const TileMap& map = maps[seam.storey];
    if (!isStanding(maps, seam))
        return error("seam_broken", placeOf(map, siteOf(*seam).origin()),
                     fmt::format("The corridor or floor of {} is not as it was built.", seam->id),
                     "Restore it, or remove the seam.");
    for (const Point cell : seam->disguised ? std::vector<Point>() : cellsOf(*seam))
        if (map.storey().anomalies.valueOr(cell) != Anomaly::Space)
            return error("seam_outside_space", placeOf(map, tilesOf(cell).origin()),
                         fmt::format("Part of {} lies outside Space.", seam->id), "Paint Space over all of it.");
    if (isTest(*seam) &&
        (seam->turnBackOn.size() % 2 != 0 || seam->turnBackOn != changedLapsOf(*seam, map.storey().objects)))
        return error("bad_test", placeOf(map, siteOf(*seam).origin()),
                     fmt::format("As a test, {} needs an even number of laps that differ from the first, so that the "
                                 "player ends up facing onward.",
                                 seam->id),
                     "Change one more lap, or one fewer.");
    return {};
}

/// The designer says where these go, or they are a room that the player need not enter.
bool isFreeOfPlacement(const Seam& seam, const LevelRules& rules) {
    const auto isItsLink = [&](const GraphLink& link) { return link.portal && link.seamId() == seam.id; };
    return seam.kind == SeamKind::BiggerInside || rules.placesSeam(seam.id) ||
           std::ranges::any_of(rules.graph.links, isItsLink);
}

bool canBeAvoided(const LevelIndex& index, const Seam& seam) {
    const Regions& regions = index.regions();
    const Regions::Reach reach =
        regions.reachUnlocked(regions.at(*locationOf(index.level(), MarkerKind::Start)), &seam);
    return std::ranges::any_of(everyOf(index.level(), &Storey::markers), [&](const auto& marker) {
        return marker->kind == MarkerKind::Exit && reach.has(regions.at(marker.location()));
    });
}

std::string_view misplacementOf(const LevelIndex& index, const Seam& seam, SeamPlacement placement) {
    const bool passed = passesThrough(index.map(), index.shortestRoute(), seam);
    if (placement == SeamPlacement::OffRoute) return passed ? "lies on the route to the exit" : "";
    if (!passed) return "lies off the route to the exit";
    return placement == SeamPlacement::Unavoidable && canBeAvoided(index, seam) ? "can be avoided" : "";
}

}  // namespace

bool isStanding(const LevelMap& map, OnStorey<const Seam> seam) {
    for (const Portal& portal : seam->portals)
        for (const PortalEnd& end : portal.ends())
            if (!isSound(map[end.storey], end)) return false;
    if (seam->path.empty()) return true;
    const TileMap& own = map[seam.storey];
    if (own.roomAt(seam->path.front())) return standsOnOneFloor(own, *seam);
    const auto isLaid = [&](const Corridor& wanted) {
        const Corridor* corridor = own.corridorAt(tilesOf(wanted.cell).origin());
        return corridor && corridor->open == wanted.open;
    };
    const auto isOnCells = [](Point block) { return tilesOf(cellOf(block)).origin() == block; };
    return std::ranges::all_of(seam->path, isOnCells) && std::ranges::all_of(ownCorridorsOf(*seam), isLaid) &&
           std::ranges::all_of(ringOf(*seam), isLaid);
}

Problems checkSeams(const LevelMap& map) {
    Problems problems;
    for (const TileMap& storey : map) {
        std::vector<const Seam*> standing;
        for (const Seam& seam : storey.storey().seams) {
            const auto fault = faultOfSeam(map, {storey.storeyNumber(), &seam});
            if (fault) problems.push_back(*fault);
            if (!fault || fault->code != "seam_broken") standing.push_back(&seam);
        }
        append(problems, checkJumps(storey, standing));
    }
    return problems;
}

Problems checkSeamPlacement(const LevelIndex& index, const LevelRules& rules) {
    const Level& level = index.level();
    const SeamPlacement placement = rules.anomalies.placement;
    if (placement == SeamPlacement::Anywhere) return {};

    Problems problems;
    for (const auto& seam : everyOf(level, &Storey::seams))
        if (const std::string_view fault =
                isFreeOfPlacement(*seam, rules) ? "" : misplacementOf(index, *seam, placement);
            !fault.empty())
            problems.push_back(error("seam_misplaced",
                                     {.path = below(levelPath(rules.name), "anomalies.placement"),
                                      .cell = cellOf(siteOf(*seam).origin()),
                                      .storey = seam.storey},
                                     fmt::format("In the furnished level, {} {}.", seam->id, fault),
                                     "Take another seed."));
    return problems;
}

}  // namespace oddfloor
