#include "core/generate/populate/collectibles.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/generate/populate/counts.h"
#include "core/generate/populate/free_tiles.h"
#include "core/nav/route.h"

namespace oddfloor {
namespace {

constexpr int kHidingPlacesTried = 4;

struct HidingPlace {
    OnStorey<const Room> room;
    Point tile;
    int offRoute;
};

std::vector<HidingPlace> findHidingPlaces(const LevelIndex& index) {
    if (index.shortestRoute().empty()) return {};

    const Distances fromRoute(index.map(), index.shortestRoute());
    const FreeTiles freeTiles(index);
    std::vector<HidingPlace> places;
    for (const auto& room : everyOf(index.level(), &Storey::rooms))
        for (const Point tile : freeTiles.in(room.storey, *room))
            places.push_back({room, tile, fromRoute.to({room.storey, {tile}})});
    return places;
}

}  // namespace

Result<void> placeCollectibles(Level& level, const LevelIndex& index, const LevelRules& rules, StreamKey key) {
    const Range wanted = rules.collectibleCount;
    if (wanted.most == 0) return {};
    std::vector<HidingPlace> places = findHidingPlaces(index);
    const std::optional<int> count = drawCount(wanted, places.size(), key);
    if (!count)
        return failure("too_little_floor", {below(levelPath(rules.name), "collectibles.count")},
                       fmt::format("The rooms have {}, and the rule asks for {} collectibles.",
                                   counted(std::ssize(places), "free tile"), wanted.least),
                       "Lower collectibles.count, or ask for more rooms.");
    Random random(key);
    for (int i = 1; i <= *count; ++i) {
        std::array<int, kHidingPlacesTried> tried{};
        for (int& one : tried) one = random.below(static_cast<int>(places.size()));
        HidingPlace& place = places[std::ranges::max(tried, {}, [&](int one) { return places[one].offRoute; })];
        level.storeys[place.room.storey].markers.push_back(
            {fmt::format("collectible_{}", i), MarkerKind::Collectible, place.room->id, {place.tile}});
        place = places.back();
        places.pop_back();
    }
    return {};
}

}  // namespace oddfloor
