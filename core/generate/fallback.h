#pragma once

#include <optional>

#include "core/base/cancellation.h"
#include "core/generate/layout/prepared_rules.h"

namespace oddfloor {

/// The most that the search for a fallback may spend, in the units of Pass::cost.
inline constexpr int kFallbackBudget = 300;
/// That is for each sound level, and it takes up to so many that miss the requirements. What one level in a hundred
/// meets is then overlooked once in 20,000 times.
inline constexpr int kMostMisses = 1000;

/// The proof that some rules can give a level on every seed: a pass that meets them and follows from no seed. A seed
/// whose own passes all fail takes its level.
struct Fallback {
    /// Empty if the rules are too tight for one to be found.
    std::optional<Seed> passSeed{};
    /// What the search took since the last level that missed the requirements.
    int layouts = 0;
    int64_t cost = 0;
    /// What stopped the most passes.
    std::optional<Problem> obstacle{};
    Requirements::Spread missed{};
};

/// It is sought once for each prepared rules, on whichever thread first asks. Null if that is cancelled.
const Fallback* fallbackOf(const PreparedRules& prepared, const Cancellation& cancellation);

}  // namespace oddfloor
