#include "core/rooms/drawer_room.h"

namespace oddfloor {
namespace {

constexpr int kPlainWall = 3;
constexpr int kBayWidth = 5;
constexpr int kBayDepth = 3;
/// Every third bay of a long run of double drawers is left as a cross aisle.
constexpr int kBaysPerAisle = 3;

bool inPillarColumn(int x) {
    return x % kBayWidth == kPlainWall + 1;
}

Structure structureAt(Point tile, Size size) {
    const bool pillarRow = tile.y % kBayDepth == 0;
    if (tile.x == 0 || tile.x == size.width - 1) return pillarRow ? Structure::Pillar : Structure::Door;
    if (pillarRow && inPillarColumn(tile.x)) return Structure::Pillar;
    if (tile.y > 0 && tile.y < size.height - 1) return Structure::Floor;
    return std::min(tile.x, size.width - 1 - tile.x) <= kPlainWall ? Structure::Wall : Structure::Door;
}

}  // namespace

Drawing drawDrawerRoom(const DrawerRoomParameters& parameters, int m, int k) {
    const Size size{9 + kBayWidth * m, kBayDepth * k + 1};
    Drawing drawing{Grid<Structure>(size)};
    for (const Point tile : drawing.tiles.bounds()) drawing.tiles[tile] = structureAt(tile, size);

    for (const Point tile : drawing.tiles.bounds().grown(-1)) {
        if (drawing.tiles[tile] != Structure::Floor) continue;
        const int bay = tile.y / kBayDepth;
        const bool behindSlot = tile.x == 1 || tile.x == size.width - 2;
        if (inPillarColumn(tile.x) && bay % kBaysPerAisle != 0 && bay < k - 1)
            drawing.objects.push_back({"double_drawer", tile, Dir::East, parameters.doubles});
        for (const Dir back : {Dir::North, Dir::South})
            if (!behindSlot && drawing.tiles[tile + back] == Structure::Wall)
                drawing.objects.push_back({"drawer", tile, opposite(back), parameters.singles});
    }
    return drawing;
}

}  // namespace oddfloor
