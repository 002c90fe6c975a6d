#include <fmt/format.h>
#include <numbers>

#include "core/base/files.h"
#include "core/import/tile_source.h"
#include "core/import/tiled_data.h"
#include "core/import/tiled_values.h"
#include "core/import/tiled_xml.h"

namespace oddfloor {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMostLinkedFiles = 200;
constexpr size_t kMostDifferentTiles = 20'000;

struct Tileset {
    const Json* json;
    std::string name;
    fs::path folder;
    std::map<uint32_t, const Json*> tiles{};

    SourceTile tile(uint32_t id) const {
        static const Json kPlain = Json::object();
        const Json& own = tiles.contains(id) ? *tiles.at(id) : kPlain;
        SourceTile tile{std::to_string(id), typeIn(own)};
        if (own.contains("image")) tile.image = folder / pathFromUtf8(textIn(own, "image"));
        const auto columns = static_cast<uint32_t>(std::max(wholeIn(*json, "columns"), 0));
        if (!json->contains("image") || columns == 0) return tile;
        const auto start = [&](uint32_t index, const char* side) {
            return bounded(numberIn(*json, "margin") + index * (numberIn(*json, side) + numberIn(*json, "spacing")));
        };
        tile.image = folder / pathFromUtf8(textIn(*json, "image"));
        tile.pixels = {start(id % columns, "tilewidth"), start(id / columns, "tileheight"), wholeIn(*json, "tilewidth"),
                       wholeIn(*json, "tileheight")};
        return tile;
    }
};

/// What a layer takes from the groups that it is in.
struct Inherited {
    bool visible = true;
    /// In tiles.
    double x = 0;
    double y = 0;
};

class MapReader {
public:
    MapReader(const Json& map, fs::path folder)
        : map_(map),
          folder_(std::move(folder)),
          tileWidth_(std::max(numberIn(map, "tilewidth"), 1.0)),
          tileHeight_(std::max(numberIn(map, "tileheight"), 1.0)) {}

    Result<TileSource> read() {
        if (numberIn(map_, "infinite") == 0) source_.bounds = {0, 0, wholeIn(map_, "width"), wholeIn(map_, "height")};
        source_.properties = propertiesIn(map_);
        for (const Json& entry : listIn(map_, "tilesets"))
            tilesets_.try_emplace(tileNumberIn(entry, "firstgid"), tilesetOf(entry, folder_));
        return readLayers(map_, {}).map([&] { return std::move(source_); });
    }

private:
    /// A map can be imported without the files that it links to, as they only give tiles their types.
    const Json& linked(const fs::path& file) {
        static const Json kMissing = Json::object();
        if (const auto known = linked_.find(file); known != linked_.end()) return known->second;
        if (linked_.size() == kMostLinkedFiles) return kMissing;
        const Result<Json> parsed = readFile(file, bytesLeft_).and_then([&](const std::string& text) {
            bytesLeft_ -= text.size();
            return parseTiledFile(text);
        });
        if (!parsed)
            source_.warnings.push_back(warning(
                {}, fmt::format("The types in {} are not known. {}", toUtf8(file.filename()), parsed.error().message),
                "Put it where the map expects it, or say what its tiles are."));
        return linked_[file] = parsed.value_or(kMissing);
    }

    Tileset tilesetOf(const Json& entry, const fs::path& folder) {
        const fs::path file = folder / pathFromUtf8(textIn(entry, "source"));
        Tileset tileset = entry.contains("source") ? Tileset{&linked(file), toUtf8(file.stem()), file.parent_path()}
                                                   : Tileset{&entry, "", folder};
        if (tileset.json->contains("name")) tileset.name = textIn(*tileset.json, "name");
        for (const Json& tile : listIn(*tileset.json, "tiles")) tileset.tiles[tileNumberIn(tile, "id")] = &tile;
        return tileset;
    }

    SourceTile tileOf(uint32_t number) const {
        auto above = tilesets_.upper_bound(number);
        if (above == tilesets_.begin()) return {std::to_string(number)};
        const auto& [first, tileset] = *--above;
        SourceTile tile = tileset.tile(number - first);
        if (tilesets_.size() > 1) tile.key = tileset.name + ':' + tile.key;
        return tile;
    }

    Result<void> readLayers(const Json& owner, const Inherited& above) {
        for (const Json& layer : listIn(owner, "layers")) {
            const Inherited own{above.visible && numberIn(layer, "visible", 1) != 0,
                                above.x + numberIn(layer, "offsetx") / tileWidth_,
                                above.y + numberIn(layer, "offsety") / tileHeight_};
            if (auto read = textIn(layer, "type") == "tilelayer" ? readTiles(layer, own) : readLayers(layer, own);
                !read)
                return read;
            for (const Json& object : listIn(layer, "objects"))
                if (own.visible && numberIn(object, "visible", 1) != 0) readObject(object, own);
        }
        return {};
    }

