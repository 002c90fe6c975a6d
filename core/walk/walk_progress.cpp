#include "core/walk/walk_progress.h"

#include <glm/geometric.hpp>

#include "core/scene/positions.h"

namespace oddfloor {

WalkProgress::WalkProgress(const Terrain& terrain, int lap)
    : terrain_(&terrain), lap_(lap), openness_(terrain.doors().size()), opening_(openness_.size()) {
    for (int door = 0; door < std::ssize(opening_); ++door)
        if (terrain.doors()[door]->latch.oneWay) oneWayDoors_.push_back(door);
}

bool WalkProgress::blocks(int door) const {
    constexpr double kWideEnough = 0.7;
    return !isOpening(door) || opennessOf(door) < kWideEnough;
}

glm::dvec3 WalkProgress::offsetFrom(int door, glm::dvec3 point) const {
    const auto& own = terrain_->doors()[door];
    const glm::dvec3 offset = point - positionOf(terrain_->map()[own.storey], *own);
    return {glm::dot(offset, towards(own->facing, 1)), glm::dot(offset, towards(turnedLeft(own->facing), 1)), offset.z};
}

bool WalkProgress::opensFrom(int door, glm::dvec3 feet) const {
    const Latch& latch = terrain_->doors()[door]->latch;
    return latch.opensFor(offsetFrom(door, feet).x < 0) ||
           (!latch.oneWay && keyring_.hasUnlocked(leadingLatchOf(door)));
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
    // Who is pressed against a door that stays shut is too near for it to be in the cone.
    for (const int door : terrain_->doorsAt(storey, here))
        if (const glm::dvec3 out = towards(terrain_->doors()[door]->facing, 1);
            !isOpening(door) && terrain_->isInDoorway(door, feet) &&
            glm::dot(out, ahead) * offsetFrom(door, feet).x < 0)
            std::tie(nearest, reach) = std::pair{Target{true, door}, kUnderfoot};
    for (const Point tile : Rect::at(here).grown(2))
        for (const int door : terrain_->doorsAt(storey, tile))
            if (const Door& own = *terrain_->doors()[door];
                own.tiles.contains(tile) && !terrain_->isInDoorway(door, feet))
                consider({true, door}, positionOf(map, Spot{tile}) - towards(own.facing, own.thin ? 0.5 : 0));
    for (int index = 0; const auto& marker : terrain_->markers()) {
        if (marker.storey == storey && isUsable(marker->kind) && !isTaken(index) &&
            map.roomAt(marker->at.tile) == map.roomAt(here))
            consider({false, index}, positionOf(map, marker->at));
        ++index;
    }
    return nearest;
}

void WalkProgress::use(Target target, glm::dvec3 feet) {
    if (target.isDoor) return isOpening(target.index) ? move(target.index, false) : open(target.index, feet);
    const Marker& marker = *terrain_->markers()[target.index];
    if (!taken_.insert(target.index).second || !opensLocks(marker.kind)) return;
    keyring_.take(marker);
    if (marker.kind == MarkerKind::Switch) openDoorsOf(marker);
}

void WalkProgress::openDoorsOf(const Marker& thrown) {
    for (int door = 0; door < std::ssize(opening_); ++door) {
        const Latch& latch = leadingLatchOf(door);
        if (std::ranges::count(latch.locks, lockOpenedBy(thrown)) == 0 || latch.opensFrom != OpensFrom::Either ||
            !keyring_.passesForNothing({&latch}))
            continue;
        keyring_.unlock(latch);
        move(door, true);
    }
}

void WalkProgress::move(int door, bool opens) {
    opening_[terrain_->leaderOf(door)] = opens;
    moving_.insert(terrain_->leaderOf(door));
}

void WalkProgress::open(int door, glm::dvec3 feet) {
    if (isOpening(door) || !opensFrom(door, feet) || !missingFor(door).empty()) return;
    keyring_.unlock(leadingLatchOf(door));
    move(door, true);
}

void WalkProgress::advance(double seconds, glm::dvec3 feet) {
    constexpr double kSecondsToOpen = 0.25;
    constexpr double kClearOfLeaves = 0.45;
    constexpr double kFarthestBehind = 1.5;
    for (const int door : oneWayDoors_) {
        const glm::dvec3 away = glm::abs(offsetFrom(door, feet));
        if (isOpening(door) && away.x > kClearOfLeaves && std::max({away.x, away.y, away.z}) < kFarthestBehind &&
            !opensFrom(door, feet))
            move(door, false);
    }
    std::erase_if(moving_, [&](int door) {
        const double slid = (opening_[door] ? seconds : -seconds) / kSecondsToOpen;
        openness_[door] = std::clamp(openness_[door] + slid, 0.0, 1.0);
        return openness_[door] == (opening_[door] ? 1 : 0);
    });
}

}  // namespace oddfloor
