#include "core/pass.h"

#include "core/anomalies/anomaly_map.h"
#include "core/anomalies/seams/fit_seams.h"
#include "core/check/level_checks.h"
#include "core/layout/draft_rooms.h"
#include "core/populate/barricades.h"
#include "core/populate/collectibles.h"
#include "core/populate/enemies.h"
#include "core/populate/furniture.h"
#include "core/populate/locks.h"
#include "core/populate/quests.h"
#include "core/populate/stealth/stealth.h"

namespace oddfloor {
namespace {

constexpr int kCellsOfSmallLevel = 2048;
/// Seams are given up only after many tries.
constexpr int kCostOfMissingSeams = 8;

/// An attempt that failed without a pin might succeed with it, and would then replace the layout that it was pinned in.
int firstAttempt(const LevelRules& rules, Seed passSeed) {
    int first = 0;
    for (const Pin& pin : rules.pins)
        if (pin.seed == passSeed) first = std::max(first, pin.attempt);
    return first;
}

class PassRunner {
public:
    PassRunner(const Brief& brief, Seed levelSeed, Seed passSeed, const Hooks& hooks)
        : brief_(brief),
          rules_(*brief.rules),
          method_(methodFor(rules_.method)),
          hooks_(hooks),
          levelSeed_(levelSeed),
          passSeed_(passSeed),
          key_(passSeed) {}

    Pass run() && {
        const Result<void> laidOut = layOutAndConnect();
        if (!isSound_)
            furnishForShow();
        else if (const Result<void> finished = laidOut.and_then([&] { return finish(); }); !finished)
            outcome_.problems.push_back(finished.error());
        if (hooks_.wantsPins) outcome_.pins = pins();
        outcome_.level = std::move(draft_.level);
        if (outcome_.ok()) check();

        const int failedAttempts = outcome_.attempts - (laidOut ? 1 : 0);
        const int64_t cost = 1 + failedAttempts * method_.costOfFailure + (missesSeams_ ? kCostOfMissingSeams : 0);
        const int64_t scale = std::max(outcome_.level.size.area() / kCellsOfSmallLevel, 1);
        const bool isFinal = outcome_.ok() || !isSound_ || outcome_.lacksPaint || hooks_.cancellation.requested();
        return {std::move(outcome_), isFinal, cost * scale};
    }

private:
    Result<void> unlessCancelled() const {
        if (hooks_.cancellation.requested()) return tl::unexpected(cancelledProblem());
        return {};
    }

    Result<void> layOut(const Attempt& attempt) {
        draft_ = {{.name = rules_.name,
                   .seed = levelSeed_,
                   .size = rules_.size,
                   .corridorHeight = rules_.wallHeight,
                   .doorHeight = rules_.doorHeight,
                   .corridorTheme = rules_.corridors.theme,
                   .properties = rules_.properties},
                  passSeed_};
        for (const PinnedRoom& pinned : brief_.pins)
            addRoom(draft_, pinned.pin->id, *pinned.room, {pinned.placement, pinned.doors}, rules_);
        return method_.layOut(brief_, attempt, draft_).map([&] {
            restorePinnedOrder(draft_, rules_.pins);
            reached_(Stage::Rooms);
        });
    }

    Result<void> layOutAndConnect() {
        Result<void> progress;
        do {
            attemptNumber_ = (firstAttempt(rules_, passSeed_) + outcome_.attempts) % kMostAttempts;
            const Attempt attempt{key_ / "layout" / attemptNumber_, attemptNumber_, reached_,
                                  static_cast<bool>(hooks_.onStage), hooks_.cancellation};
            progress = layOut(attempt);
            if (progress && isSound_) progress = method_.connect(draft_, rules_, attempt);
        } while (++outcome_.attempts < kMostAttempts && !progress && !hooks_.cancellation.requested());
        return unlessCancelled().and_then([&] { return progress; });
    }

