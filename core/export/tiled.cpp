#include "core/export/tiled.h"

#include <fmt/format.h>
#include <functional>

#include "core/base/checksum.h"
#include "core/base/codecs/png.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/level/level_json.h"
#include "core/plan/plan.h"
#include "core/project/project_json.h"
#include "core/project/room_template_json.h"
#include "core/rooms/floor_plan.h"
#include "core/scene/locked_doors.h"
#include "core/scene/positions.h"

namespace oddfloor {
namespace {

constexpr int kTilePixels = 32;
constexpr int kWallPixels = 4;

// Tile ids. The first five are the structures, after Outside as 0.
constexpr int kCorridorTile = kNames<Structure>.size();
constexpr int kAnomalyTiles = kCorridorTile;
constexpr int kThinWallTiles = kAnomalyTiles + kNames<Anomaly>.size() - 1;
constexpr int kLastTile = kThinWallTiles + 15;

std::string typeOf(int tile) {
    if (tile < kCorridorTile) return std::string(nameOf(static_cast<Structure>(tile)));
    if (tile == kCorridorTile) return "corridor";
    if (tile <= kThinWallTiles) return std::string(nameOf(static_cast<Anomaly>(tile - kAnomalyTiles)));
    return "thin_wall_" + joined(DirSet::fromBits(tile - kThinWallTiles).names(), "");
}

void drawTile(Picture& picture, int tile) {
    const Rect area{(tile - 1) * kTilePixels, 0, kTilePixels, kTilePixels};
    if (tile <= kThinWallTiles) {
        const Colour colour = tile < kCorridorTile    ? inkOf(static_cast<Structure>(tile))
                              : tile == kCorridorTile ? kCorridorInk
                                                      : inkOf(static_cast<Anomaly>(tile - kAnomalyTiles));
        return picture.fill(area, {colour, UINT8_MAX});
    }
    for (const Dir side : kDirs)
        if (const Rect edge = edgeOf(area, side); DirSet::fromBits(tile - kThinWallTiles).has(side))
            picture.fill(edge.united(edge.moved(step(side) * (1 - kWallPixels))), {inkOf(Structure::Wall), UINT8_MAX});
}

Picture tilesetPicture(int tileCount) {
    Picture picture(Size{tileCount * kTilePixels, kTilePixels});
    for (int tile = 1; tile <= tileCount; ++tile) drawTile(picture, tile);
    return picture;
}

/// Tiled has no lists, so one is written as its JSON text.
Json propertiesOf(const Json& values) {
    Json list = Json::array();
    for (const auto& item : values.items()) {
        const Json& value = item.value();
        const char* type = value.is_boolean() ? "bool" : value.is_number() ? "float" : "string";
        list.push_back(
            {{"name", item.key()}, {"type", type}, {"value", value.is_structured() ? Json(value.dump()) : value}});
    }
    return list;
}

class MapWriter {
public:
    explicit MapWriter(Rect bounds) : bounds_(bounds) {}

    void addTiles(const char* name, const std::function<int(Point)>& tileAt, double opacity = 1) {
        Json data = Json::array();
        for (int y = bounds_.endY() - 1; y >= bounds_.y; --y)
            for (int x = bounds_.x; x < bounds_.endX(); ++x) data.push_back(tileAt({x, y}));
        addLayer(name, "tilelayer", opacity)
            .update({{"width", bounds_.width}, {"height", bounds_.height}, {"data", std::move(data)}});
    }

    /// Puts the layers that have been added since the last group into one of that name.
    void group(const std::string& name, bool isShown, const Json& properties) {
        Json members = std::exchange(layers_, Json::array());
        Json& group = groups_.emplace_back(std::move(addLayer(name.c_str(), "group", 1)));
        group.update({{"visible", isShown}, {"properties", propertiesOf(properties)}, {"layers", std::move(members)}});
        layers_.clear();
    }

    void startObjects(const char* name) { addLayer(name, "objectgroup", 1)["objects"] = Json::array(); }

    void addArea(std::string_view name, std::string_view type, Rect tiles, const Json& properties) {
        addObject(name, type, {tiles.x, tiles.endY(), 0}, properties)
            .update({{"width", tiles.width * kTilePixels}, {"height", tiles.height * kTilePixels}});
    }

    void addPoint(std::string_view name, std::string_view type, glm::dvec3 at, Dir facing, const Json& properties) {
        addObject(name, type, at, properties).update({{"point", true}, {"rotation", (360 - yawOf(facing)) % 360}});
    }

