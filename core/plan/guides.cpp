#include "core/plan/guides.h"

#include <glm/geometric.hpp>

#include "core/level/seams.h"
#include "core/nav/level_index.h"
#include "core/nav/route.h"
#include "core/scene/positions.h"

namespace oddfloor {

std::vector<Stretch> stretchesOf(const LevelMap& map, std::span<const Location> route) {
    std::vector<Stretch> stretches;
    const auto add = [&](glm::dvec3 from, glm::dvec3 to, Location within) {
        Stretch* last = stretches.empty() ? nullptr : &stretches.back();
        if (last && last->storey == within.storey && last->to == from &&
            glm::length(glm::cross(last->to - last->from, to - from)) < 1e-6 &&
            glm::dot(last->to - last->from, to - from) > 0)
            last->to = to;
        else
            stretches.push_back(
                {from, to, map.level().illusionAt(within.storey, within.spot.tile) != nullptr, within.storey});
    };

    for (size_t i = 1; i < route.size(); ++i) {
        const glm::dvec3 from = positionOf(map, route[i - 1]);
        const glm::dvec3 to = positionOf(map, route[i]);
        const Trigger* trigger = triggerBetween(map, route[i - 1], route[i]);
        if (!trigger) {
            if (route[i - 1].spot != route[i].spot) add(from, to, route[i]);
            continue;
        }
        glm::dvec3 onPlane = from + towards(trigger->from.heading, 0.5);
        onPlane.z = trigger->from.middle().z;
        add(from, onPlane, route[i - 1]);
        add(trigger->carried(onPlane), to, route[i]);
    }
    return stretches;
}

std::vector<Stretch> routeStretches(const Level& level) {
    const LevelIndex index(level);
    return stretchesOf(index.map(), index.playedRoute());
}

Colour inkOfPatrol(size_t ordinal) {
    constexpr std::array<uint32_t, 6> kInks{0xd55e00, 0x0060b0, 0x202020, 0x56b4e9, 0xf0b800, 0x8a8a8a};
    return Colour::fromHex(kInks.at(ordinal % kInks.size()));
}

std::vector<Stretch> linksOf(const TileMap& map) {
    std::vector<Stretch> links;
    for (const Trigger& trigger : map.triggers()) {
        const Seam& seam = *trigger.seam;
        const bool isIllusory = map.illusionAt(trigger.to.tiles.origin()) != nullptr;
        const bool leadsIn =
            trigger.seeThrough && trigger.side == Side::Red && !map.illusionAt(trigger.from.tiles.origin());
        const bool leadsToCopy =
            !trigger.seeThrough && trigger.side == Side::Blue && trigger.prefix.empty() && !isStairs(seam.kind);
        if ((leadsIn || leadsToCopy) && trigger.to.storey == map.storeyNumber())
            links.push_back({trigger.from.middle(), trigger.to.middle(), isIllusory, map.storeyNumber()});
    }
    return links;
}

}  // namespace oddfloor
