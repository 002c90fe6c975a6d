#include "core/scene/scene.h"

#include "core/scene/piece_sink.h"

namespace oddfloor {

Scene buildScene(const LevelMap& map) {
    PieceSink sink(map);
    do {
        for (const Point tile : map.bounds()) {
            addLevelsOfTile(sink, tile);
            addWallsAround(sink, tile);
        }
        addPosts(sink);
        addFittings(sink);
    } while (sink.climb());
    return std::move(sink).finish();
}

}  // namespace oddfloor
