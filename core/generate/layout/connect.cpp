#include "core/generate/layout/connect.h"

#include <fmt/format.h>

#include "core/generate/corridors/growth.h"
#include "core/generate/corridors/links.h"
#include "core/generate/corridors/router.h"
#include "core/generate/corridors/shaping.h"
#include "core/generate/corridors/untangle.h"

namespace oddfloor {
namespace {

void layHallways(Draft& draft) {
    for (size_t number = 0; number < draft.storeys.size(); ++number) {
        Storey& storey = draft.level.storeys[number];
        const Zones& zones = draft.storeys[number].zones;
        Network& network = draft.storeys[number].network.emplace(storey, zones);
        for (const Point cell : zones.bounds()) {
            if (!network.isFree(cell)) continue;
            network.markMerged(cell);
            for (const Dir side : {Dir::North, Dir::East})
                if (network.isFree(cell + side)) network.join(cell, side);
        }
        storey.corridors = network.corridors();
        for (Corridor& corridor : storey.corridors)
            if (const int zone = zones.valueOr(corridor.cell); zone >= kFirstGrowthZone) corridor.tag = zone;
    }
}

Result<void> connectStorey(Draft& draft, int number, const LevelRules& rules, const Attempt& attempt) {
    Storey& storey = draft.level.storeys[number];
    const Cancellation& cancellation = attempt.cancellation;
    const CorridorRules& corridors = rules.corridors;
    const StreamKey key = onStorey(attempt.key, number) / "corridors";
    Network& network = draft.storeys[number].network.emplace(storey, draft.storeys[number].zones);
    DisjointSets joined(network.terminals().size());
    Growth growth(network, joined, corridors, key / "growth");
    if (corridors.system == CorridorSystem::Grown) growth.run();

    const Linking linking = chooseLinks(network, storey, joined, draft.oneNetwork, corridors.extraLinks, key / "links");
    Router router(network, corridors);
    for (const Link link : linking.links)
        if (!cancellation.requested()) router.route(network.terminals()[link.from], network.terminals()[link.to]);
    if (corridors.system == CorridorSystem::Grown && !cancellation.requested()) {
        growth.trimEnds();
        untangle(network, router);
    }
    widenJunctions(network, corridors.halls, key / "halls");
    growDeadEnds(network, corridors.deadEnds, key / "dead ends");
    if (linking.cutOff || attempt.watched) storey.corridors = network.corridors();
    if (const Door* door = linking.cutOff)
        return failure(
            "door_cut_off", {.path = levelPath(rules.name), .cell = door->outsideCell(), .storey = number},
            fmt::format("No corridor can lead from this door of {} to the rest of the level.", door->room),
            rules.traits.takesPins
                ? "Leave more space round the room: move a pin, raise grid.square, or paint corridor space beside it."
                : "Leave two free cells beside its doorway, or move it until it touches another box.");
    return {};
}

}  // namespace

Result<void> connectRooms(Draft& draft, const LevelRules& rules, const Attempt& attempt) {
    for (int storey = 0; storey < draft.level.storeyCount(); ++storey)
        if (Result<void> connected = connectStorey(draft, storey, rules, attempt); !connected) return connected;
    attempt.reached(Stage::Corridors);

    for (int storey = 0; storey < draft.level.storeyCount(); ++storey) {
        Network& network = *draft.storeys[storey].network;
        mergeCells(network, rules.corridors.merge, onStorey(attempt.key, storey) / "corridors" / "merge");
        draft.level.storeys[storey].corridors = network.corridors();
    }
    attempt.reached(Stage::Merging);
    return {};
}

Result<void> openHallways(Draft& draft, const LevelRules& /*rules*/, const Attempt& attempt) {
    layHallways(draft);
    attempt.reached(Stage::Corridors);
    attempt.reached(Stage::Merging);
    return {};
}

void showHallways(Draft& draft, const Attempt& attempt) {
    if (!attempt.watched) return;
    layHallways(draft);
    attempt.reached(Stage::Outline);
}

}  // namespace oddfloor
