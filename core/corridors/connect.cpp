#include "core/corridors/connect.h"

#include <fmt/format.h>

#include "core/corridors/growth.h"
#include "core/corridors/links.h"
#include "core/corridors/router.h"
#include "core/corridors/shaping.h"
#include "core/corridors/untangle.h"

namespace oddfloor {

Result<void> connectRooms(Draft& draft, const LevelRules& rules, const Attempt& attempt,
                          const Cancellation& cancellation) {
    const CorridorRules& corridors = rules.corridors;
    const StreamKey key = attempt.key / "corridors";
    Network& network = draft.network.emplace(draft.level, draft.zones);
    DisjointSets joined(network.terminals().size());
    Growth growth(network, joined, corridors, key / "growth");
    if (corridors.system == CorridorSystem::Grown) growth.run();

    const Linking linking = chooseLinks(network, draft.level, joined, corridors.extraLinks, key / "links");
    Router router(network, corridors);
    for (const Link link : linking.links)
        if (!cancellation.requested()) router.route(network.terminals()[link.from], network.terminals()[link.to]);
    if (corridors.system == CorridorSystem::Grown && !cancellation.requested()) {
        growth.trimEnds();
        untangle(network, router);
    }
    widenJunctions(network, corridors.halls, key / "halls");
    growDeadEnds(network, corridors.deadEnds, key / "dead ends");
    if (linking.cutOff || attempt.watched) draft.level.corridors = network.corridors();
    if (const Door* door = linking.cutOff)
        return failure(
            {.path = levelPath(rules.name), .cell = door->outsideCell()},
            fmt::format("No corridor can lead from this door of {} to the rest of the level.", door->room),
            "Leave more space round the room: move a pin, raise grid.square, or paint corridor space beside it.");
    attempt.reached(Stage::Corridors);

    mergeCells(network, corridors.merge, key / "merge");
    draft.level.corridors = network.corridors();
    attempt.reached(Stage::Merging);
    return {};
}

}  // namespace oddfloor
