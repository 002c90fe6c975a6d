#pragma once

#include <filesystem>
#include <glm/vec2.hpp>
#include <map>
#include <optional>

#include "core/base/json.h"
#include "core/base/problem.h"

namespace oddfloor {

// What a Tiled map or a CSV grid holds, before anyone says what its tiles mean. Here y runs down, as in those files.

inline constexpr uintmax_t kLargestMapBytes = uintmax_t{16} << 20;
/// Over all layers, which also bounds what compressed data may grow to.
inline constexpr int64_t kMostMapCells = int64_t{1} << 22;

/// The top four bits of a tile's number say how it is flipped.
inline constexpr uint32_t kFlipBits = 0xF0000000;

struct SourceTile {
    /// What the designer calls it: its id as Tiled shows it, or the text of its cell.
    std::string key{};
    std::string type{};
    /// Its picture, if it has one. Empty pixels stand for the whole file.
    std::filesystem::path image{};
    Rect pixels{};
    /// Empty in a grid.
    std::string tileset{};
    /// Empty for a cell of a grid that holds no number.
    std::optional<uint32_t> id{};
    Json properties = Json::object();
};

struct SourceCell {
    Point at;
    uint32_t number;
};

/// In tiles.
using Outline = std::vector<glm::dvec2>;

struct SourceObject {
    std::string type{};
    std::string name{};
    /// Of its tile, with the flips; 0 if it has none.
    uint32_t number = 0;
    /// The south-west tile of those that it covers.
    Point at{};
    /// Clockwise.
    int quarterTurns = 0;
    Outline outline{};
    /// The outline is a path, with no inside.
    bool isLine = false;
    /// Its own, over those of its template and its tile.
    Json properties = Json::object();
};

struct SourceLayer {
    std::string name{};
    bool visible = true;
    std::string type{};
    /// The names of those that it is in, innermost first.
    std::vector<std::string> groups{};
    /// Only those that have a tile.
    std::vector<SourceCell> cells{};
    std::vector<SourceObject> objects{};
};

struct TileSource {
    /// Empty for an infinite map.
    Rect bounds{};
    /// Lowest first.
    std::vector<SourceLayer> layers{};
    /// Each that a layer or an object uses, by its number without the flip bits.
    std::map<uint32_t, SourceTile> tiles{};
    Json properties = Json::object();
    Problems warnings{};
};

/// By its extension: .tmx, .tmj or .json, or .csv, .tsv or .txt.
Result<TileSource> loadTileSource(const std::filesystem::path& file);

/// In either of Tiled's formats. Tilesets and object templates are looked for from `folder`.
Result<TileSource> parseTiledMap(std::string_view text, const std::filesystem::path& folder);
Result<TileSource> parseCsvGrid(std::string_view text);

}  // namespace oddfloor
