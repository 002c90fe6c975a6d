#include <fmt/format.h>
#include <numbers>

#include "core/base/files.h"
#include "core/import/tile_source.h"
#include "core/import/tiled_data.h"
#include "core/import/tiled_objects.h"
#include "core/import/tiled_values.h"
#include "core/import/tiled_xml.h"

namespace oddfloor {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMostLinkedFiles = 200;
constexpr size_t kMostDifferentTiles = 20'000;
constexpr size_t kMostLayers = 1000;
/// A tileset that only an object template has is numbered from here on, above any that a map could list.
constexpr uint32_t kFirstBorrowedTile = 1 << 27;
constexpr uint32_t kTilesPerBorrowedSet = 1 << 18;

struct Tileset {
    const Json* json;
    std::string name;
    fs::path folder;
    std::map<uint32_t, const Json*> tiles{};

    /// Before Tiled 1.2, a tileset kept what it knew of its tiles in objects, by id.
    Json entryOf(uint32_t id) const {
        if (tiles.contains(id)) return *tiles.at(id);
        const Json* entry = find(*json, {"tiles", std::to_string(id)});
        Json old = entry && entry->is_object() && !(*json)["tiles"].is_array() ? *entry : Json::object();
        if (const Json* properties = find(*json, {"tileproperties", std::to_string(id)}))
            old["properties"] = *properties;
        return old;
    }