    /// A pin that does not fit is mended on the plan, where its furniture must show.
    void furnishForShow() {
        for (size_t room = 0; room < draft_.origins.size(); ++room) furnishRoom(draft_, room, brief_.project->catalog);
    }

    /// A seam that finds no place stops no later stage, so that the designer sees the level while painting Space for
    /// it.
    Result<void> finish() {
        Level& level = draft_.level;
        std::vector<Marker> enemyPoints = furnishRooms(draft_, brief_.project->catalog);
        markRoles(level, rules_);
        Shortfall shortfall =
            fitSeams(level, *draft_.network, enemyPoints, rules_, key_ / "seams", hooks_.cancellation);
        if (Result<void> going = unlessCancelled(); !going) return going;
        append(outcome_.problems, shortfall.problems);
        outcome_.wouldFit = std::move(shortfall.wouldFit);
        missesSeams_ = !shortfall.problems.empty();
        level.anomalies = paintAnomalies(level, rules_, key_ / "anomalies");
        reached_(Stage::Anomalies);
        return populate(std::move(enemyPoints)).map([&] {
            reached_(Stage::Population);
            outcome_.whole = true;
            outcome_.lacksPaint = shortfall.lacksPaint;
        });
    }

    Result<void> populate(std::vector<Marker> enemyPoints) {
        Level& level = draft_.level;
        const Project& project = *brief_.project;
        return lockRooms(draft_, rules_, key_ / "locks")
            .and_then([&] { return placeTraps(level, enemyPoints, rules_, key_ / "stealth"); })
            .and_then([&] { return placeEnemies(level, std::move(enemyPoints), rules_, key_ / "enemies"); })
            .and_then([&] { return placeKeys(level, draft_.keys, rules_, key_ / "keys"); })
            .and_then([&] { return placeQuests(level, project, rules_, key_ / "quests"); })
            .and_then([&] { return placeCollectibles(level, rules_, key_ / "collectibles"); })
            .map([&] { armEnemies(draft_, project, rules_, key_ / "factions"); })
            .and_then([&] { return prepareStealth(level, rules_, key_ / "stealth"); });
    }

    void check() {
        const Level& level = outcome_.level;
        append(outcome_.problems, checkLevel(level, method_.locking));
        append(outcome_.problems, checkCounts(level, rules_));
        append(outcome_.problems, checkSeamPlacement(level, rules_));
        if (outcome_.ok()) append(outcome_.problems, checkRouteLength(level, draft_.leastRoute));
    }

    std::vector<Pin> pins() const {
        std::vector<Pin> pins;
        for (size_t i = 0; i < draft_.origins.size(); ++i) {
            const Room& room = draft_.level.rooms[i];
            const Origin& origin = draft_.origins[i];
            if (!origin.painted) continue;
            if (const Pin* pinned = rules_.findPin(room.id)) {
                pins.push_back(*pinned);
                continue;
            }
            Pin& pin = pins.emplace_back(
                pinOf(room.id, room.templateName, origin.siting, origin.doors, draft_.furnitureSeedOf(room.id)));
            pin.attempt = attemptNumber_;
            pin.order = static_cast<int>(i);
        }
        return pins;
    }

    const Brief& brief_;
    const LevelRules& rules_;
    const LayoutMethod& method_;
    const Hooks& hooks_;
    Seed levelSeed_;
    Seed passSeed_;
    StreamKey key_;
    Outcome outcome_{.problems = brief_.problems};
    /// Otherwise some pins do not fit, and the rooms are only laid out to be shown.
    bool isSound_ = outcome_.ok();
    Draft draft_;
    int attemptNumber_ = 0;
    bool missesSeams_ = false;
    std::function<void(Stage)> reached_ = [this](Stage stage) {
        if (hooks_.onStage) hooks_.onStage(stage, draft_.level);
    };
};

}  // namespace

Pass runPass(const Brief& brief, Seed levelSeed, Seed passSeed, const Hooks& hooks) {
    return PassRunner(brief, levelSeed, passSeed, hooks).run();
}

}  // namespace oddfloor
