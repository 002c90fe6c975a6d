#include "core/check/seed_checks.h"

#include <fmt/format.h>

#include "core/anomalies/seams/fit_seams.h"
#include "core/fallback.h"
#include "core/generate.h"

namespace oddfloor {
namespace {

Problem warningOf(Problem obstacle, const std::string& lead, const LevelRules& rules) {
    // The cell is one of a layout that is not on show.
    obstacle.place = {obstacle.place.path};
    obstacle.message = lead + obstacle.message;
    if (!rules.pins.empty()) obstacle.remedy += " Or unpin a room, as a pin leaves a seed less to choose.";
    return asWarning(std::move(obstacle));
}

/// The search for a fallback may have been lucky, so a few seeds are tried too.
bool takesManyLayouts(const Brief& brief, const Fallback& fallback, const Cancellation& cancellation) {
    constexpr Seed kSeedsTried = 4;
    if (!fallback.obstacle) return false;
    int64_t layouts = fallback.layouts;
    const auto isTooCostly = [&] {
        return layouts * fallback.cost / fallback.layouts > (kSeedsTried + 1) * kFallbackBudget / 2;
    };
    for (Seed seed = 1; seed <= kSeedsTried && !isTooCostly(); ++seed)
        layouts += generate(brief, seed, {cancellation}).attempts;
    return isTooCostly();
}

bool reliesOnHandPaint(const LevelRules& rules) {
    const AnomalyRules& anomalies = rules.anomalies;
    return anomalies.painter == Painter::None &&
           anomalies.loops.least + anomalies.stairs.least + anomalies.portals.least > 0 &&
           !allOf(Rect::at({}, rules.size), [&](Point cell) { return anomalies.map.valueOr(cell) == Paint::Space; });
}

/// No sample can show that every seed has Space where it needs it, so this always warns.
Problem warnOfHandPaint(const Brief& brief, const Cancellation& cancellation) {
    constexpr int kCellsInAll = 200'000;
    const LevelRules& rules = *brief.rules;
    const auto tried = static_cast<Seed>(std::clamp(kCellsInAll / rules.size.area(), 4, 200));
    Seed seed = 1;
    while (seed <= tried && !cancellation.requested() && !generate(brief, seed, {cancellation}).lacksPaint) ++seed;
    const std::string lead = seed <= tried ? fmt::format("Other seeds give no level, such as {}", seed)
                                           : fmt::format("Seeds 1 to {} give a level, but others may not", tried);
    return {Severity::Warning,
            {below(levelPath(rules.name), "anomalies.painter")},
            lead + ": with no painter, seams go only in hand-painted Space, which a seed's corridors can miss.",
            "Choose a painter, or keep this level.",
            {painterFix(rules)}};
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
                                  fallback->layouts),
                      *brief.rules)};
    Problems problems;
    if (reliesOnHandPaint(*brief.rules)) problems.push_back(warnOfHandPaint(brief, cancellation));
    if (takesManyLayouts(brief, *fallback, cancellation))
        problems.push_back(warningOf(
            *fallback->obstacle,
            "The rules are so tight that seeds are slow, and some may share one level. Of a layout that failed: ",
            *brief.rules));
    return problems;
}

}  // namespace oddfloor
