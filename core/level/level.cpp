#include "core/level/level.h"

#include "core/level/extent.h"
#include "core/level/seams.h"

namespace oddfloor {

std::optional<Dir> windowFacing(const Grid<Structure>& tiles, Point tile) {
    for (const Dir dir : kDirs)
        if (tiles.valueOr(tile + dir) == Structure::Floor && isInWall(tiles, tile, dir) &&
            !isWallOrDoor(tiles.valueOr(tile + opposite(dir))))
            return dir;
    return {};
}

CorridorType Corridor::type() const {
    switch (open.size()) {
        case 4:
            return CorridorType::Cross;
        case 3:
            return CorridorType::Tee;
        case 2:
            return open.has(Dir::North) == open.has(Dir::South) ? CorridorType::Straight : CorridorType::Corner;
        default:
            return CorridorType::End;
    }
}

Corner Door::middleCornerOf(Point cell) const {
    const Dir toDoor = opposite(facing);
    return cornerAfter(outsideCells().contains(cell + turnedRight(toDoor)) ? toDoor : turnedLeft(toDoor));
}

std::string_view Marker::text(const std::string& property) const {
    const auto found = properties.find(property);
    const auto* held = found == properties.end() ? nullptr : std::get_if<std::string>(&found->second);
    return held ? *held : std::string_view();
}

double Marker::number(const std::string& property) const {
    const auto found = properties.find(property);
    const auto* held = found == properties.end() ? nullptr : std::get_if<double>(&found->second);
    return held ? *held : 0;
}

std::string_view lockOpenedBy(const Marker& marker) {
    return opensLocks(marker.kind) ? marker.text(kOpensProperty) : std::string_view();
}

bool isConsumed(const Marker& key) {
    const auto found = key.properties.find(kConsumedProperty);
    return key.kind == MarkerKind::Key && found != key.properties.end() && found->second == Property(true);
}

Rect Level::bounds(int storey) const {
    return grownToHold(oddfloor::tilesOf(Rect::at({}, size)), storeys[storey].rooms, storeys[storey].corridors);
}

Rect Level::bounds() const {
    Rect all;
    for (int storey = 0; storey < storeyCount(); ++storey) all = all.united(bounds(storey));
    return all;
}

Anomaly Level::anomalyAt(int storey, Point tile) const {
    const Grid<Anomaly>& anomalies = storeys[storey].anomalies;
    if (anomalies.contains(cellOf(tile))) return anomalies[cellOf(tile)];
    const Seam* seam = illusionAt(storey, tile);
    if (!seam) return Anomaly::Plain;
    if (!seam->disguised) return Anomaly::Space;
    return anomalies.valueOr(cellOf(seam->annex.empty() ? tile - seam->illusion : siteOf(*seam).origin()));
}

const Seam* Level::illusionAt(int storey, Point tile) const {
    if (cellOf(tile).x < size.width) return nullptr;
    const std::vector<Seam>& seams = storeys[storey].seams;
    const auto found = std::ranges::find_if(seams, [&](const Seam& seam) { return illusionOf(seam).contains(tile); });
    return found == seams.end() ? nullptr : &*found;
}

}  // namespace oddfloor
