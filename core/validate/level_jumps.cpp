#include <fmt/format.h>
#include <map>

#include "core/nav/view_field.h"
#include "core/validate/level_checks.h"

namespace oddfloor {
namespace {

/// An object or a marker, as one of its tiles shows it.
struct Thing {
    std::string_view id;
    /// Empty for what no other thing is like: a marker, or an object that is there on some laps only.
    std::string_view kind;
    Dir facing;
    Point offset;

    bool looksLike(const Thing& other) const {
        return !kind.empty() && kind == other.kind && facing == other.facing && offset == other.offset;
    }
};

using Things = std::map<Spot, std::vector<Thing>>;

Things thingsInSeams(const TileMap& map) {
    Things things;
    const Catalog& catalog = map.level().catalog;
    constexpr int kReach = 16;
    Rect near;
    for (const Seam& seam : map.storey().seams) near = near.united(boundsOf(seam)).united(illusionOf(seam));
    near = near.grown(kReach);
    for (const Object& object : map.storey().objects) {
        const auto kind = near.contains(object.at.tile) ? catalog.objects.find(object.kind) : catalog.objects.end();
        for (const Point tile :
             kind == catalog.objects.end() ? Rect{} : kind->second.tilesAt(object.at.tile, object.facing))
            if (map[tile].inSeam())
                things[{tile, object.at.layer}].push_back({object.id,
                                                           object.laps.empty() ? object.kind : std::string_view(),
                                                           object.facing, tile - object.at.tile});
    }
    for (const Marker& marker : map.storey().markers)
        if (map[marker.at.tile].inSeam()) things[marker.at].push_back({marker.id, {}, marker.facing, {}});
    return things;
}

/// Compares what is seen from the two ends of a trigger, which differ by a shift alone.
class JumpCheck {
public:
    JumpCheck(const TileMap& map, const Things& things, const Trigger& trigger)
        : map_(map),
          things_(things),
          trigger_(trigger),
          shift_(trigger.to.tiles.origin() - trigger.from.tiles.origin()) {}

    std::optional<Problem> run() && {
        forEachSeen(map_, trigger_.from, [this](Point tile, Dir side) {
            const Spot here{tile, trigger_.from.layer};
            const Spot there{tile + shift_, trigger_.to.layer};
            if (endsSight(map_, here, side) != endsSight(map_, there, side)) return differs(tile, "walls");
            return std::exchange(last_, tile) == tile ||
                   (isBuiltAlike(here, there) && hasAllOf(here, there) && hasAllOf(there, here));
        });
        return std::move(problem_);
    }

private:
    bool differs(Point tile, std::string_view what) {
        problem_ = error("seam_shows", placeOf(map_, tile),
                         fmt::format("Here the two copies of {} differ in their {}, which would give the jump away.",
                                     trigger_.seam->id, what),
                         "Make them alike.");
        return false;
    }

    bool isBuiltAlike(Spot here, Spot there) {
        if (!map_.exists(here) || !map_.exists(there)) return differs(here.tile, "floors");
        const auto shapeAt = [&](Spot spot, const Gate& gate) {
            const Surface& surface = map_.surfacesAt(spot.tile)[spot.layer];
            return std::tuple{surface.floor - gate.floor, surface.ceiling - gate.floor, surface.rise, surface.uphill};
        };
        if (shapeAt(here, trigger_.from) != shapeAt(there, trigger_.to)) return differs(here.tile, "heights");
        if (map_.themeAt(here.tile) != map_.themeAt(there.tile)) return differs(here.tile, "themes");
        // Without disguise both must be Space, which has a problem of its own.
        return !trigger_.seam->disguised || map_.anomalyAt(here.tile) == map_.anomalyAt(there.tile) ||
               differs(here.tile, "anomalies");
    }

    std::span<const Thing> thingsAt(Spot spot) const {
        const auto found = things_.find(spot);
        return found == things_.end() ? std::span<const Thing>() : found->second;
    }

    bool hasAllOf(Spot spot, Spot other) {
        for (const Thing& thing : thingsAt(other)) {
            if (std::ranges::any_of(thingsAt(spot), [&](const Thing& own) { return own.looksLike(thing); })) continue;
            problem_ =
                error("seam_not_bare", placeOf(map_, other.tile),
                      fmt::format("Here {} stands in {}, and would give the jump away.", thing.id, trigger_.seam->id),
                      "Move it out, or put the same into the other copy.");
            return false;
        }
        return true;
    }

    const TileMap& map_;
    const Things& things_;
    const Trigger& trigger_;
    Point shift_;
    std::optional<Point> last_;
    std::optional<Problem> problem_;
};

}  // namespace

Problems checkJumps(const TileMap& map, const std::vector<const Seam*>& seams) {
    if (std::ranges::none_of(seams, [](const Seam* seam) { return hasHairpin(seam->kind); })) return {};
    const Things things = thingsInSeams(map);
    Problems problems;
    // A hairpin's other triggers join the same two planes as its first blue one.
    for (const Trigger& trigger : map.triggers())
        if (!trigger.seeThrough && trigger.side == Side::Blue && trigger.prefix.empty() &&
            std::ranges::count(seams, trigger.seam) > 0)
            if (auto problem = JumpCheck(map, things, trigger).run()) problems.push_back(std::move(*problem));
    return problems;
}

}  // namespace oddfloor
