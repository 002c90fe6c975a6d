#include "core/import/template_import.h"

#include <fmt/format.h>
#include <set>

#include "core/base/text.h"
#include "core/base/text_rows.h"
#include "core/import/thick_walls.h"
#include "core/import/tiled_objects.h"
#include "core/project/project_json.h"
#include "core/project/room_template_json.h"
#include "core/rooms/floor_plan.h"

namespace oddfloor {
namespace {

/// Objects that paint tiles can each cover the whole map.
constexpr int64_t kMostCellsUnderObjects = kMostMapCells;

/// The map's own where a template can have them, so that a round trip keeps the margin.
Result<Rect> canvasOf(const TileSource& source, Rect painted) {
    if (painted.empty())
        return failure("no_floor", {}, "No visible tile is part of a room.",
                       "Paint floor and walls, or show their layer or give it a meaning.");
    const auto fits = [](Rect area) { return std::max(area.width, area.height) <= kLargestTemplateSide; };
    if (!fits(painted))
        return failure(
            "past_limit", {},
            fmt::format("The room is {} tiles, and a side may be {}.", toText(painted.size()), kLargestTemplateSide),
            "Keep one room in a file.");
    return fits(source.bounds.united(painted)) ? source.bounds.united(painted) : painted;
}

/// Tiled swaps a tile's axes first, then flips it across and down, and then turns the object that shows it.
Dir turnedAsTile(Dir facing, uint32_t number, int quarterTurns) {
    Point way{step(facing).x, -step(facing).y};
    if ((number >> 29 & 1) != 0) std::swap(way.x, way.y);
    if ((number >> 31 & 1) != 0) way.x = -way.x;
    if ((number >> 30 & 1) != 0) way.y = -way.y;
    return turnedRight(headingOf({way.x, -way.y}), quarterTurns);
}

/// Those properties that are named as fields. Tiled's XML has all of them as text.
Result<Json> settingsIn(const Json& properties, Fields fields, std::string_view owner) {
    Json settings = Json::object();
    for (const Field& field : fields) {
        const Json* given = find(properties, {std::string(field.key)});
        if (!given || (given->is_string() && given->get<std::string>().empty())) continue;
        auto value = decodeValue(field, *given);
        if (!value && given->is_string())
            value = decodeValue(field, parseJson(given->get<std::string>()).value_or(Json()));
        if (!value)
            return failure("wrong_value", {},
                           fmt::format("The property \"{}\" of {} cannot be {}.", field.key, owner, excerpt(*given)),
                           "Write " + describeValues(field) + ", or rename it.");
        settings[field.key] = encodeValue(field, *value);
    }
    return settings;
}

/// What may come from a map: the settings of a painted room or a block, and those of an object but its kind and tile.
Fields mapFields() {
    static const auto fields = [] {
        std::vector<Field> some;
        std::ranges::copy_if(templateFields(), std::back_inserter(some), [](const Field& field) {
            return field.key != "recipe" && field.when.values.empty() && field.type != FieldType::Rows &&
                   field.type != FieldType::List;
        });
        std::erase(std::ranges::find(some, "type", &Field::key)->choices, nameOf(TemplateType::Layout));
        return some;
    }();
    return fields;
}

/// A tile is drawn facing south. With no facing of its own and no turn, an object turns its back to the nearest wall.
Result<TemplateObject> importedObject(const std::string& kind, const Json& properties, uint32_t number,
                                      int quarterTurns) {
    return settingsIn(properties, objectFields().subspan(2), "a " + kind).map([&](const Json& settings) {
        TemplateObject object{kind};
        const Dir facing = turnedAsTile(*valueNamed<Dir>(settings.value("facing", "S")), number, quarterTurns);
        if (settings.contains("facing") || facing != Dir::South) object.facing = facing;
        object.chance = std::get<Chance>(valueIn(settings, fieldNamed(objectFields(), "chance")));
        object.spot = settings.value("spot", "");
        return object;
    });
}

/// A collision layer has walls and no floor.
void floorTheInside(Grid<Structure>& tiles) {
    if (std::ranges::count(tiles.values(), Structure::Floor) > 0) return;
    Mask exterior(tiles.bounds().grown(1));
    flood(exterior, exterior.bounds().origin(), [&](Point tile) { return tiles.valueOr(tile) == Structure::Outside; });
    for (const Point tile : tiles.bounds())
        if (tiles[tile] == Structure::Outside && !exterior[tile]) tiles[tile] = Structure::Floor;
}

class Importer {
public:
    Importer(const TileSource& source, const Project& project, const Meanings& meanings)
        : source_(source), project_(project), meanings_(source, project, meanings) {}