    SourceTile tile(uint32_t id) const {
        const Json own = entryOf(id);
        SourceTile tile{
            .key = std::to_string(id), .type = typeIn(own), .tileset = name, .id = id, .properties = propertiesIn(own)};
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
    std::vector<std::string> groups{};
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
    const Json& linked(const fs::path& path) {
        static const Json kMissing = Json::object();
        const fs::path file = path.lexically_normal();
        if (const auto known = linked_.find(file); known != linked_.end()) return known->second;
        if (linked_.size() == kMostLinkedFiles) return kMissing;
        const Result<Json> parsed = readFile(file, bytesLeft_).and_then([&](const std::string& text) {
            bytesLeft_ -= text.size();
            return parseTiledFile(text);
        });
        if (!parsed)
            source_.warnings.push_back(warning(
                "tileset_unread", {},
                fmt::format("The types in {} are not known. {}", toUtf8(file.filename()), parsed.error().message),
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

    /// With the number of its first tile; null if the map has none for that number.
    const std::pair<const uint32_t, Tileset>* tilesetFor(uint32_t number) const {
        const auto above = tilesets_.upper_bound(number);
        return above == tilesets_.begin() ? nullptr : &*std::prev(above);
    }

    Result<void> noteTile(uint32_t number) {
        if (source_.tiles.contains(number)) return {};
        const auto* owner = tilesetFor(number);
        SourceTile& tile = source_.tiles[number] =
            owner ? owner->second.tile(number - owner->first) : SourceTile{.key = std::to_string(number), .id = number};
        if (owner && (listIn(map_, "tilesets").size() > 1 || owner->first >= kFirstBorrowedTile))
            tile.key = tile.tileset + ':' + tile.key;
        if (source_.tiles.size() <= kMostDifferentTiles) return {};
        return failure("past_limit", {}, fmt::format("The map uses more than {} different tiles.", kMostDifferentTiles),
                       "Keep one room in a map.");
    }

    Result<void> readLayers(const Json& owner, const Inherited& above) {
        for (const Json& layer : listIn(owner, "layers"))
            if (auto read = readLayer(layer, {above.visible && numberIn(layer, "visible", 1) != 0,
                                              above.x + numberIn(layer, "offsetx") / tileWidth_,
                                              above.y + numberIn(layer, "offsety") / tileHeight_, above.groups});
                !read)
                return read;
        return {};
    }

    Result<void> readLayer(const Json& layer, Inherited own) {
        const bool hasTiles = textIn(layer, "type") == "tilelayer";
        if (!hasTiles && !layer.contains("objects")) {
            own.groups.insert(own.groups.begin(), textIn(layer, "name").substr(0, kLongestName));
            return readLayers(layer, own);
        }
        if (source_.layers.size() == kMostLayers)
            return failure("past_limit", {}, fmt::format("The map has more than {} layers.", kMostLayers),
                           "Keep one room in a map.");
        source_.layers.push_back({textIn(layer, "name"), own.visible, textIn(layer, "class"), own.groups});
        for (const Json& object : listIn(layer, "objects"))
            if (auto read = readObject(completed(object), own); !read) return read;
        return hasTiles ? readTiles(layer, own) : Result<void>();
    }

    Result<void> readTiles(const Json& layer, const Inherited& own) {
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
            return failure("past_limit", {}, fmt::format("The map's layers have more than {} cells.", kMostMapCells),
                           "Keep one room in a map.");
        const auto numbers = decodeTiles(block.contains("data") ? block["data"] : listIn(block, "data"), layer, count);
        if (!numbers) return tl::unexpected(numbers.error());
        for (auto number = numbers->begin(); const Point at : area) {
            const uint32_t flipped = *number++;
            const uint32_t tile = flipped & ~kFlipBits;
            if (tile == 0) continue;
            source_.layers.back().cells.push_back({at + shift, flipped});
            if (auto noted = noteTile(tile); !noted) return noted;
        }
        return {};
    }

    /// The number that a tile of an object template has in this map, which need not list its tileset.
    uint32_t numberInMap(uint32_t number, const Json& entry, const fs::path& folder) {
        const Tileset tileset = tilesetOf(entry, folder);
        auto own = std::ranges::find(tilesets_, tileset.json, [](const auto& listed) { return listed.second.json; });
        if (own == tilesets_.end())
            own = tilesets_.try_emplace(kFirstBorrowedTile + borrowed_++ * kTilesPerBorrowedSet, tileset).first;
        return number - tileNumberIn(entry, "firstgid") + own->first;
    }

    /// The object's own values over those of its template.
    Json completed(const Json& object) {
        Json whole = Json::object();
        if (object.contains("template")) {
            const fs::path file = folder_ / pathFromUtf8(textIn(object, "template"));
            const Json& model = linked(file);
            if (model.contains("object") && model["object"].is_object()) whole = model["object"];
            if (whole.contains("gid") && model.contains("tileset"))
                whole["gid"] = numberInMap(tileNumberIn(whole, "gid"), model["tileset"], file.parent_path());
        }
        Json properties = propertiesIn(whole);
        properties.update(propertiesIn(object));
        if (object.is_object()) whole.update(object);
        whole["properties"] = std::move(properties);
        return whole;
    }

    Result<void> readObject(const Json& object, const Inherited& own) {
        static const Json kNoTileset = Json::object();
        if (numberIn(object, "visible", 1) == 0) return {};
        SourceObject read{.type = typeIn(object),
                          .name = textIn(object, "name"),
                          .number = tileNumberIn(object, "gid"),
                          .quarterTurns = bounded(numberIn(object, "rotation") / 90 + 0.5) & 3,
                          .isLine = object.contains("polyline")};
        const Json* tileset = nullptr;
        if (const uint32_t tile = read.number & ~kFlipBits; tile != 0) {
            if (auto noted = noteTile(tile); !noted) return noted;
            read.properties = source_.tiles.at(tile).properties;
            tileset = tilesetFor(tile) && tilesetFor(tile)->second.json->is_object() ? tilesetFor(tile)->second.json
                                                                                     : &kNoTileset;
        }
        read.properties.update(object["properties"]);
        read.outline = outlineOf(object, tileset);
        if (read.outline.size() > kMostCorners)
            return failure("past_limit", {},
                           fmt::format("A polygon on layer {} has {} corners, and may have {}.",
                                       source_.layers.back().name, read.outline.size(), kMostCorners),
                           "Split it, or paint it in tiles.");
        for (glm::dvec2& corner : read.outline)
            corner = {own.x + corner.x / tileWidth_, own.y + corner.y / tileHeight_};
        read.at = southWestOf(read.outline);
        source_.layers.back().objects.push_back(std::move(read));
        return {};
    }

    const Json& map_;
    fs::path folder_;
    double tileWidth_;
    double tileHeight_;
    std::map<fs::path, Json> linked_;
    uintmax_t bytesLeft_ = kLargestMapBytes;
    /// By the number of their first tile.
    std::map<uint32_t, Tileset> tilesets_;
    uint32_t borrowed_ = 0;
    int64_t cells_ = 0;
    TileSource source_;
};

}  // namespace

Result<TileSource> parseTiledMap(std::string_view text, const fs::path& folder) {
    const Result<Json> map = parseTiledFile(text);
    if (!map) return tl::unexpected(map.error());
    const std::string orientation = lowerCase(textIn(*map, "orientation"));
    if (orientation.empty() || !map->contains("layers"))
        return failure("wrong_format", {}, "This is not a Tiled map.", "Choose a .tmx or .tmj file that Tiled saved.");
    if (orientation != "orthogonal")
        return failure("wrong_format", {},
                       fmt::format("The map is {}, and rooms have square tiles.", excerpt(orientation)),
                       "Make it orthogonal in Tiled's map properties.");
    return MapReader(*map, folder).read();
}

}  // namespace oddfloor
