#pragma once

#include "tests/support/storeys.h"

namespace oddfloor::test {

/// The tower sample with one storey of eight offices in a bar.
inline Json smallBuilding(const Strings& overrides = {}) {
    return withRules(
        sample("tower", {"building.outline=bar", R"(rooms={"office": {"count": 8}})", "storeys={}", "enemies.count=0"}),
        overrides);
}

/// Whether they have a wall between them and nothing else.
inline bool areNeighbours(const Room& one, const Room& other) {
    return one.bounds().grown(1).clipped(other.bounds()).size().area() > 1 &&
           !one.bounds().grown(1).clipped(other.bounds()).empty();
}

}  // namespace oddfloor::test
