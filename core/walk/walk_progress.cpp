#include "core/walk/walk_progress.h"

#include <glm/geometric.hpp>

#include "core/scene/positions.h"

namespace oddfloor {

WalkProgress::WalkProgress(const Terrain& terrain, int lap)
    : terrain_(&terrain), lap_(lap), openness_(terrain.doors().size()), opening_(openness_.size()) {}

bool WalkProgress::blocks(int door) const {
    constexpr double kWideEnough = 0.7;
    return !isOpening(door) || opennessOf(door) < kWideEnough;
}

bool WalkProgress::isLocked(int door) const {
    const std::string& lock = terrain_->doors()[door]->lock;
    return !lock.empty() &&
           std::ranges::none_of(taken_, [&](int marker) { return lockOpenedBy(*terrain_->markers()[marker]) == lock; });
}

std::optional<WalkProgress::Target> WalkProgress::targetFrom(int storey, glm::dvec3 feet, glm::dvec3 ahead) const {
    constexpr double kCosineOfCone = 0.87;
    constexpr double kUnderfoot = 0.5;
    const TileMap& map = terrain_->map()[storey];
    std::optional<Target> nearest;
    double reach = 2.2;
    const auto consider = [&](Target target, glm::dvec3 position) {
        const glm::dvec3 offset = position - feet;
        const double away = glm::length(offset);
        // Nobody shuts a door on themselves.
        if (away < kUnderfoot ? target.isDoor : glm::dot(offset, ahead) < kCosineOfCone * away) return;
        if (away < reach) std::tie(nearest, reach) = std::pair{target, away};
    };
    const Point here = tileAt(feet);
    for (const Point tile : Rect::at(here).grown(2))
        for (const int door : terrain_->doorsAt(storey, tile))
            if (const Door& own = *terrain_->doors()[door];
                own.tiles.contains(tile) && !terrain_->isInDoorway(door, feet))
                consider({true, door}, positionOf(map, Spot{tile}) - towards(own.facing, own.thin ? 0.5 : 0));
    for (int index = 0; const auto& marker : terrain_->markers()) {
        if (marker.storey == storey && isPickup(marker->kind) && !isTaken(index) &&
            map.roomAt(marker->at.tile) == map.roomAt(here))
            consider({false, index}, positionOf(map, marker->at));
        ++index;
    }
    return nearest;
}

void WalkProgress::use(Target target) {
    if (!target.isDoor) {
        taken_.insert(target.index);
    } else if (!isOpening(target.index)) {
        open(target.index);
    } else {
        opening_[terrain_->leaderOf(target.index)] = false;
        moving_.insert(terrain_->leaderOf(target.index));
    }
}

void WalkProgress::open(int door) {
    door = terrain_->leaderOf(door);
    if (opening_[door] || isLocked(door)) return;
    opening_[door] = true;
    moving_.insert(door);
}

void WalkProgress::advance(double seconds) {
    constexpr double kSecondsToOpen = 0.25;
    std::erase_if(moving_, [&](int door) {
        const double slid = (opening_[door] ? seconds : -seconds) / kSecondsToOpen;
        openness_[door] = std::clamp(openness_[door] + slid, 0.0, 1.0);
        return openness_[door] == (opening_[door] ? 1 : 0);
    });
}

}  // namespace oddfloor
