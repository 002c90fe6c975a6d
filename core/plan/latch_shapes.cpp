#include "core/plan/latch_shapes.h"

#include <algorithm>
#include <set>

#include "core/base/text.h"
#include "core/scene/positions.h"

namespace oddfloor {
namespace {

constexpr Colour kOneWayInk = Colour::fromHex(0x3b3bd6);
constexpr Colour kShortcutInk = Colour::fromHex(0x0b8f9c);
constexpr Colour kSecretInk = Colour::fromHex(0x9c36b5);
constexpr Colour kKeyholeInk = Colour::fromHex(0xffffff);

Shape shapeAround(Shape::Form form, glm::dvec3 middle, Dir facing, double across, double deep, Colour colour) {
    const auto [width, height] = runsNorthSouth(facing) ? std::pair{across, deep} : std::pair{deep, across};
    return {form, middle.x - width / 2, middle.y - height / 2, width, height, colour, 1, facing};
}

}  // namespace

Colour inkOf(const Latch& latch) {
    if (!latch.locks.empty()) return inkOfLock(latch.firstLock());
    if (latch.opensFrom == OpensFrom::Either) return kSecretInk;
    return latch.oneWay ? kOneWayInk : kShortcutInk;
}

void addLatch(Shapes& shapes, const Door& door) {
    using enum Shape::Form;
    const Latch& latch = door.latch;
    const glm::dvec3 middle = middleOf(door.doorway());
    const double rim = door.thin ? -0.2 : 0.4;
    const double across = door.tiles.size().area() + rim;
    const double deep = (door.porch ? 2 : 1) + rim;
    const auto addPart = [&](int index, int count, double share, Colour colour) {
        const glm::dvec3 aside = towards(turnedLeft(door.facing), across * ((index + 0.5) / count - 0.5));
        shapes.push_back(shapeAround(Box, middle + aside, door.facing, share * across / count, deep, colour));
    };

    if (latch.secret) {
        constexpr int kDashes = 3;
        shapes.push_back(shapeAround(Box, middle, door.facing, across + 0.3, deep + 0.3, kSecretInk));
        for (int dash = 0; dash < kDashes; ++dash) addPart(dash, kDashes, 0.45, kKeyholeInk);
    }
    for (int index = 0; const std::string& lock : latch.locks)
        addPart(index++, static_cast<int>(latch.locks.size()), latch.locks.size() > 1 ? 0.85 : 1, inkOfLock(lock));
    if (!latch.locks.empty()) shapes.push_back(shapeAround(Disc, middle, door.facing, 0.5, 0.5, kKeyholeInk));
    if (latch.opensFrom == OpensFrom::Either) return;

    const Dir way = latch.opensFrom == OpensFrom::Inside ? door.facing : opposite(door.facing);
    const Colour ink = latch.oneWay ? kOneWayInk : kShortcutInk;
    const bool isAlone = latch.locks.empty() && !latch.secret;
    if (isAlone && !latch.oneWay) shapes.push_back(shapeAround(Box, middle + towards(way, 0.6), way, across, 0.4, ink));
    shapes.push_back(shapeAround(Arrow, middle - towards(way, isAlone ? 0.2 : deep / 2 + 0.7), way, 1.8, 1.5, ink));
}

void addLatches(Plan& plan, const TileMap& map) {
    std::set<std::string> locks;
    std::map<std::string, std::pair<Shape::Form, Colour>> sorts;
    for (const std::vector<Door>* doors : {&map.portalDoors(), &map.storey().doors}) {
        for (const Door& door : *doors) {
            const Latch& latch = door.latch;
            if (latch.isPlain()) continue;
            addLatch(plan.shapes, door);
            locks.insert(latch.locks.begin(), latch.locks.end());
            if (latch.secret) sorts["secret door"] = {Shape::Form::Box, kSecretInk};
            if (latch.oneWay) sorts["one-way door"] = {Shape::Form::Arrow, kOneWayInk};
            if (latch.isShortcut()) sorts["shortcut"] = {Shape::Form::Arrow, kShortcutInk};
        }
    }
    for (const std::string& lock : locks)
        plan.legend.push_back({spaced(lock) + " lock", Shape::Form::Box, inkOfLock(lock)});
    for (const auto& [name, look] : sorts) plan.legend.push_back({name, look.first, look.second});
}

}  // namespace oddfloor
