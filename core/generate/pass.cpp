#include "core/generate/pass.h"

#include "core/generate/annexes/dressing.h"
#include "core/generate/annexes/fit_annexes.h"
#include "core/generate/anomalies/anomaly_map.h"
#include "core/generate/corridors/widening.h"
#include "core/generate/layout/atria.h"
#include "core/generate/layout/draft_rooms.h"
#include "core/generate/layout/enlarging.h"
#include "core/generate/layout/shafts.h"
#include "core/generate/layout/slot_rules.h"
#include "core/generate/layout/template_tally.h"
#include "core/generate/methods/methods.h"
#include "core/generate/populate/barricades.h"
#include "core/generate/populate/collectibles.h"
#include "core/generate/populate/corridor_blocks.h"
#include "core/generate/populate/details.h"
#include "core/generate/populate/enemies.h"
#include "core/generate/populate/furniture.h"
#include "core/generate/populate/latches.h"
#include "core/generate/populate/locks.h"
#include "core/generate/populate/quests.h"
#include "core/generate/populate/stealth/stealth.h"
#include "core/generate/seams/fit_seams.h"
#include "core/generate/seams/pinned_seams.h"
#include "core/level/connectors.h"
#include "core/level/thin_walls.h"
#include "core/validate/level_checks.h"
#include "core/validate/level_soft_locks.h"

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
    PassRunner(const PreparedRules& prepared, Seed levelSeed, Seed passSeed, const Hooks& hooks)
        : prepared_(prepared),
          rules_(*prepared.rules),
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
        if (outcome_.ok())
            check();
        else if (outcome_.whole && prepared_.isStuck())
            traceSoftLock();

        const int failedAttempts = outcome_.attempts - (laidOut ? 1 : 0);
        const int64_t cost = 1 + failedAttempts * method_.costOfFailure + (missesSeams_ ? kCostOfMissingSeams : 0);
        const int64_t scale =
            std::max(outcome_.level.size.area() * outcome_.level.storeyCount() / kCellsOfSmallLevel, 1);
        const bool isFinal = (outcome_.ok() && missed_.empty()) || hasErrors(prepared_.problems) ||
                             outcome_.lacksPaint || hooks_.cancellation.requested();
        return {std::move(outcome_), isFinal, cost * scale, std::move(missed_)};
    }

