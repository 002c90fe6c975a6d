#include "core/generate/fallback.h"

#include "core/generate/pass.h"

namespace oddfloor {
namespace {

Fallback seekFallback(const PreparedRules& prepared, const Cancellation& cancellation) {
    Fallback fallback;
    std::map<JsonPath, int> stops;
    for (int number = 0, mostStops = 0; fallback.cost < kFallbackBudget && !fallback.passSeed; ++number) {
        const auto passSeed = static_cast<Seed>((StreamKey(0) / "fallback" / number).value());
        const Pass pass = runPass(prepared, passSeed, passSeed, {cancellation});
        fallback.layouts += pass.outcome.attempts;
        fallback.cost += pass.cost;
        if (pass.isFinal) {
            fallback.passSeed = passSeed;
        } else if (!pass.missed.empty()) {
            fallback.missed.add(pass.missed);
            fallback.cost = fallback.layouts = 0;
            if (fallback.missed.levels == kMostMisses) break;
        } else if (const Problem& problem = pass.outcome.firstError(); ++stops[problem.place.path] > mostStops) {
            ++mostStops;
            fallback.obstacle = problem;
        }
    }
    // Where few layouts give a level at all, that is the obstacle, and says nothing of the requirements.
    if (!fallback.passSeed && (fallback.missed.levels == kMostMisses || !fallback.obstacle))
        fallback.obstacle = prepared.requirements->problemOf(fallback.missed);
    return fallback;
}

}  // namespace

const Fallback* fallbackOf(const PreparedRules& prepared, const Cancellation& cancellation) {
    const std::scoped_lock lock(prepared.fallback->mutex);
    std::shared_ptr<const Fallback>& known = prepared.fallback->found;
    if (!known)
        if (Fallback sought = seekFallback(prepared, cancellation); !cancellation.requested())
            known = std::make_shared<const Fallback>(std::move(sought));
    return known.get();
}

}  // namespace oddfloor