    Result<ImportedTemplate> run() {
        append(warnings_, meanings_.warnings());
        return meanings_.check()
            .and_then([&] { return canvasOf(source_, painted()); })
            .and_then([&](Rect canvas) { return paint(canvas); })
            .and_then([&] { return addPaintedObjects(); })
            .and_then([&] { return addObjects(); })
            .and_then([&] { return settingsIn(source_.properties, mapFields(), "the map"); })
            .map([&](Json settings) {
                return ImportedTemplate{std::move(drawing_), std::move(settings), warnings_};
            });
    }

private:
    template <class Visit>
    void forEachCell(const SourceLayer& layer, Visit visit) const {
        const std::map<uint32_t, std::string> meanings = meanings_.ofCells(layer);
        for (const SourceCell& cell : meanings.empty() ? std::span<const SourceCell>() : layer.cells)
            if (const std::string& meaning = meanings.at(cell.number & ~kFlipBits);
                !meaning.empty() && meaning != kIgnoredTile)
                visit(cell, meaning);
    }

    Rect painted() const {
        Rect extent;
        for (const SourceLayer& layer : source_.layers) {
            forEachCell(layer, [&](const SourceCell& cell, const std::string& meaning) {
                if (meaning != nameOf(Structure::Outside)) extent = extent.united(Rect::at(cell.at));
            });
        }
        // A room may be drawn with objects alone.
        return extent.empty() && hasStructureObjects() ? source_.bounds : extent;
    }

    bool hasStructureObjects() const {
        return std::ranges::any_of(source_.layers, [&](const SourceLayer& layer) {
            return std::ranges::any_of(layer.objects, [&](const SourceObject& object) {
                return valueNamed<Structure>(meanings_.ofObject(layer, object)).has_value();
            });
        });
    }

    Point tileOf(Point cell) const { return {cell.x - canvas_.x, canvas_.endY() - 1 - cell.y}; }

    Result<void> paint(Rect canvas) {
        canvas_ = canvas;
        Grid<Structure>& tiles = drawing_.tiles = Grid<Structure>(canvas_.size());
        std::vector<std::vector<Point>> doors;
        int64_t covered = 0;
        for (const SourceLayer& layer : source_.layers) {
            forEachCell(layer, [&](const SourceCell& cell, const std::string& meaning) { paintCell(cell, meaning); });
            for (const SourceObject& object : layer.objects) {
                const auto structure = valueNamed<Structure>(meanings_.ofObject(layer, object));
                if (!structure) continue;
                const std::vector<Point> cells = cellsUnder(object, canvas_);
                if (covered += std::ssize(cells); covered > kMostCellsUnderObjects)
                    return failure("past_limit", {},
                                   fmt::format("The map's objects cover more than {} cells.", kMostCellsUnderObjects),
                                   "Keep one room in a map.");
                if (structure == Structure::Door)
                    doors.push_back(cells);
                else
                    for (const Point cell : cells) tiles[tileOf(cell)] = *structure;
            }
        }
        for (const std::vector<Point>& door : doors) paintDoor(door);
        floorTheInside(tiles);
        carryDoorsThrough(tiles);
        return {};
    }

    void paintCell(const SourceCell& cell, const std::string& meaning) {
        const Point tile = tileOf(cell.at);
        const auto structure = valueNamed<Structure>(meaning);
        if (structure || drawing_.tiles.valueOr(tile) == Structure::Outside)
            drawing_.tiles.fill(Rect::at(tile), structure.value_or(Structure::Floor));
        if (!structure) paintedObjects_[{meaning, tile.y, tile.x}] = cell.number;
    }

