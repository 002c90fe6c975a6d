#include "core/walk/terrain.h"

#include <cmath>
#include <glm/common.hpp>

#include "core/nav/movement.h"
#include "core/scene/positions.h"

namespace oddfloor {

Point tileAt(glm::dvec3 point) {
    return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
}

Terrain::Terrain(const LevelMap& map, const Scene& scene)
    : map_(&map),

      markers_(everyOf(map.level(), &Storey::markers)),
      colliders_(map.level().storeys.size(), Grid<std::vector<Collider>>(map.bounds())) {
    constexpr double kInside = 1e-6;
    for (const Piece& piece : scene.pieces) {
        const auto box = colliderOf(piece, map.level().catalog);
        if (!box) continue;
        if (const auto laps = scene.chunkLaps.find(piece.chunk); laps != scene.chunkLaps.end()) {
            for (const int count : laps->second) lapColliders_[count].push_back(*box);
            continue;
        }
        for (const Point tile :
             Rect::spanning(tileAt(box->low + kInside), tileAt(box->high - kInside)).clipped(map.bounds()))
            colliders_[piece.storey][tile].push_back(*box);
    }

    for (const auto& door : everyOf(map.level(), &Storey::doors)) {
        const Trigger* cut = map[door.storey].triggerAt({door->outside().origin()}, opposite(door->facing));
        if (cut && door->latch.isPlain()) continue;
        leaders_.push_back(static_cast<int>(doors_.size()));
        doors_.push_back(door);
    }
    std::map<std::string_view, int> firstOfSeam;
    for (const TileMap& storey : map) {
        for (const Door& door : storey.portalDoors()) {
            leaders_.push_back(firstOfSeam.try_emplace(door.room, static_cast<int>(doors_.size())).first->second);
            doors_.push_back({storey.storeyNumber(), &door});
        }
    }
    for (int index = 0; const auto& door : doors_) {
        for (const Point tile : door->thin ? door->doorway() : door->tiles)
            doorways_[{door.storey, {tile}}].push_back(index);
        ++index;
    }
}

int Terrain::storeyAt(double height) const {
    const std::vector<Storey>& storeys = map_->level().storeys;
    const auto above =
        std::ranges::upper_bound(storeys, height, {}, [](const Storey& storey) { return metres(storey.elevation); });
    return std::max(static_cast<int>(above - storeys.begin()) - 1, 0);
}

std::optional<Headroom> Terrain::headroomAt(glm::dvec3 point) const {
    const Point tile = tileAt(point);
    const glm::dvec3 offset = point - middleOf(Rect::at(tile));
    std::optional<Headroom> found;
    // The storey above has stairs that come down, and through a well one falls to those below.
    const int own = storeyAt(point.z);
    for (int storey = std::min(own + 1, map_->level().storeyCount() - 1); storey >= 0 && (storey >= own || !found);
         --storey) {
        const TileMap& map = (*map_)[storey];
        const double elevation = metres(map.storey().elevation);
        for (Spot spot{tile}; map.exists(spot) && !map[tile].inWell(); ++spot.layer) {
            const Surface& surface = map.surfacesAt(tile)[spot.layer];
            const Point uphill = step(surface.uphill);
            const double climbed = metres(surface.rise) * (0.5 + offset.x * uphill.x + offset.y * uphill.y);
            const double floor = elevation + metres(surface.floor) + climbed;
            const double ceiling =
                elevation + metres(surface.ceilingAt(opposite(surface.uphill))) + (surface.stairwell ? climbed : 0);
            if (floor <= point.z && (!found || floor >= found->floor))
                found = Headroom{{storey, spot}, floor, map[tile].underWell() ? INFINITY : ceiling};
        }
    }
    return found;
}

std::span<const Collider> Terrain::collidersAt(int storey, Point tile) const {
    return map_->bounds().contains(tile) ? colliders_[storey][tile] : std::span<const Collider>();
}

std::span<const Collider> Terrain::collidersOnLap(int count) const {
    const auto found = lapColliders_.find(count);
    return found == lapColliders_.end() ? std::span<const Collider>() : found->second;
}

std::span<const int> Terrain::doorsAt(int storey, Point tile) const {
    const auto doors = doorways_.find({storey, {tile}});
    return doors == doorways_.end() ? std::span<const int>() : doors->second;
}

bool Terrain::isInDoorway(int door, glm::dvec3 point) const {
    const Door& own = *doors_[door];
    const glm::dvec3 middle = positionOf((*map_)[doors_[door].storey], own);
    const Collider doorway = boxAround(middle, own.facing, {own.thin ? 0.5 : 1, own.tiles.size().area(), 0});
    return point.x >= doorway.low.x && point.x < doorway.high.x && point.y >= doorway.low.y && point.y < doorway.high.y;
}

Collider Terrain::leavesOf(int door) const {
    const Door& own = *doors_[door];
    return boxAround(positionOf((*map_)[doors_[door].storey], own), own.facing,
                     {0.06, own.tiles.size().area(), metres(map_->level().doorHeight)});
}

}  // namespace oddfloor
