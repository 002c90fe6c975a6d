#pragma once

#include <functional>

#include "core/base/cancellation.h"
#include "core/generate/layout/method.h"
#include "core/generate/prepare.h"
#include "core/nav/level_index.h"

namespace oddfloor {

struct Hooks {
    Cancellation cancellation{};
    /// Called with the level as each stage leaves it, in every attempt.
    std::function<void(Stage, const Level&)> onStage{};
    bool wantsPins = false;
    /// Called with the index that the checks made of a generated level, once that has passed them all.
    std::function<void(const LevelIndex&)> onSound{};
};

struct Outcome {
    /// With errors, this is a failed attempt as far as it got; it has no rooms if the rules were refused.
    Level level{};
    Problems problems{};
    int attempts = 0;
    /// If the hooks want them: for each room that has a template, the pin that would hold it as it is.
    std::vector<Pin> pins{};
    /// Whether every stage ran, so that the level can be shown and walked even if it has errors.
    bool whole = false;
    /// Where the seams that are missing would go if Space were painted there.
    std::vector<Seam> wouldFit{};
    /// There is no painter, and all that the level lacks is more hand-painted Space.
    bool lacksPaint = false;
    /// No layout of the seed met the rules, so it has the level that all such seeds share.
    bool isFallback = false;

    /// Whether the level passed every check.
    bool ok() const { return !hasErrors(problems); }
    /// Only if not ok().
    const Problem& firstError() const { return firstErrorOf(problems); }
};

/// The error of an outcome that was cancelled.
Problem cancelledProblem();

/// The pipeline: lay out, connect, furnish, fit seams, paint anomalies, populate, check; and if any of that fails, all
/// of it again. A pure function of its arguments, and safe to call on many threads with one prepared rules. A kept
/// level is only checked.
Outcome generate(const PreparedRules& prepared, Seed seed, const Hooks& hooks = {});
/// Checks the rules first. For many seeds, make the prepared rules once.
Outcome generate(const Project& project, const LevelRules& rules, Seed seed, const Hooks& hooks = {});

}  // namespace oddfloor
