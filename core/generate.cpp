#include "core/generate.h"

#include "core/anomalies/anomaly_map.h"
#include "core/anomalies/seams/fit_seams.h"
#include "core/check/level_checks.h"
#include "core/layout/room_list.h"
#include "core/populate/barricades.h"
#include "core/populate/collectibles.h"
#include "core/populate/enemies.h"
#include "core/populate/furniture.h"
#include "core/populate/locks.h"
#include "core/populate/quests.h"
#include "core/populate/stealth/stealth.h"

namespace oddfloor {
namespace {

using Reached = std::function<void(Stage)>;

Result<void> unlessCancelled(const Hooks& hooks) {
    if (hooks.cancellation.requested()) return failure({}, "Generation was cancelled.", "Generate again.");
    return {};
}

Result<void> layOut(const Brief& brief, Seed seed, const Attempt& attempt, Draft& draft) {
    const LevelRules& rules = *brief.rules;
    draft = {{.name = rules.name,
              .seed = seed,
              .size = rules.size,
              .corridorHeight = rules.wallHeight,
              .doorHeight = rules.doorHeight,
              .corridorTheme = rules.corridors.theme,
              .properties = rules.properties}};
    for (const PinnedRoom& pinned : brief.pins)
        addRoom(draft, pinned.pin->id, *pinned.room, {pinned.placement, pinned.doors}, rules);
    return methodFor(rules.method).layOut(brief, attempt, draft).map([&] { attempt.reached(Stage::Rooms); });
}

/// Nothing here can send the layout back for another attempt, so these rules never move a room. A seam that finds no
/// place stops nothing, so that the designer sees the level while painting Space for it.
Result<void> dress(const Brief& brief, StreamKey key, const Hooks& hooks, const Reached& reached, Draft& draft,
                   Outcome& outcome) {
    const LevelRules& rules = *brief.rules;
    Level& level = draft.level;
    std::vector<Marker> enemyPoints = furnishRooms(draft, brief.project->catalog);
    markRoles(level, rules);
    Shortfall shortfall = fitSeams(level, *draft.network, enemyPoints, rules, key / "seams", hooks.cancellation);
    if (Result<void> going = unlessCancelled(hooks); !going) return going;
    append(outcome.problems, shortfall.problems);
    outcome.wouldFit = std::move(shortfall.wouldFit);
    level.anomalies = paintAnomalies(level, rules, key / "anomalies");
    reached(Stage::Anomalies);
    return lockRooms(draft, rules, key / "locks")
        .and_then([&] { return placeTraps(level, enemyPoints, rules, key / "stealth"); })
        .and_then([&] { return placeEnemies(level, std::move(enemyPoints), rules, key / "enemies"); })
        .and_then([&] { return placeKeys(level, draft.keys, rules, key / "keys"); })
        .and_then([&] { return placeQuests(level, *brief.project, rules, key / "quests"); })
        .and_then([&] { return placeCollectibles(level, rules, key / "collectibles"); })
        .map([&] { armEnemies(level, *brief.project, rules, key / "factions"); })
        .and_then([&] { return prepareStealth(level, rules, key / "stealth"); })
        .map([&] {
            reached(Stage::Population);
            outcome.whole = true;
        });
}

/// An attempt that failed without a pin might succeed with it, and would then replace the layout that it was pinned in.
int firstAttempt(const LevelRules& rules, Seed seed) {
    int first = 0;
    for (const Pin& pin : rules.pins)
        if (pin.seed == seed) first = std::max(first, pin.attempt);
    return first;
}

std::vector<Pin> pinsFor(const Draft& draft, const LevelRules& rules, int attempt) {
    std::vector<Pin> pins;
    for (size_t i = 0; i < draft.origins.size(); ++i) {
        const Room& room = draft.level.rooms[i];
        const Origin& origin = draft.origins[i];
        if (!origin.painted) continue;
        const Pin* pinned = rules.findPin(room.id);
        pins.push_back(pinned ? *pinned
                              : pinOf(room.id, room.templateName, origin.siting, origin.doors, draft.level.seed));
        if (!pinned) pins.back().attempt = attempt;
    }
    return pins;
}

Outcome recall(const Brief& brief) {
    Outcome outcome{brief.rules->kept->level, brief.problems};
    outcome.level.name = brief.rules->name;
    outcome.whole = true;
    append(outcome.problems, checkLevel(outcome.level, methodFor(brief.rules->method).locking));
    return outcome;
}

}  // namespace

Outcome generate(const Brief& brief, Seed seed, const Hooks& hooks) {
    if (brief.rules->kept) return recall(brief);
    Outcome outcome{.problems = brief.problems};
    if (!brief.canLayOut) return outcome;

    const StreamKey key(seed);
    const bool sound = outcome.ok();
    Draft draft;
    const Reached reached = [&](Stage stage) {
        if (hooks.onStage) hooks.onStage(stage, draft.level);
    };
    Result<void> progress;
    int number = 0;
    do {
        number = (firstAttempt(*brief.rules, seed) + outcome.attempts) % kMostAttempts;
        const Attempt attempt{key / "layout" / number, number, reached, static_cast<bool>(hooks.onStage),
                              hooks.cancellation};
        progress = layOut(brief, seed, attempt, draft);
        if (progress && sound) progress = methodFor(brief.rules->method).connect(draft, *brief.rules, attempt);
    } while (++outcome.attempts < kMostAttempts && !progress && !hooks.cancellation.requested());
    if (const Result<void> going = unlessCancelled(hooks); !going) progress = going;
    if (progress && sound) progress = dress(brief, key, hooks, reached, draft, outcome);

    // A pin that does not fit is mended on the plan, where its furniture must show.
    for (size_t room = 0; !sound && room < draft.origins.size(); ++room)
        furnishRoom(draft, room, brief.project->catalog);
    if (hooks.wantsPins) outcome.pins = pinsFor(draft, *brief.rules, number);
    outcome.level = std::move(draft.level);
    if (!progress && sound) outcome.problems.push_back(std::move(progress.error()));
    if (!outcome.ok()) return outcome;
    append(outcome.problems, checkLevel(outcome.level, methodFor(brief.rules->method).locking));
    append(outcome.problems, checkCounts(outcome.level, *brief.rules));
    append(outcome.problems, checkSeamPlacement(outcome.level, *brief.rules));
    return outcome;
}

Outcome generate(const Project& project, const LevelRules& rules, Seed seed, const Hooks& hooks) {
    return generate(makeBrief(project, rules), seed, hooks);
}

}  // namespace oddfloor
