#include "core/generate/methods/matrix/matrix.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/generate/layout/atria.h"
#include "core/generate/layout/connect.h"
#include "core/generate/layout/entrance.h"
#include "core/generate/methods/matrix/emptiness.h"
#include "core/generate/methods/matrix/matrix_space.h"
#include "core/generate/seams/pinned_seams.h"

namespace oddfloor {
namespace {

/// A room of the level, drawn or pinned. Pinning a room leaves it its place in the queue, so that the others go where
/// they went.
struct QueuedRoom {
    std::string_view id;
    bool isEnd;
    bool isShaft;
    bool isStory;
    const CellPlacement* placement;
    /// Null if it is pinned.
    ListedRoom* listed = nullptr;
};

/// The end, then shafts, which are to lie far apart, then story rooms, which are choosy, then the largest first, while
/// there is still space for them.
std::vector<QueuedRoom> queueRooms(std::vector<ListedRoom>& list, const PreparedRules& prepared, int storey) {
    std::vector<QueuedRoom> queue;
    queue.reserve(list.size() + prepared.pins.size());
    for (ListedRoom& listed : list)
        queue.push_back({listed.id, listed.room().kind == kEndKind, listed.room().role == RoomRole::Shaft,
                         listed.rule->story, &listed.placement, &listed});
    for (const PinnedRoom* pin : prepared.pinsOn(storey)) {
        const PinnedRoom& pinned = *pin;
        const auto rule = std::ranges::find(prepared.rules->rooms, pinned.room->kind, &RoomRule::kind);
        queue.push_back({pinned.pin->id, pinned.room->kind == kEndKind, false,
                         rule != prepared.rules->rooms.end() && rule->story, &pinned.placement});
    }
    std::ranges::sort(queue, {}, [](const QueuedRoom& queued) {
        return std::tuple{!queued.isEnd, !queued.isShaft, !queued.isStory, -queued.placement->boxCells().area(),
                          queued.id};
    });
    return queue;
}

/// Spread rooms jam at little more than half full, so later attempts pack ever more of them. The rest still spread,
/// over the space that packing has left.
int64_t roomsToPack(const Attempt& attempt, int64_t rooms) {
    constexpr int kThird = kMostAttempts / 3;
    return spaceSavingOf(attempt) == SpaceSaving::None ? 0
                                                       : (rooms * (attempt.number % kThird + 1) + kThird - 1) / kThird;
}

/// A room deeper than the quarter goes as far north as it can.
Rect inNorthernQuarter(Rect origins, Size matrix) {
    const int south = std::clamp(matrix.height - matrix.height / 4, origins.y, origins.endY() - 1);
    return {origins.x, south, origins.width, origins.endY() - south};
}

std::optional<Point> packedPlace(const QueuedRoom& queued, MatrixSpace& space, Rect origins, Random& random) {
    if (!queued.isEnd) return space.pack(*queued.placement, origins);
    const Rect corner = edgeOf(edgeOf(origins, Dir::North), Dir::East);
    const auto place = space.scatter(*queued.placement, corner, random);
    return place ? place : space.scatter(*queued.placement, origins, random);
}

std::optional<Point> spreadPlace(const QueuedRoom& queued, const MatrixSpace& space, const Emptiness& emptiness,
                                 Rect origins, const Storey& storey, const LevelRules& rules, Random& random) {
    constexpr int kPlacesTried = 60;
    if (queued.isEnd) return space.scatter(*queued.placement, origins, random);
    const Point half = Rect::at({}, queued.placement->boxCells()).middle();
    const std::vector<Point> cells = queued.placement->takenCells();
    std::optional<Point> best;
    int64_t bestMerit = -1;
    // The places are drawn whether free or not, so that a pin on one of the losers leaves the winner as it was.
    for (int i = 0; i < (queued.isStory ? kStoryPlacesTried : kPlacesTried); ++i) {
        const Point place{origins.x + random.below(origins.width), origins.y + random.below(origins.height)};
        const int64_t merit = queued.isStory ? detourTo(place + half, storey, rules) : emptiness.at(place + half);
        if (merit > bestMerit && space.isFree(cells, place)) std::tie(best, bestMerit) = std::pair{place, merit};
    }
    return best ? best : space.scatter(*queued.placement, origins, random);
}

tl::unexpected<Problem> noSpaceFor(const ListedRoom& listed, const std::vector<QueuedRoom>& queue, int64_t placed,
                                   const MatrixSpace& space, const LevelRules& rules, int storey) {
    int64_t cells = 0;
    for (const QueuedRoom& queued : queue)
        cells += Size{queued.placement->boxCells().width + 1, queued.placement->boxCells().height + 1}.area();
    const std::string& kind = listed.room().kind;
    return tl::unexpected(
        crowding({.path = listed.room().role == RoomRole::Shaft ? levelPath(rules.name) / "size"
                                                                : roomRulePath(rules.name, kind) / "count",
                  .cell = space.nearestMiss(listed.placement),
                  .cells = listed.placement.boxCells(),
                  .storey = storey},
                 fmt::format("The {} matrix has no space left for {} (template {}, {} cells): {} of {} rooms fit.",
                             toText(rules.size), listed.id, listed.room().name, toText(listed.placement.boxCells()),
                             placed, queue.size()),
                 rules, cells, kind));
}

}  // namespace

Result<void> layOutMatrixStorey(const PreparedRules& prepared, const Attempt& attempt, int storey,
                                std::vector<ListedRoom>& list, Draft& draft) {
    const LevelRules& rules = *prepared.rules;
    const StreamKey key = onStorey(attempt.key, storey);
    draft.storeys[storey].zones = Zones(rules.size, kFirstGrowthZone);
    if (auto entered = placeEntrance(list, rules, attempt.key / "entrance", draft); !entered) return entered;
    const auto fixed = continueFromBelow(prepared, storey, kMatrixMethod.margin, draft);
    if (!fixed) return tl::unexpected(fixed.error());

    const std::vector<QueuedRoom> queue = queueRooms(list, prepared, storey);
    MatrixSpace space(rules.size, rules.corridors.width);
    Emptiness emptiness(rules.size, static_cast<int>(queue.size() + fixed->size()));
    for (const CellPlacement& placement : *fixed) {
        space.take(placement);
        emptiness.fill(placement.box());
    }
    for (const SeamPin& pin : rules.seamPins)
        if (pin.at && pin.storey == storey && liesInPassage(pin.kind)) space.reserve(cellsReservedFor(pin));
    int64_t placed = 0;
    for (const PinnedRoom* pinned : prepared.pinsOn(storey)) {
        space.take(pinned->placement);
        ++placed;
    }
    for (int64_t toPack = roomsToPack(attempt, std::ssize(queue)); const QueuedRoom& queued : queue) {
        if (ListedRoom* listed = queued.listed) {
            Random random(key / "place" / queued.id);
            Rect origins = space.originsFor(listed->placement);
            if (queued.isEnd) origins = inNorthernQuarter(origins, rules.size);
            const auto cell =
                toPack > 0 ? packedPlace(queued, space, origins, random)
                           : spreadPlace(queued, space, emptiness, origins, draft.level.storeys[storey], rules, random);
            if (!cell) return noSpaceFor(*listed, queue, placed, space, rules, storey);
            listed->placement.cell = *cell;
            space.take(listed->placement);
            Random doors(key / "doors" / queued.id);
            addRoom(draft, storey, listed->id, listed->room(),
                    {listed->placement, chooseDoors(*listed->placement.alignment, listed->doorCount, doors)}, rules);
            ++placed;
        }
        emptiness.fill(queued.placement->box());
        --toPack;
        if (&queued == &queue.front() && storey == 0) attempt.reached(Stage::Outline);
    }
    keepCorridorsOff(*fixed, draft.storeys[storey].zones);
    return {};
}

Result<void> layOutMatrix(const PreparedRules& prepared, const Attempt& attempt, Draft& draft) {
    return layOutEachStorey(prepared, attempt, draft, layOutMatrixStorey);
}

constinit const LayoutMethod kMatrixMethod{.traits = {.takesSize = true,
                                                      .hasAnchor = true,
                                                      .takesEntrance = true,
                                                      .takesRoomRules = true,
                                                      .takesRoomCounts = true,
                                                      .takesDoorCounts = true,
                                                      .takesPins = true,
                                                      .hasCorridors = true,
                                                      .routesCorridors = true},
                                           .outline = "end room",
                                           .margin = 1,
                                           .narrow = narrowToMatrix,
                                           .check = checkMatrix,
                                           .layOut = layOutMatrix,
                                           .connect = connectRooms};

}  // namespace oddfloor