    Result<void> readTiles(const Json& layer, const Inherited& own) {
        source_.layers.push_back({textIn(layer, "name"), own.visible});
        const Point shift{bounded(own.x + 0.5), bounded(own.y + 0.5)};
        if (!layer.contains("chunks") && !source_.bounds.empty()) return readBlock(layer, layer, shift);
        for (const Json& chunk : listIn(layer, "chunks"))
            if (auto read = readBlock(chunk, layer, shift); !read) return read;
        return {};
    }

    Result<void> readBlock(const Json& block, const Json& layer, Point shift) {
        const Rect area{wholeIn(block, "x"), wholeIn(block, "y"), wholeIn(block, "width"), wholeIn(block, "height")};
        const int64_t count = area.empty() ? 0 : int64_t{area.width} * area.height;
        cells_ += count;
        if (cells_ > kMostMapCells)
            return failure({}, fmt::format("The map's layers have more than {} cells.", kMostMapCells),
                           "Keep one room in a map.");
        const auto numbers = decodeTiles(block.contains("data") ? block["data"] : listIn(block, "data"), layer, count);
        if (!numbers) return tl::unexpected(numbers.error());
        for (auto number = numbers->begin(); const Point at : area) {
            const uint32_t flipped = *number++;
            const uint32_t tile = flipped & ~kFlipBits;
            if (tile == 0) continue;
            source_.layers.back().cells.push_back({at + shift, flipped});
            if (!source_.tiles.contains(tile)) source_.tiles[tile] = tileOf(tile);
            if (source_.tiles.size() > kMostDifferentTiles)
                return failure({}, fmt::format("The map uses more than {} different tiles.", kMostDifferentTiles),
                               "Keep one room in a map.");
        }
        return {};
    }

    /// The object's own values over those of its template, with the type of its tile if it has no other.
    Json completed(const Json& object) {
        Json whole = Json::object();
        std::string tileType;
        if (object.contains("template")) {
            const fs::path file = folder_ / pathFromUtf8(textIn(object, "template"));
            const Json& model = linked(file);
            if (model.contains("object") && model["object"].is_object()) whole = model["object"];
            if (whole.contains("gid") && model.contains("tileset"))
                tileType =
                    tilesetOf(model["tileset"], file.parent_path())
                        .tile((tileNumberIn(whole, "gid") & ~kFlipBits) - tileNumberIn(model["tileset"], "firstgid"))
                        .type;
        }
        Json properties = propertiesIn(whole);
        properties.update(propertiesIn(object));
        if (object.is_object()) whole.update(object);
        if (object.contains("gid")) tileType = tileOf(tileNumberIn(object, "gid") & ~kFlipBits).type;
        const std::string type = typeIn(whole);
        whole["type"] = !type.empty() ? type : !tileType.empty() ? tileType : textIn(whole, "name");
        whole["values"] = std::move(properties);
        return whole;
    }

    void readObject(const Json& listed, const Inherited& own) {
        const Json object = completed(listed);
        const int turns = bounded(numberIn(object, "rotation") / 90 + 0.5) & 3;
        // It turns about its anchor: the top left, or for a tile object the bottom left.
        double across = numberIn(object, "width");
        double down = numberIn(object, "height") * (object.contains("gid") ? -1 : 1);
        for (int turn = 0; turn < turns; ++turn) across = -std::exchange(down, across);
        const double west = own.x + (numberIn(object, "x") + std::min(across, 0.0)) / tileWidth_;
        const double south = own.y + (numberIn(object, "y") + std::max(down, 0.0)) / tileHeight_;
        // The middle of its south-west tile, or of all of it if it is smaller.
        const Point at{bounded(west + std::min(std::abs(across) / tileWidth_, 1.0) / 2),
                       bounded(south - std::min(std::abs(down) / tileHeight_, 1.0) / 2)};
        source_.objects.push_back({textIn(object, "type"), at, turns, object["values"]});
    }

    const Json& map_;
    fs::path folder_;
    double tileWidth_;
    double tileHeight_;
    std::map<fs::path, Json> linked_;
    uintmax_t bytesLeft_ = kLargestMapBytes;
    /// By the number of their first tile.
    std::map<uint32_t, Tileset> tilesets_;
    int64_t cells_ = 0;
    TileSource source_;
};

}  // namespace

Result<TileSource> parseTiledMap(std::string_view text, const fs::path& folder) {
    const Result<Json> map = parseTiledFile(text);
    if (!map) return tl::unexpected(map.error());
    const std::string orientation = lowerCase(textIn(*map, "orientation"));
    if (orientation.empty() || !map->contains("layers"))
        return failure({}, "This is not a Tiled map.", "Choose a .tmx or .tmj file that Tiled saved.");
    if (orientation != "orthogonal")
        return failure({}, fmt::format("The map is {}, and rooms have square tiles.", excerpt(orientation)),
                       "Make it orthogonal in Tiled's map properties.");
    return MapReader(*map, folder).read();
}

}  // namespace oddfloor
