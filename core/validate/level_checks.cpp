#include "core/validate/level_checks.h"

namespace oddfloor {

Problems checkLevel(const LevelIndex& index, Locking locking) {
    const TileMap& map = index.map();
    Problems problems = checkOverlaps(map);
    // Whatever else is wrong where spaces overlap follows from that.
    if (!problems.empty()) return problems;
    append(problems, checkEnclosure(map));
    append(problems, checkContents(map));
    append(problems, checkDoors(map));
    append(problems, checkSeams(map));
    append(problems, checkReach(index, locking));
    return problems;
}

}  // namespace oddfloor
