#pragma once

#include "core/generate/generate.h"

namespace oddfloor {

/// One run through the whole pipeline, with up to kMostAttempts layouts.
struct Pass {
    Outcome outcome{};
    /// Whether another pass would be of no use: the level is sound, or only the designer can mend it.
    bool isFinal = false;
    /// Roughly the time that it took, in layouts of a small level. It is counted, so every machine agrees on it.
    int64_t cost = 0;
    /// The metrics of a level that is sound, but misses the requirements. Its outcome does not say so.
    std::vector<double> missed{};
};

/// All draws follow from `passSeed`, but for those of the start room, which every lap of a figure eight must share.
Pass runPass(const PreparedRules& prepared, Seed levelSeed, Seed passSeed, const Hooks& hooks);

}  // namespace oddfloor
