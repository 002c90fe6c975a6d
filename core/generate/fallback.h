#pragma once

#include <optional>

#include "core/base/cancellation.h"
#include "core/generate/layout/prepared_rules.h"

namespace oddfloor {

/// The most that the search for a fallback may spend, in the units of Pass::cost.
inline constexpr int kFallbackBudget = 300;

/// The proof that some rules can give a level on every seed: a pass that meets them and follows from no seed. A seed
/// whose own passes all fail takes its level.
struct Fallback {
    /// Empty if the rules are too tight for one to be found.
    std::optional<Seed> passSeed{};
    /// What the search took.
    int layouts = 0;
    int64_t cost = 0;
    /// What stopped the most passes.
    std::optional<Problem> obstacle{};
};

/// It is sought once for each prepared rules, on whichever thread first asks. Null if that is cancelled.
const Fallback* fallbackOf(const PreparedRules& prepared, const Cancellation& cancellation);

}  // namespace oddfloor