private:
    Result<void> unlessCancelled() const {
        if (hooks_.cancellation.requested()) return tl::unexpected(cancelledProblem());
        return {};
    }

    Draft blankDraft(StreamKey key) const {
        const int count = rules_.storeys.count;
        const auto storeyOf = [&](const std::string& kind, int usual) {
            const RoomRule* rule = rules_.ruleAskingFor(kind);
            return rule ? Random(key / "storey of" / kind).pick(rule->storeys) : usual;
        };
        Draft draft{{.name = rules_.name,
                     .seed = levelSeed_,
                     .size = rules_.size,
                     .corridorHeight = rules_.wallHeight,
                     .doorHeight = rules_.doorHeight,
                     .corridorTheme = rules_.corridors.theme,
                     .properties = rules_.properties,
                     .storeys = std::vector<Storey>(count)},
                    passSeed_,
                    std::vector<DraftStorey>(count),
                    storeyOf(kStartKind, 0),
                    storeyOf(kEndKind, count - 1)};
        for (int storey = 0; storey < count; ++storey)
            draft.level.storeys[storey].elevation = storey * storeyHeightFor(rules_.wallHeight);
        return draft;
    }

    Result<void> layOut(const Attempt& attempt) {
        draft_ = blankDraft(attempt.key);
        for (const PinnedRoom& pinned : method_.seatsPins ? std::span<const PinnedRoom>() : prepared_.pins)
            addRoom(draft_, pinned.pin->storey, pinned.pin->id, *pinned.room, {pinned.placement, pinned.doors}, rules_);
        return method_.layOut(prepared_, attempt, draft_).and_then([&] { return standShafts(draft_); }).map([&] {
            clearWells(draft_);
            for (int storey = 0; storey < rules_.storeys.count; ++storey)
                restorePinnedOrder(draft_, storey, rules_.pins);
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
            if (progress && isSound_)
                progress = checkTemplateLimits(draft_.level, *prepared_.project)
                               .and_then([&] { return checkSlotMarks(draft_, rules_); })
                               .and_then([&] { return method_.connect(draft_, rules_, attempt); });
        } while (++outcome_.attempts < kMostAttempts && !progress && !hooks_.cancellation.requested());
        return unlessCancelled().and_then([&] { return progress; });
    }

    /// A pin that does not fit is mended on the plan, where its furniture must show.
    void furnishForShow() {
        for (int storey = 0; storey < draft_.level.storeyCount(); ++storey)
            for (size_t room = 0; room < draft_.storeys[storey].draftRooms.size(); ++room)
                furnishRoom(draft_, storey, room, prepared_.project->catalog);
    }

    /// A seam that finds no place stops no later stage, so that the designer sees the level while painting Space for
    /// it.
    Result<void> finish() {
        Level& level = draft_.level;
        // A graph says for itself which way its doors open.
        if (!rules_.traits.takesGraph) barOtherWaysIn(draft_);
        EnemyPoints enemyPoints = furnishRooms(draft_, prepared_.project->catalog);
        markRoles(level, rules_);
        const std::vector<SeamRequest> requests = drawRequests(rules_, key_ / "seams");
        leadCorridorsToPins(requests);
        note(fitSeams(level, *draft_.storeys[0].network, requests, enemyPoints[0], rules_, key_ / "seams",
                      hooks_.cancellation));
        if (Result<void> going = unlessCancelled(); !going) return going;
        shapeSpaces(enemyPoints);

        // Locks come first, so that no portal leads round one.
        LevelIndex index(level);
        Result<void> locked = lockRooms(draft_, index, rules_, key_ / "locks");
        if (locked) note(fitAnnexes(draft_, index, requests, prepared_, enemyPoints, key_ / "annexes"));
        for (int storey = 0; storey < level.storeyCount(); ++storey)
            level.storeys[storey].anomalies =
                paintAnomalies(level, storey, rules_, onStorey(key_, storey) / "anomalies");
        reached_(Stage::Anomalies);

        return locked.and_then([&] { return latchDoors(draft_, index, rules_, key_ / "doors"); })
            .and_then([&] { return populate(index, std::move(enemyPoints)); })
            .map([&] {
                reached_(Stage::Population);
                outcome_.whole = true;
                outcome_.lacksPaint = missesSeams_ && missesOnlyPaint_;
            });
    }

    void note(MissingSeams missing) {
        if (missing.problems.empty()) return;
        append(outcome_.problems, missing.problems);
        std::ranges::move(missing.wouldFit, std::back_inserter(outcome_.wouldFit));
        missesSeams_ = true;
        missesOnlyPaint_ = missesOnlyPaint_ && missing.lacksPaint;
    }

    void leadCorridorsToPins(std::span<const SeamRequest> requests) {
        for (const SeamRequest& request : requests) {
            if (!request.pin || !rules_.traits.routesCorridors || !liesInPassage(request.kind) ||
                goesIntoCorridors(request, rules_))
                continue;
            Network& network = *draft_.storeys[request.storey].network;
            leadCorridorTo(*request.pin, network, request.keyIn(key_));
            draft_.level.storeys[request.storey].corridors = network.corridors();
        }
    }

    /// After the seams, which need narrow corridors with space beside them.
    void shapeSpaces(const EnemyPoints& enemyPoints) {
        Level& level = draft_.level;
        widenCorridors(level, rules_.corridors.width);
        for (int storey = 0; storey < level.storeyCount(); ++storey) {
            if (rules_.thinWalls) thinWalls(draft_, storey);
            enlargeRooms(draft_, storey, enemyPoints[storey]);
            dropPillarsInThinWalls(level.storeys[storey]);
        }
        furnishCorridors(level, *prepared_.project, *rules_.corridors.blocks, key_ / "corridor blocks");
    }

    Result<void> populate(LevelIndex& index, EnemyPoints enemyPoints) {
        Level& level = draft_.level;
        const Project& project = *prepared_.project;
        return placeTraps(level, index, enemyPoints, rules_, key_ / "stealth")
            .and_then([&] { return placeEnemies(level, std::move(enemyPoints), rules_, key_ / "enemies"); })
            .and_then([&] { return placeKeys(level, index, draft_.keys, rules_, key_ / "keys"); })
            .and_then([&] { return placeQuests(level, index, project, rules_, key_ / "quests"); })
            .and_then([&] { return placeCollectibles(level, index, rules_, key_ / "collectibles"); })
            .map([&] {
                armEnemies(draft_, project, rules_, key_ / "factions");
                addDetails(draft_, index, rules_, project.catalog);
                for (const auto& seam : everyOf(level, &Storey::seams))
                    dressSeam(level, index.map()[seam.storey], *seam, rules_, project.catalog,
                              key_ / "dressing" / seam->id);
                index.update();
            })
            .and_then([&] { return prepareStealth(level, index, rules_, key_ / "stealth"); });
    }

    void check() {
        // Its own, so that the checks trust nothing that a stage has told them.
        const LevelIndex index(outcome_.level);
        append(outcome_.problems, checkLevel(index, lockingOf(rules_)));
        append(outcome_.problems, checkCounts(outcome_.level, rules_));
        append(outcome_.problems, checkSeamPlacement(index, rules_));
        if (outcome_.ok()) append(outcome_.problems, checkRouteLength(index, draft_.leastRoute));
        if (outcome_.ok() && prepared_.requirements) missed_ = prepared_.requirements->missedBy(index);
        if (outcome_.ok() && missed_.empty() && hooks_.onSound) hooks_.onSound(index);
    }

    /// The plan can show the way to get stuck only once the graph is laid out.
    void traceSoftLock() {
        Problem& problem = *std::ranges::find(outcome_.problems, Severity::Error, &Problem::severity);
        problem.way = tracedOn(outcome_.level, problem.way);
    }

    std::vector<Pin> pins() const {
        std::vector<Pin> pins;
        for (const auto& [storey, found] : everyOf(draft_.level, &Storey::rooms)) {
            const Room& room = *found;
            const ptrdiff_t i = found - draft_.level.storeys[storey].rooms.data();
            if (room.role == RoomRole::Inside) continue;
            const DraftRoom& origin = draft_.storeys[storey].draftRooms[i];
            if (!origin.painted) continue;
            if (const Pin* pinned = rules_.findPin(room.id)) {
                Pin& pin = pins.emplace_back(*pinned);
                if (method_.seatsPins)
                    std::tie(pin.at, pin.turn) = std::pair{origin.placement.at, origin.placement.transform};
                continue;
            }
            Pin& pin = pins.emplace_back(
                pinOf(room.id, room.templateName, origin.placement, origin.doors, draft_.furnitureSeedOf(room.id)));
            pin.storey = storey;
            pin.attempt = attemptNumber_;
            pin.order = static_cast<int>(i);
        }
        return pins;
    }

    const PreparedRules& prepared_;
    const LevelRules& rules_;
    const LayoutMethod& method_;
    const Hooks& hooks_;
    Seed levelSeed_;
    Seed passSeed_;
    StreamKey key_;
    Outcome outcome_{.problems = prepared_.problems};
    /// Otherwise some pins do not fit, and the rooms are only laid out to be shown.
    bool isSound_ = outcome_.ok() || prepared_.isStuck();
    Draft draft_;
    int attemptNumber_ = 0;
    std::vector<double> missed_;
    bool missesSeams_ = false;
    bool missesOnlyPaint_ = true;
    std::function<void(Stage)> reached_ = [this](Stage stage) {
        if (hooks_.onStage) hooks_.onStage(stage, draft_.level);
    };
};

}  // namespace

Pass runPass(const PreparedRules& prepared, Seed levelSeed, Seed passSeed, const Hooks& hooks) {
    return PassRunner(prepared, levelSeed, passSeed, hooks).run();
}

}  // namespace oddfloor
