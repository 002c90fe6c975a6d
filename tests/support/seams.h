#pragma once

#include "core/level/seams.h"
#include "core/walk/walker.h"
#include "tests/support/fixtures.h"

namespace oddfloor::test {

/// Each build of seam, with the rules that give a level one such.
struct SeamSort {
    std::string name;
    Json document;
};

inline std::vector<SeamSort> seamSorts() {
    const auto asking = [](Strings rules) {
        rules.insert(rules.begin(), {"anomalies.loops=0", "anomalies.stairs=0", "anomalies.portals=0"});
        return office(rules);
    };
    return {{"loop", asking({"anomalies.loops=1", "anomalies.compact_loops=0"})},
            {"compact loop", asking({"anomalies.loops=1", "anomalies.compact_loops=1"})},
            {"pipe", asking({"anomalies.stairs=1", "anomalies.stair_type=pipe"})},
            {"U", asking({"anomalies.stairs=1", "anomalies.stair_type=u", "anomalies.stairs_in_rooms=0"})},
            {"U in a room", asking({"anomalies.stairs=1", "anomalies.stair_type=u", "anomalies.stairs_in_rooms=1"})},
            {"portal", asking({"anomalies.portals=1"})}};
}

/// Every trick at once, with laps that differ, in disguise.
inline Strings everyTrick(const Strings& more = {}) {
    Strings rules{"anomalies.disguise=true",   "anomalies.loops=2",         "anomalies.lap_changes=1",
                  "anomalies.tests=0.5",       "anomalies.stairs=1",        "anomalies.portals=1",
                  "anomalies.bigger_inside=1", "anomalies.extra_corners=1", "anomalies.turnbacks=1"};
    rules.insert(rules.end(), more.begin(), more.end());
    return rules;
}

/// A level with all that it takes to walk it.
struct Ground {
    explicit Ground(Level built) : level(std::move(built)), map(level), terrain(map, buildScene(level)) {}

    const Level level;
    const LevelMap map;
    const Terrain terrain;
};

/// On the floor, `before` metres short of the plane and facing it.
inline Pose poseBefore(const Terrain& terrain, const Gate& gate, double before, double aside = 0) {
    const Pose facing{.yaw = glm::radians(static_cast<double>(yawOf(gate.heading)))};
    const glm::dvec3 ahead(step(gate.heading).x, step(gate.heading).y, 0);
    glm::dvec3 position = gate.middle() - ahead * before + glm::dvec3(-ahead.y, ahead.x, 0) * aside;
    position.z = terrain.headroomAt(position + glm::dvec3(0, 0, 1))->floor;
    return {position, facing.yaw};
}

}  // namespace oddfloor::test
