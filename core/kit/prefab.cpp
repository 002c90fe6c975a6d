#include "core/kit/prefab.h"

#include <fmt/format.h>
#include <functional>

#include "core/base/random.h"
#include "core/base/text_rows.h"
#include "core/generate/populate/barricades.h"
#include "core/rooms/floor_plan.h"
#include "core/rooms/room_alone.h"
#include "core/scene/positions.h"

namespace oddfloor {
namespace {

Rect floorOf(const Grid<Structure>& tiles) {
    Rect floor;
    for (const Point tile : tiles.bounds())
        if (tiles[tile] == Structure::Floor) floor = floor.united(Rect::at(tile));
    return floor;
}

/// A barricade may take a single drawer away.
bool isAlwaysThere(const TemplateObject& object) {
    return object.chance == kAlways && object.spot.empty() && !object.isEnemyPoint() && object.kind != kSingleDrawer;
}

bool isBuiltAs(Structure drawn, Structure built) {
    if (drawn == Structure::Door) return built == Structure::Door || built == Structure::Wall;
    if (drawn == Structure::Outside) return built != Structure::Floor;
    // A theme may have no windows.
    return built == drawn || (drawn == Structure::Window && built == Structure::Wall);
}

}  // namespace

Result<Prefab> Prefab::of(const TileMap& map, const Room& room, const Project& project) {
    const auto differs = [&](std::string_view why) {
        return failure("prefab_unused", {},
                       fmt::format("Room {} is built from pieces, not from its prefab, as {}.", room.id, why),
                       "It takes the assets of its pieces.");
    };
    if (room.thin) return differs("it has thin walls");
    const Drawing& drawing = project.findTemplate(room.templateName)->drawing;
    const auto turned = [&](Rect tiles) { return transformed(tiles, Size{1, 1}, room.transform); };
    const Point shift = floorOf(room.tiles).origin() - turned(floorOf(drawing.tiles)).origin();
    Prefab prefab(map, room);
    prefab.tiles_ = Grid<Structure>(turned(drawing.tiles.bounds()).moved(shift));
    for (const Point tile : drawing.tiles.bounds())
        prefab.tiles_[transformed(tile, room.transform) + shift] = drawing.tiles[tile];
    for (const Point tile : prefab.tiles_.bounds().united(room.tiles.bounds())) {
        if (!isBuiltAs(prefab.tiles_.valueOr(tile), room.tiles.valueOr(tile))) return differs("its tiles were changed");
        if (map.roomAt(tile) == &room && map[tile].inSeam()) return differs("a seam lies in it");
        if (map.roomAt(tile) == &room && map[tile].underWell()) return differs("it has a gallery over it");
    }
    const std::vector<Object>& objects = map.storey().objects;
    for (const TemplateObject& drawn : drawing.objects) {
        if (!isAlwaysThere(drawn) && isDeckRole(roleOf(drawn, project.catalog)))
            return differs("its catwalk varies by seed");
        if (!isAlwaysThere(drawn)) continue;
        const Point at = turned(tilesOf(drawn, drawing.tiles, project.catalog)).moved(shift).origin();
        const auto built = std::ranges::find_if(
            objects, [&](const Object& one) { return one.kind == drawn.kind && one.at.tile == at; });
        if (built == objects.end()) return differs(fmt::format("a {} of its template is missing", drawn.kind));
        prefab.objectIds_.push_back(built->id);
    }
    return prefab;
}

glm::dvec3 Prefab::pivot() const {
    return middleOf(floorOf(tiles_), map_->storey().elevation);
}

bool Prefab::holds(const Piece& piece) const {
    if (piece.outdoors || map_->roomAt(piece.owner) != room_) return false;
    if (piece.kind == PieceKind::Object) return std::ranges::count(objectIds_, piece.id) > 0;
    const Structure own = tiles_.valueOr(piece.owner);
    const bool facesSlot = (piece.kind == PieceKind::Wall || piece.kind == PieceKind::Skirting) &&
                           tiles_.valueOr(piece.owner + opposite(piece.facing)) == Structure::Door;
    return own != Structure::Door && own != Structure::Outside && !facesSlot;
}

std::string shapeOf(const RoomTemplate& painted) {
    const Rect extent = painted.drawing.tiles.extent();
    StreamKey key = StreamKey(0) / painted.height.value_or(0) / static_cast<int>(painted.sky);
    for (const std::string& row : rowsFromGrid(painted.drawing.tiles.reframed(extent), kStructureGlyphs))
        key = key / row;
    // A sum, as their order in the file changes nothing.
    uint64_t sum = key.value();
    for (const TemplateObject& object : painted.drawing.objects)
        if (isAlwaysThere(object))
            sum += (key / object.kind / (object.at - extent.origin()) / (object.facing ? nameOf(*object.facing) : ""))
                       .value();
    return fmt::format("s{:08x}", static_cast<uint32_t>(sum));
}

int prefabHeightOf(const Project& project, const RoomTemplate& painted) {
    return painted.height.value_or(project.levels.empty() ? 3 * kCentimetresPerTile
                                                          : project.levels.front().wallHeight);
}

Scene prefabGreybox(const Project& project, const RoomTemplate& painted) {
    Drawing drawing = painted.drawing;
    std::erase_if(drawing.objects, std::not_fn(isAlwaysThere));
    const Level level =
        levelAround(drawing, painted, project.catalog, project.levels.empty() ? nullptr : &project.levels.front());
    if (level.storeys[0].rooms.empty()) return {};
    const TileMap map(level, 0);
    const Result<Prefab> prefab = Prefab::of(map, level.storeys[0].rooms.front(), project);
    if (!prefab) return {};
    Scene scene = buildScene(level);
    std::erase_if(scene.pieces, [&](const Piece& piece) { return !prefab->holds(piece); });
    for (Piece& piece : scene.pieces) piece.position -= prefab->pivot();
    return scene;
}

}  // namespace oddfloor
