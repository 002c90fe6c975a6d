#include "core/plan/believed_route.h"

#include "core/base/transform.h"
#include "core/nav/route.h"
#include "core/scene/positions.h"

namespace oddfloor {

BelievedRoute believedRouteOf(const LevelIndex& index) {
    const LevelMap& map = index.map();
    const std::vector<Location> route = index.playedRoute();
    if (route.empty()) return {};

    BelievedRoute believed;
    Point tile = route.front().spot.tile;
    int storey = route.front().storey;
    // From the level's directions to the player's.
    Transform turn = Transform::Turn0;
    for (size_t i = 1; i < route.size(); ++i) {
        const auto [from, to] = std::pair{route[i - 1], route[i]};
        const Trigger* trigger = triggerBetween(map, from, to);
        const Point next =
            tile + transformed(trigger ? step(trigger->from.heading) : to.spot.tile - from.spot.tile, turn);
        if (trigger)
            turn = combined(turn, inverse(static_cast<Transform>(trigger->quarterTurns())));
        else
            storey = std::clamp(storey + to.storey - from.storey, 0, map.level().storeyCount() - 1);
        if (next != tile)
            believed.stretches.push_back({middleOf(Rect::at(tile)), middleOf(Rect::at(next)), false, storey});
        tile = next;

        const Room* room = map[to.storey].roomAt(to.spot.tile);
        if (!room || room == map[from.storey].roomAt(from.spot.tile)) continue;
        const BelievedRoute::Room seeming{
            storey, transformed(room->bounds().moved(Point{} - to.spot.tile), Size{1, 1}, turn).moved(tile), room->id};
        if ((storey != to.storey || seeming.tiles != room->bounds()) &&
            std::ranges::count(believed.rooms, seeming) == 0)
            believed.rooms.push_back(seeming);
    }
    return believed;
}

}  // namespace oddfloor
