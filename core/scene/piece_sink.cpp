#include "core/scene/piece_sink.h"

#include <fmt/format.h>

#include "core/level/seams.h"

namespace oddfloor {
namespace {

/// A whole wall, the wall under a window, the wall over a door, and enough others for any height.
constexpr std::array kStandardHeights{300, 100, 80, 40, 20, 10, 5, 1};
constexpr int kChunkCellsLog2 = 3;

}  // namespace

PieceSink::PieceSink(const TileMap& map) : map_(&map) {
    for (const Room& room : map.level().rooms) scene_.chunks.push_back(room.id);
    const auto addChunk = [&](const std::string& name, Rect tiles) {
        for (const Point tile : tiles) seamChunks_[cellOf(tile)] = static_cast<int>(scene_.chunks.size());
        scene_.chunks.push_back(name);
    };
    for (const Seam& seam : map.level().seams) {
        if (seam.kind == SeamKind::Loop) addChunk(seam.id + "_illusion", illusionOf(seam));
        if (seam.kind != SeamKind::Portal) continue;
        addChunk(seam.id + "_red", blockAt(seam.path[1]));
        addChunk(seam.id + "_blue", blockAt(seam.path[2]));
    }
}

const Theme& PieceSink::themeAt(Point tile) const {
    const Level& level = map_->level();
    return level.catalog.themeNamed(map_->roomAt(tile) ? map_->roomAt(tile)->theme : level.corridorTheme);
}

Piece& PieceSink::add(Point owner, std::string_view role, Piece piece) {
    const Room* room = map_->roomAt(owner);
    const Point local = room ? owner - room->tiles.bounds().origin() : owner;
    // A corridor's has one slash fewer, so that no name of a room gives the same.
    piece.id = fmt::format("{}{},{}/{}{}{}", room ? room->id + '/' : "corridor_", local.x, local.y, nameOf(piece.kind),
                           role.empty() ? "" : "_", role);
    piece.owner = owner;
    piece.theme = room ? room->theme : map_->level().corridorTheme;
    piece.anomaly = map_->level().anomalyAt(owner);
    piece.chunk = room ? (*map_)[owner].space : corridorChunk(owner);
    return scene_.pieces.emplace_back(std::move(piece));
}

void PieceSink::addStacked(Point owner, std::string_view role, Piece piece, Span span) {
    for (const int height : kStandardHeights) {
        for (; span.top - span.bottom >= height; span.bottom += height) {
            piece.position.z = metres(span.bottom);
            piece.size.z = metres(height);
            add(owner, fmt::format("{}{}{}", role, role.empty() ? "" : "_", span.bottom), piece);
            piece.shade.sides.remove(Dir::South);
        }
    }
}

int PieceSink::corridorChunk(Point tile) {
    if (const auto own = seamChunks_.find(cellOf(tile)); own != seamChunks_.end()) return own->second;
    const Point block{cellOf(tile).x >> kChunkCellsLog2, cellOf(tile).y >> kChunkCellsLog2};
    const auto [entry, isNew] = corridorChunks_.try_emplace(block, static_cast<int>(scene_.chunks.size()));
    if (isNew) scene_.chunks.push_back(fmt::format("corridors_x{}y{}", block.x, block.y));
    return entry->second;
}

}  // namespace oddfloor