    /// A door is often drawn larger than its wall is thick, so it takes only the wall, if it lies on one.
    void paintDoor(std::span<const Point> cells) {
        const auto isWall = [&](Point cell) { return isWallOrDoor(drawing_.tiles[tileOf(cell)]); };
        const bool liesOnWall = std::ranges::any_of(cells, isWall);
        for (const Point cell : cells)
            if (!liesOnWall || isWall(cell)) drawing_.tiles[tileOf(cell)] = Structure::Door;
    }

    /// A table painted over six tiles is one table.
    Result<void> addPaintedObjects() {
        std::set<std::pair<std::string, Point>> covered;
        for (const auto& [where, number] : paintedObjects_) {
            const auto& [kind, y, x] = where;
            if (covered.contains({kind, {x, y}})) continue;
            Result<TemplateObject> object =
                importedObject(kind, source_.tiles.at(number & ~kFlipBits).properties, number, 0);
            if (!object) return tl::unexpected(object.error());
            object->at = {x, y};
            for (const Point tile : tilesOf(*object, drawing_.tiles, project_.catalog)) covered.insert({kind, tile});
            drawing_.objects.push_back(std::move(*object));
        }
        return {};
    }

    Result<void> addObjects() {
        std::set<std::string> leftOut;
        for (const SourceLayer& layer : source_.layers) {
            for (const SourceObject& object : layer.objects) {
                const std::string kind = meanings_.ofObject(layer, object);
                if (kind == kIgnoredTile || valueNamed<Structure>(kind)) continue;
                if (kind.empty() || !canvas_.contains(object.at)) {
                    leftOut.insert(describe(object));
                    continue;
                }
                const auto added = importedObject(kind, object.properties, object.number, object.quarterTurns);
                if (!added) return tl::unexpected(added.error());
                drawing_.objects.emplace_back(*added).at = tileOf(object.at);
            }
        }
        if (!leftOut.empty())
            warnings_.push_back(warning(
                "objects_left_out", {},
                fmt::format(
                    "Some objects were left out, as they lie off the map or are of no kind that the project has: {}.",
                    firstFew({leftOut.begin(), leftOut.end()})),
                "To keep one, give it a type such as desk or enemy, or give its type, its tile or its layer a "
                "meaning."));
        return {};
    }

    std::string describe(const SourceObject& object) const {
        if (!object.type.empty()) return excerpt(object.type);
        if (const uint32_t tile = object.number & ~kFlipBits) return "tile " + excerpt(source_.tiles.at(tile).key);
        return object.name.empty() ? "no type" : excerpt(object.name);
    }

    const TileSource& source_;
    const Project& project_;
    Interpreter meanings_;
    Rect canvas_;
    /// The numbers of the cells that are objects, by kind, row and column.
    std::map<std::tuple<std::string, int, int>, uint32_t> paintedObjects_;
    Drawing drawing_;
    Problems warnings_ = source_.warnings;
};

}  // namespace

Result<ImportedTemplate> toTemplate(const TileSource& source, const Project& project, const Meanings& meanings) {
    return Importer(source, project, meanings).run();
}

void storeTemplate(Json& document, const std::string& name, const ImportedTemplate& imported) {
    const Json* old = find(document, templatePath(name));
    Json room = old && old->is_object() ? *old : Json::object();
    room.update(imported.settings);
    room.erase("recipe");
    const Field& type = fieldNamed(templateFields(), "type");
    if (variantOf(room, type) == nameOf(TemplateType::Layout)) room.erase("type");
    // A kind of its own keeps a new room out of every level until it is asked for.
    if (!old && !room.contains("kind")) {
        const std::string usual = spelled(name, readProject(document).kinds());
        room["kind"] = usual.empty() ? name : usual;
    }
    for (const Field& field : templateFields())
        if (!applies(field, templateFields(), room) || !suits(field, variantOf(room, type)))
            room.erase(std::string(field.key));
    room["tiles"] = rowsFromGrid(imported.drawing.tiles, kStructureGlyphs);
    room.erase("objects");
    for (const TemplateObject& object : imported.drawing.objects) room["objects"].push_back(toJson(object));
    setAt(document, templatePath(name), std::move(room));
}

}  // namespace oddfloor
