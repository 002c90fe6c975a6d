#include "core/scene/scene.h"

#include "core/scene/piece_sink.h"

namespace oddfloor {

Scene buildScene(const TileMap& map) {
    PieceSink sink(map);
    for (const Point tile : map.bounds()) {
        addLevelsOfTile(sink, tile);
        addWallsAround(sink, tile);
    }
    addPosts(sink);
    addFittings(sink);
    return std::move(sink).finish();
}

}  // namespace oddfloor
