#include "core/level/triggers.h"

#include <cmath>

#include "core/level/laps.h"
#include "core/level/seams.h"

namespace oddfloor {
namespace {

double along(Dir dir, glm::dvec3 offset) {
    return step(dir).x * offset.x + step(dir).y * offset.y;
}

Gate middleOfBase(const Seam& seam) {
    const Dir heading = headingAt(seam, 1);
    const int tilesBefore = (static_cast<int>(seam.path.size()) - 2) * seam.width;
    return {edgeOf(blockOf(seam, seam.path[1]), opposite(heading)).moved(step(heading) * (tilesBefore - 1)), heading};
}

std::vector<Trigger> triggersOfHairpin(const Seam& seam, int storey, int elevation) {
    Gate near = middleOfBase(seam);
    near.storey = storey;
    near.elevation = elevation;
    Gate far = near;
    far.tiles = far.tiles.moved(seam.illusion);
    const auto named = [](Trigger trigger, const char* prefix) {
        trigger.prefix = prefix;
        return trigger;
    };
    if (seam.kind == SeamKind::Loop)
        return {{&seam, Side::Red, near, far},
                {&seam, Side::Blue, near.reversed(), far.reversed()},
                named({&seam, Side::Red, far, near, true}, "illusion_"),
                named({&seam, Side::Blue, far.reversed(), near.reversed(), true}, "illusion_")};
    // Who goes on stays where they are, and who turns back changes to the twin.
    if (seam.kind == SeamKind::Turnback)
        return {{&seam, Side::Red, near, near},
                {&seam, Side::Blue, near.reversed(), far.reversed()},
                named({&seam, Side::Red, far, far}, "twin_"),
                named({&seam, Side::Blue, far.reversed(), near.reversed()}, "twin_")};
    near.layer = 1;
    near.floor = kStairRise / 2;
    far.floor = -kStairRise / 2;
    return {{&seam, Side::Red, near, far}, {&seam, Side::Blue, far.reversed(), near.reversed()}};
}

}  // namespace

glm::dvec3 Gate::middle() const {
    return {tiles.x + (tiles.width + step(heading).x) / 2.0, tiles.y + (tiles.height + step(heading).y) / 2.0,
            metres(elevation + floor)};
}

double Gate::beyond(glm::dvec3 point) const {
    return along(heading, point - middle());
}

double Gate::aside(glm::dvec3 point) const {
    return along(turnedLeft(heading), point - middle());
}

std::string Trigger::id() const {
    return seam->id + '/' + prefix + std::string(nameOf(side));
}

int Trigger::quarterTurns() const {
    return (static_cast<int>(from.heading) - static_cast<int>(to.heading)) & 3;
}

glm::dvec3 Trigger::turned(glm::dvec3 direction) const {
    for (int i = quarterTurns(); i > 0; --i) direction = {-direction.y, direction.x, direction.z};
    return direction;
}

Location Trigger::landingFrom(Point tile) const {
    const Point next = tile + from.heading;
    const glm::dvec3 landing = carried({next.x + 0.5, next.y + 0.5, 0});
    return {to.storey, {{static_cast<int>(std::floor(landing.x)), static_cast<int>(std::floor(landing.y))}, to.layer}};
}

int Trigger::lapSet() const {
    if (seam->kind != SeamKind::Loop || inIllusion || seeThrough) return 0;
    if (side == Side::Red) return 1;
    return isTest(*seam) ? seam->laps + 1 : seam->laps;
}

int Trigger::lapStep() const {
    if (!inIllusion) return 0;
    return side == Side::Red ? 1 : -1;
}

int Trigger::lapAfter(int count) const {
    if (!isTest(*seam)) return count + lapStep() == lapOut() ? 0 : count + lapStep();
    if (count == 0) return 0;
    const int lap = lapOfCount(*seam, count);
    const bool goesAsItCame = (side == Side::Red) == (lap == count);
    const bool shouldGoAsItCame =
        std::ranges::count_if(seam->turnBackOn, [&](int turn) { return turn <= lap; }) % 2 == 0;
    if (goesAsItCame == shouldGoAsItCame) return lap == seam->laps ? 0 : count + 1;
    // A mistake leads back to the first lap, or else out by the way that the player came in.
    return goesAsItCame ? count - lap + 1 : 0;
}

std::vector<int> Trigger::lapTable() const {
    std::vector<int> table(inIllusion && isTest(*seam) ? 2 * seam->laps + 1 : 0);
    for (int count = 0; int& next : table) next = lapAfter(count++);
    return table;
}

bool Trigger::cross(int& lap) const {
    lap = inIllusion ? lapAfter(lap) : lapSet();
    return !inIllusion || lap == 0;
}

std::vector<Trigger> triggersOf(const Level& level, int storey, const Seam& seam) {
    std::vector<Trigger> triggers;
    if (hasHairpin(seam.kind)) triggers = triggersOfHairpin(seam, storey, level.storeys[storey].elevation);
    const auto gateOf = [&](const PortalEnd& end) {
        return Gate{.tiles = end.tiles,
                    .heading = end.heading,
                    .elevation = level.storeys[end.storey].elevation,
                    .storey = end.storey};
    };
    for (size_t index = 0; const Portal& portal : portalsOf(seam, storey)) {
        const Latch* latch =
            seam.portals.empty() || seam.portals[index].latch.isPlain() ? nullptr : &seam.portals[index].latch;
        ++index;
        const std::string prefix = seam.kind == SeamKind::Portal ? "" : "portal_" + std::to_string(index) + '_';
        triggers.push_back({&seam, Side::Red, gateOf(portal.red), gateOf(portal.blue).reversed(), false, true,
                            portal.doorway, portal.red.recess || seam.portals.empty(), latch, prefix});
        triggers.push_back({&seam, Side::Blue, gateOf(portal.blue), gateOf(portal.red).reversed(), false, true,
                            portal.doorway, portal.blue.recess || seam.portals.empty(), latch, prefix});
    }
    return triggers;
}

}  // namespace oddfloor
