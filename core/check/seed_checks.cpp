#include "core/check/seed_checks.h"

#include <fmt/format.h>

#include "core/anomalies/seams/fit_seams.h"
#include "core/fallback.h"
#include "core/generate.h"

namespace oddfloor {
namespace {

Problem warningOf(Problem obstacle, const std::string& lead) {
    // The cell is one of a layout that is not on show.
    obstacle.place = {obstacle.place.path};
    obstacle.message = lead + obstacle.message;
    return asWarning(std::move(obstacle));
}

bool reliesOnHandPaint(const LevelRules& rules) {
    const AnomalyRules& anomalies = rules.anomalies;
    return anomalies.painter == Painter::None &&
           anomalies.loops.least + anomalies.stairs.least + anomalies.portals.least > 0 &&
           !allOf(Rect::at({}, rules.size), [&](Point cell) { return anomalies.map.valueOr(cell) == Paint::Space; });
}

Problems checkPaintForSeams(const Brief& brief, const Cancellation& cancellation) {
    constexpr int kCellsInAll = 200'000;
    const LevelRules& rules = *brief.rules;
    const auto tried = static_cast<Seed>(std::clamp(kCellsInAll / rules.size.area(), 4, 200));
    for (Seed seed = 1; seed <= tried && !cancellation.requested(); ++seed)
        if (generate(brief, seed, {cancellation}).lacksPaint)
            return {{Severity::Warning,
                     {below(levelPath(rules.name), "anomalies.painter")},
                     fmt::format("Other seeds give no level, such as {}: too little of the hand-painted Space lies "
                                 "where their seams could go.",
                                 seed),
                     "Choose a painter, paint more Space, or keep this level.",
                     {painterFix(rules)}}};
    return {};
}

}  // namespace

Problems checkOtherSeeds(const Brief& brief, const Cancellation& cancellation) {
    if (brief.rules->kept || hasErrors(brief.problems)) return {};
    const Fallback* fallback = fallbackOf(brief, cancellation);
    if (!fallback) return {};
    if (!fallback->passSeed)
        return {
            warningOf(*fallback->obstacle,
                      fmt::format("Most seeds give no level, as the rules are too tight: {} layouts were tried, and "
                                  "none met them. Of one: ",
                                  fallback->layouts))};
    Problems problems = reliesOnHandPaint(*brief.rules) ? checkPaintForSeams(brief, cancellation) : Problems();
    if (fallback->obstacle && fallback->cost > kFallbackBudget / 2)
        problems.push_back(warningOf(
            *fallback->obstacle, fmt::format("The rules are tight, so seeds are slow and some may share a level: it "
                                             "took {} layouts to meet them. Of one that failed: ",
                                             fallback->layouts)));
    return problems;
}

}  // namespace oddfloor