    /// In pixels, with y down.
    Point pixelOf(glm::dvec3 at) const {
        return {static_cast<int>((at.x - bounds_.x) * kTilePixels),
                static_cast<int>((bounds_.endY() - at.y) * kTilePixels)};
    }

    OutputFiles files(const std::filesystem::path& path, const Json& properties, int tileCount) const {
        const Picture picture = tilesetPicture(tileCount);
        Json tiles = Json::array();
        for (int tile = 1; tile <= tileCount; ++tile) tiles.push_back({{"id", tile - 1}, {"type", typeOf(tile)}});
        const std::filesystem::path image = tilesetPathOf(path);
        const Json tileset{{"firstgid", 1},
                           {"name", "oddfloor"},
                           {"image", toUtf8(image.filename())},
                           {"imagewidth", picture.size().width},
                           {"imageheight", kTilePixels},
                           {"tilewidth", kTilePixels},
                           {"tileheight", kTilePixels},
                           {"tilecount", tileCount},
                           {"columns", tileCount},
                           {"margin", 0},
                           {"spacing", 0},
                           {"tiles", tiles}};
        const Json map{{"type", "map"},
                       {"version", "1.8"},
                       {"orientation", "orthogonal"},
                       {"renderorder", "right-down"},
                       {"width", bounds_.width},
                       {"height", bounds_.height},
                       {"tilewidth", kTilePixels},
                       {"tileheight", kTilePixels},
                       {"infinite", false},
                       {"nextlayerid", layerCount_ + 1},
                       {"nextobjectid", objects_ + 1},
                       {"properties", propertiesOf(properties)},
                       {"tilesets", Json::array({tileset})},
                       {"layers", groups_.empty() ? layers_ : groups_}};
        return {{path, formatJson(map)}, {image, toPng(picture)}};
    }

private:
    Json& addLayer(const char* name, const char* type, double opacity) {
        layers_.push_back({{"id", ++layerCount_},
                           {"name", name},
                           {"type", type},
                           {"x", 0},
                           {"y", 0},
                           {"visible", true},
                           {"opacity", plainNumber(opacity)}});
        return layers_.back();
    }

    Json& addObject(std::string_view name, std::string_view type, glm::dvec3 at, const Json& properties) {
        Json& objects = layers_.back()["objects"];
        objects.push_back({{"id", ++objects_},
                           {"name", name},
                           {"type", type},
                           {"x", pixelOf(at).x},
                           {"y", pixelOf(at).y},
                           {"width", 0},
                           {"height", 0},
                           {"rotation", 0},
                           {"visible", true},
                           {"properties", propertiesOf(properties)}});
        return objects.back();
    }

