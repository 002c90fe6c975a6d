#include "core/level/mounts.h"

namespace oddfloor {
namespace {

Rect planOf(const Box& box) {
    return {box.at[0], box.at[1], box.size[0], box.size[1]};
}

Size inCentimetres(Size tiles) {
    return {tiles.width * kCentimetresPerTile, tiles.height * kCentimetresPerTile};
}

/// From facing south.
Transform turnTo(Dir facing) {
    return *std::ranges::find(kTransforms, facing, [](Transform turn) { return transformed(Dir::South, turn); });
}

}  // namespace

Footing footingOf(const Object& thing, const ObjectKind& kind, const Object& host, const ObjectKind& hostKind) {
    Rect foot;
    for (const Box& box : kind.boxes) foot = foot.united(planOf(box));
    foot = transformed(foot, inCentimetres(kind.footprint), turnTo(thing.facing))
               .moved((thing.at.tile - host.at.tile) * kCentimetresPerTile);
    foot = transformed(foot, inCentimetres(hostKind.tilesAt({}, host.facing).size()), inverse(turnTo(host.facing)));

    Footing footing;
    for (const Box& box : hostKind.boxes)
        if (const int top = box.at[2] + box.size[2]; top > footing.height && !planOf(box).clipped(foot).empty())
            footing = {top, planOf(box).contains(foot) && box.material != Material::Fabric &&
                                box.material != Material::Leaves};
    return footing;
}

Grid<int> furnitureOn(const Storey& storey, const Catalog& catalog, Rect bounds) {
    Grid<int> furniture(bounds, -1);
    for (int index = 0; const Object& object : storey.objects) {
        if (const ObjectKind& kind = catalog.kindNamed(object.kind); kind.solid && object.at.layer == 0)
            furniture.fill(kind.tilesAt(object.at.tile, object.facing), index);
        ++index;
    }
    return furniture;
}

}  // namespace oddfloor
