#include "core/layout/matrix/matrix.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/layout/entrance.h"
#include "core/layout/matrix/matrix_space.h"

namespace oddfloor {
namespace {

/// The end, then story rooms, which are choosy, then the largest first, while there is still space for them.
void sortForPlacing(std::vector<ListedRoom>& list) {
    std::ranges::stable_sort(list, {}, [](const ListedRoom& listed) {
        return std::tuple{listed.room().kind != kEndKind, !listed.rule->story, -listed.placement.boxCells().area()};
    });
}

/// A room deeper than the quarter goes as far north as it can.
Rect inNorthernQuarter(Rect origins, Size matrix) {
    const int south = std::clamp(matrix.height - matrix.height / 4, origins.y, origins.endY() - 1);
    return {origins.x, south, origins.width, origins.endY() - south};
}

std::optional<Point> findPlace(const ListedRoom& listed, MatrixSpace& space, const Draft& draft,
                               const LevelRules& rules, const Attempt& attempt) {
    Random random(attempt.key / "place" / listed.id);
    const bool isEnd = listed.room().kind == kEndKind;
    Rect origins = space.originsFor(listed.placement);
    if (isEnd) origins = inNorthernQuarter(origins, rules.size);
    // Scattered rooms jam at little more than half full, so later attempts pack them.
    if (thriftOf(attempt) != Thrift::None) {
        const auto corner =
            isEnd ? space.scatter(listed.placement, edgeOf(edgeOf(origins, Dir::North), Dir::East), random)
                  : std::nullopt;
        if (corner || isEnd) return corner ? corner : space.scatter(listed.placement, origins, random);
        return space.pack(listed.placement, origins);
    }
    if (!listed.rule->story) return space.scatter(listed.placement, origins, random);
    // The places are drawn whether free or not, so that a pin on one of the losers leaves the winner as it was.
    const Point half = Rect::at({}, listed.placement.boxCells()).middle();
    const std::vector<Point> cells = listed.placement.takenCells();
    std::optional<Point> best;
    for (int i = 0; i < kStoryPlacesTried; ++i) {
        const Point place{origins.x + random.below(origins.width), origins.y + random.below(origins.height)};
        if (space.isFree(cells, place) &&
            (!best || detourTo(place + half, draft, rules) > detourTo(*best + half, draft, rules)))
            best = place;
    }
    return best ? best : space.scatter(listed.placement, origins, random);
}

tl::unexpected<Problem> noSpaceFor(const ListedRoom& listed, const std::vector<ListedRoom>& list,
                                   const MatrixSpace& space, const Brief& brief) {
    const LevelRules& rules = *brief.rules;
    const auto withMargin = [](const Placement& room) {
        return Size{room.boxCells().width + 1, room.boxCells().height + 1}.area();
    };
    int64_t cells = 0;
    for (const ListedRoom& room : list) cells += withMargin(room.placement);
    for (const PinnedRoom& room : brief.pins) cells += withMargin(room.placement);
    const std::string& kind = listed.room().kind;
    return failure({.path = roomRulePath(rules.name, kind) / "count",
                    .cell = space.nearestMiss(listed.placement),
                    .cells = listed.placement.boxCells()},
                   fmt::format("The {} matrix has no space left for {} (template {}, {} cells): {} of {} rooms fit.",
                               toText(rules.size), listed.id, listed.room().name, toText(listed.placement.boxCells()),
                               &listed - list.data(), list.size()),
                   crowdingRemedy(rules, cells, kind));
}

}  // namespace

Result<void> layOutMatrix(const Brief& brief, const Attempt& attempt, Draft& draft) {
    const LevelRules& rules = *brief.rules;
    draft.zones = Zones(rules.size, kFirstGrowthZone);
    std::vector<ListedRoom> list = rollRoomList(brief, attempt.key / "list", thriftOf(attempt));
    if (auto entered = placeEntrance(list, rules, attempt.key / "entrance", draft); !entered) return entered;
    sortForPlacing(list);

    MatrixSpace space(rules.size);
    for (const PinnedRoom& pinned : brief.pins) space.take(pinned.placement);
    if (list.empty() || list.front().room().kind != kEndKind) attempt.reached(Stage::EndRoom);
    for (ListedRoom& listed : list) {
        const auto cell = findPlace(listed, space, draft, rules, attempt);
        if (!cell) return noSpaceFor(listed, list, space, brief);
        listed.placement.cell = *cell;
        space.take(listed.placement);
        Random doors(attempt.key / "doors" / listed.id);
        addRoom(draft, listed.id, listed.room(),
                {listed.placement, chooseDoors(*listed.placement.fit, listed.doorCount, doors)}, rules);
        if (listed.room().kind == kEndKind) attempt.reached(Stage::EndRoom);
    }
    return {};
}

}  // namespace oddfloor
