#include "core/validate/level_checks.h"

namespace oddfloor {

Problems checkLevel(const LevelIndex& index, Locking locking) {
    Problems problems;
    const auto onEachStorey = [&](auto check) {
        for (const TileMap& map : index.map()) append(problems, check(map));
    };
    onEachStorey(checkOverlaps);
    // Whatever else is wrong where spaces overlap follows from that.
    if (!problems.empty()) return problems;

    onEachStorey(checkEnclosure);
    append(problems, checkNames(index.level()));
    onEachStorey(checkContents);
    onEachStorey(checkDoors);
    append(problems, checkSeams(index.map()));
    append(problems, checkStoreys(index.map()));
    append(problems, checkReach(index, locking));
    return problems;
}

}  // namespace oddfloor
