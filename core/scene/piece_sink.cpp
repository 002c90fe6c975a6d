#include "core/scene/piece_sink.h"

#include <fmt/compile.h>
#include <fmt/format.h>

#include "core/level/extent.h"
#include "core/level/seams.h"

namespace oddfloor {
namespace {

/// A whole wall, the wall under a window, the wall over a door, and enough others for any height.
constexpr std::array kStandardHeights{300, 100, 80, 40, 20, 10, 5, 1};
constexpr int kChunkCellsLog2 = 3;

}  // namespace

PieceSink::PieceSink(const LevelMap& maps) : maps_(&maps), map_(&maps[0]) {
    constexpr size_t kPiecesPerTile = 5;
    scene_.pieces.reserve(kPiecesPerTile * builtTilesOf(maps.level()));
    scene_.names = std::make_shared<std::pmr::monotonic_buffer_resource>();
    for (const auto& room : everyOf(maps.level(), &Storey::rooms)) addChunk(room->id, room.storey);
    addSeamChunks();
}

bool PieceSink::climb() {
    const int next = map_->storeyNumber() + 1;
    if (next == maps_->level().storeyCount()) return false;
    if (next == 1) roofs_ = Grid<int>(maps_->bounds(), INT_MIN / 2);
    for (const Point tile : roofs_.bounds())
        if (map_->within(tile).space != TileMap::kNoSpace) roofs_[tile] = map_->storey().elevation + map_->topAt(tile);

    firstRoom_ += static_cast<int>(map_->storey().rooms.size());
    map_ = &(*maps_)[next];
    owner_.tile.reset();
    corridorChunks_.clear();
    addSeamChunks();
    return true;
}

int PieceSink::addChunk(std::string name, int storey) {
    scene_.chunks.push_back(std::move(name));
    scene_.chunkStoreys.push_back(storey);
    return static_cast<int>(scene_.chunks.size()) - 1;
}

void PieceSink::addSeamChunks() {
    seamChunks_.clear();
    const auto add = [&](std::string name, Rect tiles) {
        for (const int chunk = addChunk(std::move(name), map_->storeyNumber()); const Point tile : tiles)
            seamChunks_[cellOf(tile)] = chunk;
    };
    for (const Seam& seam : map_->storey().seams) {
        if (seam.kind != SeamKind::BiggerInside && !illusionOf(seam).empty())
            add(seam.id + "_illusion", illusionOf(seam));
        if (seam.kind != SeamKind::Portal || seam.path.empty()) continue;
        add(seam.id + "_red", blockAt(seam.path[1]));
        add(seam.id + "_blue", blockAt(seam.path[2]));
    }
}

const Theme& PieceSink::themeAt(Point tile) const {
    return map_->level().catalog.themeNamed(map_->themeAt(tile));
}

int PieceSink::chunkNamed(const std::string& name, const std::vector<int>& laps) {
    const auto [entry, isNew] = namedChunks_.try_emplace(name, static_cast<int>(scene_.chunks.size()));
    if (isNew) addChunk(name, map_->storeyNumber());
    if (!laps.empty()) scene_.chunkLaps.try_emplace(entry->second, laps);
    return entry->second;
}

std::string_view PieceSink::keep(std::string_view name) {
    auto* kept = static_cast<char*>(scene_.names->allocate(name.size() + 1, 1));
    return {kept, name.copy(kept, name.size())};
}

void PieceSink::turnTo(Point owner) {
    const Room* room = map_->roomAt(owner);
    const Point local = room ? owner - room->tiles.bounds().origin() : owner;
    owner_.tile = owner;
    // A corridor's has one slash fewer, so that no name of a room gives the same.
    owner_.idPrefix.assign(room ? std::string_view(room->id) : "corridor")
        .append(room ? "/" : storeySuffix(map_->storeyNumber()) + '_');
    fmt::format_to(std::back_inserter(owner_.idPrefix), FMT_COMPILE("{},{}/"), local.x, local.y);
    if (const std::string& theme = map_->themeAt(owner); theme != owner_.theme)
        owner_.theme = themes_.contains(theme) ? *themes_.find(theme) : *themes_.insert(keep(theme)).first;
    owner_.anomaly = map_->anomalyAt(owner);
    owner_.chunk = room ? firstRoom_ + (*map_)[owner].space : corridorChunk(owner);
}

Piece& PieceSink::add(Point owner, std::string_view role, const Piece& piece) {
    if (owner != owner_.tile) turnTo(owner);

    const std::array<std::string_view, 4> parts{owner_.idPrefix, nameOf(piece.kind), role.empty() ? "" : "_", role};
    const size_t length = parts[0].size() + parts[1].size() + parts[2].size() + parts[3].size();
    auto* const id = static_cast<char*>(scene_.names->allocate(length, 1));
    for (char* end = id; const std::string_view part : parts) end += part.copy(end, part.size());

    Piece& added = scene_.pieces.emplace_back(piece);
    added.id = {id, length};
    added.owner = owner;
    added.storey = map_->storeyNumber();
    added.position.z += metres(map_->storey().elevation);
    added.theme = owner_.theme;
    added.anomaly = owner_.anomaly;
    added.chunk = owner_.chunk;
    return added;
}

void PieceSink::addStacked(Point owner, std::string_view role, Piece piece, Span span) {
    for (const int height : kStandardHeights) {
        for (; span.top - span.bottom >= height; span.bottom += height) {
            piece.position.z = metres(span.bottom);
            piece.size.z = metres(height);
            add(owner, roleAtHeight(role, span.bottom), piece);
            piece.shade.sides.remove(Dir::South);
        }
    }
}

int PieceSink::corridorChunk(Point tile) {
    if (const auto own = seamChunks_.find(cellOf(tile)); own != seamChunks_.end()) return own->second;
    const Point block{cellOf(tile).x >> kChunkCellsLog2, cellOf(tile).y >> kChunkCellsLog2};
    const auto [entry, isNew] = corridorChunks_.try_emplace(block, static_cast<int>(scene_.chunks.size()));
    if (isNew)
        addChunk(fmt::format("corridors_x{}y{}{}", block.x, block.y, storeySuffix(map_->storeyNumber())),
                 map_->storeyNumber());
    return entry->second;
}

}  // namespace oddfloor
