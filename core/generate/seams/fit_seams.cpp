#include "core/generate/seams/fit_seams.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/generate/seams/pinned_seams.h"
#include "core/generate/seams/seam_fitter.h"
#include "core/level/seams.h"

namespace oddfloor {
namespace {

/// An early seam may take the only place that a later one has, so all start again this often.
constexpr int kRounds = 8;

/// The one that is drawn, then the shortest ordinary one and the compact one, as far as the rules allow them.
std::vector<int> loopLengths(const AnomalyRules& rules, Random& random) {
    // Its screen is like nothing in a corridor.
    const bool compact = random.chance(rules.compactLoops) && !rules.disguise;
    const int drawn = random.in(rules.loopLength);
    std::vector<int> lengths{compact ? kCompactLoopLength : drawn};
    if ((rules.compactLoops < kAlways || rules.disguise) && lengths.front() != rules.loopLength.least)
        lengths.push_back(rules.loopLength.least);
    if (!compact && rules.compactLoops > Chance{} && !rules.disguise) lengths.push_back(kCompactLoopLength);
    return lengths;
}

bool fitRequest(SeamFitter& fitter, const SeamRequest& request, const LevelRules& level, const Mask& allowed,
                StreamKey key) {
    const AnomalyRules& rules = level.anomalies;
    key = request.keyIn(key);
    Random random(key / "shape");
    Seam seam = seamFor(request, rules);
    if (request.kind == SeamKind::Portal) return fitter.fitPortal(seam, allowed, key);
    if (request.kind == SeamKind::Loop) {
        seam.laps = random.in(rules.laps);
        const std::optional<int> pinned = level.settingsOfSeam(request.id).length;
        return std::ranges::any_of(pinned ? std::vector{*pinned} : loopLengths(rules, random), [&](int length) {
            return fitter.fitHairpin(seam, {length, false}, allowed, key);
        });
    }
    const Mask clear = fitter.withHeadroom(allowed);
    const auto inCorridor = [&] {
        return fitter.fitHairpin(seam, {kStairPathLength - 2, request.kind == SeamKind::Pipe}, clear, key);
    };
    const auto inRoom = [&] {
        return request.kind == SeamKind::U && rules.stairsInRooms > Chance{} && fitter.fitInRoom(seam, clear, key);
    };
    return random.chance(rules.stairsInRooms) ? inRoom() || inCorridor() : inCorridor() || inRoom();
}

/// Where seams may go, in order of preference.
std::vector<Mask> groundsFor(const LevelRules& rules) {
    if (rules.anomalies.disguise) return {Mask(rules.size, 1)};
    Mask painted(rules.size);
    Mask unforbidden(rules.size, 1);
    const Grid<Paint>& paint = rules.anomalies.maps[kSeamStorey];
    for (const Point cell : paint.bounds().clipped(painted.bounds())) {
        painted[cell] = paint[cell] == Paint::Space;
        unforbidden[cell] = paint[cell] == Paint::Space || paint[cell] == Paint::None;
    }
    std::vector<Mask> grounds;
    if (!painted.extent().empty()) grounds.push_back(std::move(painted));
    if (rules.anomalies.painter != Painter::None) grounds.push_back(std::move(unforbidden));
    return grounds;
}

Problem tooLittleSpace(const SeamRequest& request, const Seam& wouldFit, const LevelRules& rules) {
    const auto span = [](Rect cells) { return toText(cells.size()) + " cells from " + toText(cells.origin()); };
    const auto endOfPortal = [&](size_t first) {
        return cellsAround(blockAt(wouldFit.path[first]).united(blockAt(wouldFit.path[first + 1])));
    };
    const bool isPortal = request.kind == SeamKind::Portal;
    const Rect cells = isPortal ? endOfPortal(0) : cellsAround(boundsOf(wouldFit));
    const bool hasPainter = rules.anomalies.painter != Painter::None;
    Problem problem = error(
        "too_little_space_painted",
        {.path = levelPath(rules.name) / "anomalies" / request.rule(), .cell = cells.origin(), .cells = cells.size()},
        fmt::format("Too little Space is painted for {}.", describe(request, rules.anomalies)),
        fmt::format("{} Space over the {}{}, or lower anomalies.{}.", hasPainter ? "Paint" : "Choose a painter, paint",
                    span(cells), isPortal ? " and the " + span(endOfPortal(2)) : "", request.rule()));
    if (!hasPainter) problem.fixes = {painterFix(rules), disguiseFix(rules)};
    return problem;
}

Problem noPlace(const SeamRequest& request, const LevelRules& rules) {
    const SeamPlacement placement = rules.anomalies.placement;
    const bool anywhere = placement == SeamPlacement::Anywhere;
    return error("no_place_for_seam", {levelPath(rules.name) / "anomalies" / request.rule()},
                 fmt::format("The corridors of this seed have no place for {}.", describe(request, rules.anomalies)),
                 fmt::format("Raise size, {}or lower anomalies.{}.", anywhere ? "" : "change anomalies.placement, ",
                             request.rule()));
}

struct Round {
    StreamKey key;
    Network network;
    std::vector<Seam> seams;
    std::vector<SeamRequest> unmet;
};

/// Tries what is unmet as if all were Space, and leaves the level's seams and corridors spoilt.
MissingSeams explainUnmet(const Round& round, Level& level, std::span<const Marker> enemyPoints,
                          const LevelRules& rules, const std::vector<Mask>& grounds, const Cancellation& cancellation) {
    level.storeys[kSeamStorey].seams = round.seams;
    SeamFitter unhindered(level, round.network, enemyPoints, rules.anomalies.placement, cancellation);
    const Mask everywhere(rules.size, 1);
    const bool paintHindered = std::ranges::count(grounds, everywhere) == 0;
    MissingSeams shortfall;
    std::vector<SeamKind> placeless;
    for (const SeamRequest& request : round.unmet) {
        if (std::ranges::count(placeless, request.kind) > 0) continue;
        if (paintHindered && fitRequest(unhindered, request, rules, everywhere, round.key)) {
            shortfall.problems.push_back(tooLittleSpace(request, level.storeys[kSeamStorey].seams.back(), rules));
            shortfall.wouldFit.push_back(level.storeys[kSeamStorey].seams.back());
        } else {
            shortfall.problems.push_back(noPlace(request, rules));
            placeless.push_back(request.kind);
        }
    }
    return shortfall;
}

/// Returns those that it cannot do without, and found no place for.
std::vector<SeamRequest> fitEach(SeamFitter& fitter, std::span<const SeamRequest> requests, const LevelRules& rules,
                                 const std::vector<Mask>& grounds, StreamKey key) {
    std::vector<SeamRequest> unmet;
    for (const SeamRequest& request : requests) {
        const auto fitsIn = [&](const Mask& ground) { return fitRequest(fitter, request, rules, ground, key); };
        if (request.pin) {
            Mask reserved(rules.size);
            reserved.fill(cellsReservedFor(*request.pin), 1);
            fitsIn(reserved);
            continue;
        }
        // What had no place before has none now.
        const bool hopeless = std::ranges::count(unmet, request.kind, &SeamRequest::kind) > 0;
        if ((hopeless || std::ranges::none_of(grounds, fitsIn)) && request.isRequired) unmet.push_back(request);
    }
    std::erase_if(unmet, [&](const SeamRequest& request) { return mayFallBack(request, rules); });
    return unmet;
}

/// The round that leaves the fewest requests unmet. It leaves the level without seams, and its corridors spoilt.
Round bestRound(Level& level, const Network& network, std::span<const Marker> enemyPoints,
                std::span<const SeamRequest> requests, const LevelRules& rules, const std::vector<Mask>& grounds,
                StreamKey key, const Cancellation& cancellation) {
    const AnomalyRules& anomalies = rules.anomalies;
    std::optional<Round> best;
    for (int round = 0; round < kRounds && !(best && (best->unmet.empty() || cancellation.requested())); ++round) {
        Network corridors = network;
        // The route itself may be what leaves no place.
        for (int i = 0; i < round / 2 && anomalies.placement != SeamPlacement::Anywhere; ++i)
            divertRoute(corridors, level, key / "divert" / round / i);
        SeamFitter fitter(level, std::move(corridors), enemyPoints, anomalies.placement, cancellation);
        std::vector<SeamRequest> unmet = fitEach(fitter, requests, rules, grounds, key / round);
        if (!best || unmet.size() < best->unmet.size())
            best = Round{key / round, std::move(fitter).network(), level.storeys[kSeamStorey].seams, std::move(unmet)};
        level.storeys[kSeamStorey].seams.clear();
    }

    return std::move(*best);
}

}  // namespace

bool goesIntoCorridors(const SeamRequest& request, const LevelRules& rules) {
    if (!rules.traits.routesCorridors || request.storey != kSeamStorey) return false;
    if (request.kind == SeamKind::Portal) return !mayFallBack(request, rules);
    return (request.kind == SeamKind::Loop || isStairs(request.kind)) &&
           (!rules.anomalies.disguise || rules.corridors.width == 1);
}

bool mayFallBack(const SeamRequest& request, const LevelRules& rules) {
    return rules.anomalies.disguise || rules.findSeamPin(request.id) || rules.storeys.count > 1;
}

MissingSeams fitSeams(Level& level, const Network& network, std::vector<SeamRequest> requests,
                      std::span<const Marker> enemyPoints, const LevelRules& rules, StreamKey key,
                      const Cancellation& cancellation) {
    const AnomalyRules& anomalies = rules.anomalies;
    std::erase_if(requests, [&](const SeamRequest& request) { return !goesIntoCorridors(request, rules); });
    if (requests.empty()) return {};
    const std::vector<Mask> grounds = groundsFor(rules);
    Round best = bestRound(level, network, enemyPoints, requests, rules, grounds, key, cancellation);
    MissingSeams shortfall;
    if (!best.unmet.empty()) {
        shortfall = explainUnmet(best, level, enemyPoints, rules, grounds, cancellation);
        level.storeys[kSeamStorey].seams.clear();
        writeCorridors(network, level);
        shortfall.lacksPaint =
            anomalies.painter == Painter::None &&
            bestRound(level, network, enemyPoints, requests, rules, {Mask(rules.size, 1)}, key, cancellation)
                .unmet.empty();
    }
    level.storeys[kSeamStorey].seams = std::move(best.seams);
    writeCorridors(best.network, level);
    return shortfall;
}

}  // namespace oddfloor
