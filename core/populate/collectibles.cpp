#include "core/populate/collectibles.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/level/route.h"
#include "core/populate/counts.h"
#include "core/populate/nooks.h"

namespace oddfloor {
namespace {

constexpr int kNooksTried = 4;

struct Nook {
    const Room* room;
    Point tile;
    int offRoute;
};

std::vector<Nook> findNooks(const Level& level) {
    const TileMap map(level);
    const Distances fromRoute(map, shortestRoute(map));
    const Nooks free(map, fromRoute);
    std::vector<Nook> nooks;
    for (const Room& room : level.rooms)
        for (const Point tile : free.in(room)) nooks.push_back({&room, tile, fromRoute.to({tile})});
    return nooks;
}

}  // namespace

Result<void> placeCollectibles(Level& level, const LevelRules& rules, StreamKey key) {
    const Range wanted = rules.collectibleCount;
    if (wanted.most == 0) return {};
    std::vector<Nook> nooks = findNooks(level);
    const std::optional<int> count = drawCount(wanted, nooks.size(), key);
    if (!count)
        return failure({below(levelPath(rules.name), "collectibles.count")},
                       fmt::format("The rooms have {}, and the rule asks for {} collectibles.",
                                   counted(std::ssize(nooks), "free tile"), wanted.least),
                       "Lower collectibles.count, or ask for more rooms.");
    Random random(key);
    for (int i = 1; i <= *count; ++i) {
        std::array<int, kNooksTried> tried{};
        for (int& index : tried) index = random.below(static_cast<int>(nooks.size()));
        Nook& nook = nooks[std::ranges::max(tried, {}, [&](int index) { return nooks[index].offRoute; })];
        level.markers.push_back(
            {fmt::format("collectible_{}", i), MarkerKind::Collectible, nook.room->id, {nook.tile}});
        nook = nooks.back();
        nooks.pop_back();
    }
    return {};
}

}  // namespace oddfloor