    Rect bounds_;
    Json layers_ = Json::array();
    Json groups_ = Json::array();
    int layerCount_ = 0;
    int objects_ = 0;
};

void addTileLayers(MapWriter& writer, const TileMap& map) {
    writer.addTiles("tiles", [&](Point tile) {
        return map.corridorAt(tile) ? kCorridorTile : static_cast<int>(map[tile].structure);
    });
    writer.addTiles(
        "anomalies",
        [&](Point tile) {
            const auto anomaly = static_cast<int>(map.anomalyAt(tile));
            return anomaly == 0 ? 0 : kAnomalyTiles + anomaly;
        },
        0.3);
    writer.addTiles("thin_walls", [&](Point tile) {
        return map[tile].surfaceCount == 0 || map[tile].walls.empty() ? 0 : kThinWallTiles + map[tile].walls.bits();
    });
}

void addTriggers(MapWriter& writer, const TileMap& map, std::span<const LockedDoor> locks) {
    writer.startObjects("triggers");
    for (const Trigger& trigger : map.triggers()) {
        const Point to = writer.pixelOf(trigger.to.middle());
        Json values{{"seam", trigger.seam->id},
                    {"seam_kind", nameOf(trigger.seam->kind)},
                    {"side", nameOf(trigger.side)},
                    {"to_x", to.x},
                    {"to_y", to.y},
                    {"turn", 90 * trigger.quarterTurns()},
                    {"lap_set", trigger.lapSet()}};
        if (trigger.to.storey != trigger.from.storey) values["to_storey"] = trigger.to.storey;
        if (trigger.inIllusion && !trigger.addsLaps()) values["lap_next"] = joinedNumbers(trigger.lapTable(), ",");
        if (trigger.addsLaps()) values.update({{"lap_add", trigger.lapStep()}, {"lap_out", trigger.lapOut()}});
        writer.addPoint(trigger.id(), "teleport", trigger.from.middle(), trigger.from.heading, values);
    }
    for (const LockedDoor& locked : locks) {
        if (locked.door.storey != map.storeyNumber()) continue;
        Json values = toJson(propertiesOf(locked.door->latch));
        if (locked.door->latch.opensFrom != OpensFrom::Either) values["facing"] = nameOf(locked.door->facing);
        writer.addArea(locked.id, kLockedDoor, locked.door->thin ? locked.door->doorway() : locked.door->tiles, values);
    }
    for (const Connector* connector : map.connectors())
        writer.addArea(
            connector->shaft, nameOf(connector->kind), connector->tiles,
            {{"facing", nameOf(connector->facing)}, {"to", connector->from + connector->to() - map.storeyNumber()}});
    for (const Room& room : map.storey().rooms)
        if (!room.well.empty()) writer.addArea(room.id, "well", room.well, Json::object());
}

void addStorey(MapWriter& writer, const TileMap& map, std::span<const LockedDoor> locks) {
    const Level& level = map.level();
    const Storey& storey = map.storey();
    addTileLayers(writer, map);
    writer.startObjects("rooms");
    for (const Room& room : storey.rooms)
        writer.addArea(room.id, "room", room.bounds(),
                       {{"kind", room.kind}, {"template", room.templateName}, {"theme", room.theme}});
    writer.startObjects("objects");
    for (const Object& object : storey.objects)
        writer.addArea("", object.kind, level.tilesOf(object), {{"id", object.id}, {"facing", nameOf(object.facing)}});
    writer.startObjects("markers");
    for (const Marker& marker : storey.markers) {
        Json values = toJson(marker.properties);
        values["id"] = marker.id;
        writer.addPoint("", nameOf(marker.kind), positionOf(map, marker.at), marker.facing, values);
    }
    addTriggers(writer, map, locks);
}

}  // namespace

std::filesystem::path tilesetPathOf(std::filesystem::path map) {
    return map.replace_extension(".tiles.png");
}

bool isTilesetPicture(const Picture& picture) {
    return picture == tilesetPicture(std::min(picture.size().width / kTilePixels, kLastTile));
}

OutputFiles toTiled(const Level& level, const std::filesystem::path& path) {
    const LevelMap maps(level);
    const Rect bounds = level.bounds();
    const std::vector<LockedDoor> locks = lockedDoorsOf(maps);
    MapWriter writer(bounds);
    for (const TileMap& map : maps) {
        addStorey(writer, map, locks);
        if (const int number = map.storeyNumber(); level.storeyCount() > 1)
            writer.group("storey_" + std::to_string(number), number == 0,
                         {{"elevation", metres(map.storey().elevation)}});
    }
    OutputFiles files = writer.files(path,
                                     {{"level", level.name},
                                      {"seed", std::to_string(level.seed)},
                                      {"hash", hashOf(level)},
                                      {"origin_x", bounds.x},
                                      {"origin_y", bounds.y}},
                                     kLastTile);
    files.front().bytes = withChecksumKey(std::move(files.front().bytes));
    return files;
}

Result<OutputFiles> templateToTiled(const Json& document, const std::string& name, const std::filesystem::path& path) {
    const Project project = readProject(document);
    const RoomTemplate* room = project.findTemplate(name);
    if (!room)
        return failure("unknown_name", {{"templates"}}, fmt::format("There is no template \"{}\".", name),
                       didYouMean(name, project.templateNames()) + "Check its name.");
    const Grid<Structure>& tiles = room->drawing.tiles;
    if (tiles.bounds().empty())
        return failure("wrong_template_type", {templatePath(name)}, "This template is not painted in tiles.",
                       "Choose a painted room or a block, or convert the recipe.");
    MapWriter writer(tiles.bounds());
    writer.addTiles("tiles", [&](Point tile) { return static_cast<int>(tiles[tile]); });
    writer.startObjects("objects");
    for (const TemplateObject& object : room->drawing.objects) {
        Json values = toJson(object);
        for (const char* shown : {"kind", "at"}) values.erase(shown);
        writer.addArea("", object.kind, tilesOf(object, tiles, project.catalog), values);
    }
    Json settings = *find(document, templatePath(name));
    for (const char* shown : {"tiles", "objects"}) settings.erase(shown);
    if (room->isRoom()) settings["kind"] = room->kind;
    return writer.files(path, settings, kCorridorTile - 1);
}

}  // namespace oddfloor
