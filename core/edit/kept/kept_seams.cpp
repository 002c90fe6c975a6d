#include "core/edit/kept/kept_seams.h"

#include <fmt/format.h>

#include "core/edit/kept/hand_edits.h"
#include "core/generate/annexes/dressing.h"
#include "core/generate/annexes/fit_annexes.h"
#include "core/generate/annexes/inside_rooms.h"
#include "core/level/laps.h"
#include "core/level/seams.h"
#include "core/level/storeys.h"

namespace oddfloor {

void removeSeam(Level& level, const std::string& id) {
    const auto found = firstOf(level, &Storey::seams, id, &Seam::id);
    if (!found) return;
    const Seam seam = **found;
    Storey& storey = level.storeys[found->storey];
    storey.seams.erase(storey.seams.begin() + (found->item - storey.seams.data()));

    const Rect space = illusionOf(seam);
    const auto isWithin = [&](const auto& thing) { return space.contains(thing.at.tile); };
    std::erase_if(storey.corridors,
                  [&](const Corridor& corridor) { return space.contains(tilesOf(corridor.cell).origin()); });
    for (const PortalEnd& end : entrancesOf(seam, found->storey))
        std::erase_if(level.storeys[end.storey].corridors, [&](const Corridor& corridor) {
            return end.recess && corridor.open.empty() && tilesOf(corridor.cell).contains(end.behind());
        });
    std::erase_if(storey.rooms, [&](const Room& room) { return space.contains(room.tiles.bounds().origin()); });
    std::erase_if(storey.objects, isWithin);
    std::erase_if(storey.markers, isWithin);
    // The upper copy of a stairwell goes, and what hung in it.
    std::erase_if(storey.objects, [&](const Object& object) {
        return isStairs(seam.kind) && object.at.layer > 0 && covers(seam, Rect::at(object.at.tile));
    });
}

void placeSeam(Level& level, const Project& project, const LevelRules& rules, const SeamPin& pin) {
    const auto before = firstOf(std::as_const(level), &Storey::seams, pin.id, &Seam::id);
    LevelRules own = rules;
    own.seamPins = {pin};
    own.anomalies.placement = SeamPlacement::Anywhere;
    own.anomalies.disguise = before ? (*before)->disguised : level.anomalyAt(pin.storey, *pin.at) != Anomaly::Space;
    PreparedRules prepared{&project, &own};
    gatherInsides(prepared);
    if (hasErrors(prepared.problems)) return;

    Level changed = level;
    removeSeam(changed, pin.id);
    const StreamKey key = StreamKey(level.seed) / "by hand" / pin.id;
    if (!fitAnnex(changed, {.kind = pin.kind, .id = pin.id, .storey = pin.storey, .pin = own.seamPins.data()}, prepared,
                  key)
             .problems.empty())
        return;
    const auto seam = *firstOf(changed, &Storey::seams, pin.id, &Seam::id);
    if (before && !(*before)->portals.empty()) seam->portals.front().latch = (*before)->portals.front().latch;
    dressSeam(changed, TileMap(changed, seam.storey), *seam, own, project.catalog, key);
    level = std::move(changed);
}

void repaintLaps(Level& level, const Catalog& catalog, const SeamPin& pin) {
    const auto loop = *firstOf(level, &Storey::seams, pin.id, &Seam::id);
    const FarRow row = farRowOf(*loop);
    std::erase_if(level.storeys[loop.storey].objects,
                  [&](const Object& object) { return row.tiles.contains(object.at.tile); });
    for (const LapObject& painted : *pin.objects) {
        const ObjectKind& kind = level.catalog.objects.contains(painted.kind)
                                     ? level.catalog.kindNamed(painted.kind)
                                     : level.catalog.objects[painted.kind] = catalog.kindNamed(painted.kind);
        addObject(level, loop.storey,
                  {.id = fmt::format("{}/{}", pin.id, painted.kind),
                   .kind = painted.kind,
                   .at = {row.toLevel(kind.tilesAt(painted.at, painted.facing)).origin()},
                   .facing = transformed(painted.facing, row.turn),
                   .laps = painted.laps});
    }
    if (pin.test) loop->turnBackOn = changedLapsOf(*loop, level.storeys[loop.storey].objects);
}

}  // namespace oddfloor
