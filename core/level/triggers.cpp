#include "core/level/triggers.h"

#include <cmath>

#include "core/level/seams.h"

namespace oddfloor {
namespace {

double along(Dir dir, glm::dvec3 offset) {
    return step(dir).x * offset.x + step(dir).y * offset.y;
}

Gate gateLeaving(const Seam& seam, size_t index) {
    const Dir heading = headingAt(seam, index);
    return {edgeOf(blockAt(seam.path[index]), heading), heading};
}

Gate middleOfBase(const Seam& seam) {
    const Dir heading = headingAt(seam, 1);
    const int tilesBefore = static_cast<int>(seam.path.size()) - 2;
    return {edgeOf(blockAt(seam.path[1]), opposite(heading)).moved(step(heading) * (tilesBefore - 1)), heading};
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
    return seam->id + (inIllusion ? "/illusion_" : "/") + std::string(nameOf(side));
}

int Trigger::quarterTurns() const {
    return (static_cast<int>(from.heading) - static_cast<int>(to.heading)) & 3;
}

glm::dvec3 Trigger::turned(glm::dvec3 direction) const {
    for (int i = quarterTurns(); i > 0; --i) direction = {-direction.y, direction.x, direction.z};
    return direction;
}

Spot Trigger::landingFrom(Point tile) const {
    const Point next = tile + from.heading;
    const glm::dvec3 landing = carried({next.x + 0.5, next.y + 0.5, 0});
    return {{static_cast<int>(std::floor(landing.x)), static_cast<int>(std::floor(landing.y))}, to.layer};
}

int Trigger::lapSet() const {
    if (seam->kind != SeamKind::Loop || inIllusion) return 0;
    return side == Side::Red ? 1 : seam->laps;
}

int Trigger::lapStep() const {
    if (!inIllusion) return 0;
    return side == Side::Red ? 1 : -1;
}

bool Trigger::cross(int& lap) const {
    lap += lapStep();
    if (inIllusion && lap != lapOut()) return false;
    lap = lapSet();
    return true;
}

std::vector<Trigger> triggersOf(const Seam& seam, int elevation) {
    Gate near = seam.kind == SeamKind::Portal ? gateLeaving(seam, 0) : middleOfBase(seam);
    Gate far = seam.kind == SeamKind::Portal ? gateLeaving(seam, 2) : near;
    near.elevation = far.elevation = elevation;
    if (seam.kind == SeamKind::Loop) {
        far.tiles = far.tiles.moved(seam.illusion);
        return {{&seam, Side::Red, near, far},
                {&seam, Side::Blue, near.reversed(), far.reversed()},
                {&seam, Side::Red, far, near, true},
                {&seam, Side::Blue, far.reversed(), near.reversed(), true}};
    }
    if (isStairs(seam.kind)) {
        near.layer = 1;
        near.floor = kStairRise / 2;
        far.floor = -kStairRise / 2;
    }
    return {{&seam, Side::Red, near, far}, {&seam, Side::Blue, far.reversed(), near.reversed()}};
}

}  // namespace oddfloor
