#include "core/generate/seed_checks.h"

#include <fmt/format.h>

#include "core/generate/fallback.h"
#include "core/generate/generate.h"
#include "core/generate/seams/fit_seams.h"

namespace oddfloor {
namespace {

Problem warningOf(ProblemCode code, Problem obstacle, const std::string& lead, const LevelRules& rules) {
    // The cell is one of a layout that is not on show.
    obstacle.code = code;
    obstacle.place = {obstacle.place.path};
    obstacle.message = lead + obstacle.message;
    if (!rules.pins.empty()) obstacle.remedy += " Or unpin a room, as a pin leaves a seed less to choose.";
    return asWarning(std::move(obstacle));
}

/// The search for a fallback may have been lucky, so a few seeds are tried too.
bool takesManyLayouts(const PreparedRules& prepared, const Fallback& fallback, const Cancellation& cancellation) {
    constexpr Seed kSeedsTried = 4;
    // Requirements take many layouts by design.
    if (!fallback.obstacle || prepared.requirements) return false;
    int64_t layouts = fallback.layouts;
    const auto isTooCostly = [&] {
        return layouts * fallback.cost / fallback.layouts > (kSeedsTried + 1) * kFallbackBudget / 2;
    };
    for (Seed seed = 1; seed <= kSeedsTried && !isTooCostly(); ++seed)
        layouts += generate(prepared, seed, {cancellation}).attempts;
    return isTooCostly();
}

bool reliesOnHandPaint(const LevelRules& rules) {
    const AnomalyRules& anomalies = rules.anomalies;
    return anomalies.painter == Painter::None && !anomalies.disguise &&
           seamCountOf(anomalies).least > std::ssize(rules.seamPins) &&
           !allOf(Rect::at({}, rules.size), [&](Point cell) { return anomalies.paintAt(0, cell) == Paint::Space; });
}

/// No sample can show that every seed has Space where it needs it, so this always warns.
Problem warnOfHandPaint(const PreparedRules& prepared, const Cancellation& cancellation) {
    constexpr int kCellsInAll = 200'000;
    const LevelRules& rules = *prepared.rules;
    const auto tried = static_cast<Seed>(std::clamp(kCellsInAll / rules.size.area(), 4, 200));
    Seed seed = 1;
    while (seed <= tried && !cancellation.requested() && !generate(prepared, seed, {cancellation}).lacksPaint) ++seed;
    const std::string lead = seed <= tried ? fmt::format("Other seeds give no level, such as {}", seed)
                                           : fmt::format("Seeds 1 to {} give a level, but others may not", tried);
    return {"relies_on_hand_paint",
            Severity::Warning,
            {below(levelPath(rules.name), "anomalies.painter")},
            lead + ": with no painter, seams go only in hand-painted Space, which a seed's corridors can miss.",
            "Choose a painter, or keep this level.",
            {painterFix(rules), disguiseFix(rules)}};
}

}  // namespace

Problems checkOtherSeeds(const PreparedRules& prepared, const Cancellation& cancellation) {
    if (prepared.rules->kept || hasErrors(prepared.problems)) return {};
    const Fallback* fallback = fallbackOf(prepared, cancellation);
    if (!fallback) return {};
    if (!fallback->passSeed && fallback->missed.levels > 0)
        return {warningOf("rules_too_tight", *fallback->obstacle, "", *prepared.rules)};
    if (!fallback->passSeed)
        return {
            warningOf("rules_too_tight", *fallback->obstacle,
                      fmt::format("Most seeds give no level, as the rules are too tight: {} layouts were tried, and "
                                  "none met them. Of one: ",
                                  fallback->layouts),
                      *prepared.rules)};
    Problems problems;
    if (reliesOnHandPaint(*prepared.rules)) problems.push_back(warnOfHandPaint(prepared, cancellation));
    if (takesManyLayouts(prepared, *fallback, cancellation))
        problems.push_back(warningOf(
            "rules_slow", *fallback->obstacle,
            "The rules are so tight that seeds are slow, and some may share one level. Of a layout that failed: ",
            *prepared.rules));
    return problems;
}

}  // namespace oddfloor
