#include <fmt/format.h>

#include "core/level/seams.h"
#include "core/nav/route.h"
#include "core/validate/level_checks.h"

namespace oddfloor {
namespace {

bool hasCorridor(const TileMap& map, Point block, DirSet open) {
    const Corridor* corridor = map.corridorAt(block);
    return corridor && tilesOf(corridor->cell).origin() == block && corridor->open == open;
}

bool standsOnOneFloor(const TileMap& map, const Seam& seam) {
    const Room* room = map.roomAt(seam.path.front());
    for (const Point block : seam.path)
        for (const Point tile : blockAt(block))
            if (map.roomAt(tile) != room || map[tile].structure != Structure::Floor) return false;
    return isStairs(seam.kind);
}

void checkBare(const TileMap& map, const std::string& id, Rect tiles, Problems& problems) {
    for (const Point tile : tiles) {
        if (!map[tile].inSeam()) continue;
        const auto seam = std::ranges::find_if(map.storey().seams, [&](const Seam& one) { return covers(one, tiles); });
        problems.push_back(error("seam_not_bare", placeOf(map, tile),
                                 fmt::format("Here {} stands in {}, and would give the jump away.", id, seam->id),
                                 "Move it out."));
        return;
    }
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

bool isStanding(const TileMap& map, const Seam& seam) {
    if (map.roomAt(seam.path.front())) return standsOnOneFloor(map, seam);
    const auto isLaid = [&](const Corridor& one) { return hasCorridor(map, tilesOf(one.cell).origin(), one.open); };
    const auto isOpenAsBuilt = [&](Point block) { return hasCorridor(map, block, openingsAt(seam, block)); };
    return std::ranges::all_of(ownBlocksOf(seam), isOpenAsBuilt) && std::ranges::all_of(ringOf(seam), isLaid);
}

Problems checkSeams(const TileMap& map) {
    const Level& level = map.level();
    Problems problems;
    for (const Seam& seam : map.storey().seams) {
        if (!isStanding(map, seam))
            problems.push_back(error("seam_broken", placeOf(map, seam.path.front()),
                                     fmt::format("The corridor or floor of {} is not as it was built.", seam.id),
                                     "Restore it, or remove the seam."));
        const std::vector<Point> cells = cellsOf(seam);
        const auto plain = std::ranges::find_if(
            cells, [&](Point cell) { return map.storey().anomalies.valueOr(cell) != Anomaly::Space; });
        if (plain != cells.end())
            problems.push_back(error("seam_outside_space", placeOf(map, tilesOf(*plain).origin()),
                                     fmt::format("Part of {} lies outside Space.", seam.id),
                                     "Paint Space over all of it."));
    }
    if (map.storey().seams.empty()) return problems;
    for (const Object& object : map.storey().objects)
        if (const auto kind = level.catalog.objects.find(object.kind); kind != level.catalog.objects.end())
            checkBare(map, object.id, kind->second.tilesAt(object.at.tile, object.facing), problems);
    for (const Marker& marker : map.storey().markers) checkBare(map, marker.id, Rect::at(marker.at.tile), problems);
    return problems;
}

Problems checkSeamPlacement(const LevelIndex& index, const LevelRules& rules) {
    const Level& level = index.level();
    const SeamPlacement placement = rules.anomalies.placement;
    if (placement == SeamPlacement::Anywhere) return {};

    Problems problems;
    for (const auto& seam : everyOf(level, &Storey::seams))
        if (const std::string_view fault = misplacementOf(index, *seam, placement); !fault.empty())
            problems.push_back(error("seam_misplaced",
                                     {.path = below(levelPath(rules.name), "anomalies.placement"),
                                      .cell = cellOf(seam->path.front()),
                                      .storey = seam.storey},
                                     fmt::format("In the furnished level, {} {}.", seam->id, fault),
                                     "Take another seed."));
    return problems;
}

}  // namespace oddfloor
