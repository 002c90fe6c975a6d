#include "core/generate/generate.h"

#include "core/generate/fallback.h"
#include "core/generate/pass.h"
#include "core/validate/level_checks.h"

namespace oddfloor {
namespace {

/// More than the search for a fallback gets, so that few seeds have to share its level.
constexpr int kSeedBudget = 5 * kFallbackBudget;
constexpr int kSeedMisses = 5 * kMostMisses;

Seed seedOfPass(Seed seed, int number) {
    return number == 0 ? seed : static_cast<Seed>((StreamKey(seed) / "pass" / number).value());
}

/// A pass that failed without a pin might succeed with it, and would then replace the level that it was pinned in.
int firstPass(const LevelRules& rules, Seed seed) {
    int first = 0;
    const auto isOfLaterPass = [&](const Pin& pin) { return pin.seed != seed; };
    if (std::ranges::none_of(rules.pins, isOfLaterPass)) return first;

    for (int number = 1; number < kSeedBudget + kSeedMisses; ++number)
        if (std::ranges::count(rules.pins, seedOfPass(seed, number), &Pin::seed) > 0) first = number;
    return first;
}

Outcome recall(const PreparedRules& prepared) {
    Outcome outcome{prepared.rules->kept->level, prepared.problems};
    outcome.level.name = prepared.rules->name;
    outcome.whole = true;
    append(outcome.problems, checkLevel(outcome.level, lockingOf(*prepared.rules)));
    return outcome;
}

Outcome fallBack(const PreparedRules& prepared, Seed seed, Seed passSeed, const Hooks& hooks) {
    Pass pass = runPass(prepared, passSeed, passSeed, hooks);
    Outcome& outcome = pass.outcome;
    if (Requirements::Spread spread; !pass.missed.empty()) {
        spread.add(pass.missed);
        outcome.problems.push_back(prepared.requirements->problemOf(spread));
    }
    outcome.level.seed = seed;
    outcome.isFallback = true;
    for (Pin& pin : outcome.pins)
        if (!prepared.rules->findPin(pin.id)) pin.fallbackFor = seed;
    outcome.problems.push_back(
        warning("fallback_level", {levelPath(prepared.rules->name)},
                "No layout of this seed meets the rules, so it has a level that other seeds may have too.",
                "Choose another seed, or relax the rules."));
    return std::move(outcome);
}

/// For a seed whose pass of that number has failed, under rules that have a fallback.
Outcome retry(const PreparedRules& prepared, Seed seed, int number, const Fallback& fallback, const Hooks& hooks) {
    int attempts = 0;
    int misses = 0;
    for (int64_t cost = 0; cost < kSeedBudget && misses < kSeedMisses;) {
        Pass pass = runPass(prepared, seed, seedOfPass(seed, ++number), hooks);
        attempts = pass.outcome.attempts += attempts;
        if (pass.isFinal) return std::move(pass.outcome);
        cost = pass.missed.empty() ? cost + pass.cost : 0;
        misses += pass.missed.empty() ? 0 : 1;
    }
    Outcome outcome = fallBack(prepared, seed, *fallback.passSeed, hooks);
    outcome.attempts += attempts;
    return outcome;
}

}  // namespace

Problem cancelledProblem() {
    return error("cancelled", {}, "Generation was cancelled.", "Generate again.");
}

Outcome generate(const PreparedRules& prepared, Seed seed, const Hooks& hooks) {
    if (prepared.rules->kept) return recall(prepared);
    if (!prepared.canLayOut) return {.problems = prepared.problems};
    const std::vector<Pin>& pins = prepared.rules->pins;
    if (const auto pin = std::ranges::find(pins, std::optional(seed), &Pin::fallbackFor); pin != pins.end())
        if (Outcome pinnedIn = fallBack(prepared, seed, pin->seed, hooks); pinnedIn.ok()) return pinnedIn;
    const int number = firstPass(*prepared.rules, seed);
    Pass first = runPass(prepared, seed, seedOfPass(seed, number), hooks);
    if (first.isFinal) return std::move(first.outcome);

    const Fallback* fallback = fallbackOf(prepared, hooks.cancellation);
    if (!fallback) return {.problems = {cancelledProblem()}};
    if (!fallback->passSeed && (first.outcome.ok() || fallback->missed.levels > 0)) {
        first.outcome.problems.insert(first.outcome.problems.begin(), *fallback->obstacle);
        return std::move(first.outcome);
    }
    if (!fallback->passSeed) {
        std::ranges::find(first.outcome.problems, Severity::Error, &Problem::severity)->message +=
            " Other layouts fail too.";
        return std::move(first.outcome);
    }
    Outcome outcome = retry(prepared, seed, number, *fallback, hooks);
    outcome.attempts += first.outcome.attempts;
    return outcome;
}

Outcome generate(const Project& project, const LevelRules& rules, Seed seed, const Hooks& hooks) {
    return generate(prepareRules(project, rules), seed, hooks);
}

}  // namespace oddfloor
