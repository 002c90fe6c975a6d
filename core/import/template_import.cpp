#include "core/import/template_import.h"

#include <fmt/format.h>
#include <set>

#include "core/base/text.h"
#include "core/base/text_rows.h"
#include "core/rooms/floor_plan.h"

namespace oddfloor {
namespace {

/// In its own spelling; empty if it is not among them.
std::string spelled(const std::string& word, const std::vector<std::string>& known) {
    if (std::ranges::count(known, word) > 0) return word;
    const auto plain = [](std::string_view name) { return lowerCase(spaced(trimmed(name))); };
    const auto found = std::ranges::find(known, plain(word), plain);
    return found == known.end() ? "" : *found;
}

std::string meaningOf(const std::string& key, const std::string& type, const std::vector<std::string>& known,
                      const TileMeanings& meanings) {
    for (const std::string* name : {&key, &type})
        if (const auto given = meanings.find(*name); !name->empty() && given != meanings.end())
            return spelled(given->second, known);
    return spelled(type, known);
}

std::string listed(std::vector<std::string> items) {
    constexpr size_t kMostListed = 12;
    if (items.size() <= kMostListed) return joined(items);
    items.resize(kMostListed);
    return joined(items) + ", ...";
}

Result<void> checkMeanings(const std::vector<TileUse>& uses, const std::vector<std::string>& known,
                           const TileMeanings& meanings) {
    for (const auto& [key, meaning] : meanings)
        if (spelled(meaning, known).empty())
            return failure({}, fmt::format("A tile cannot be {}.", excerpt(meaning)),
                           didYouMean(meaning, known) + "Write one of " + joined(known) + '.');
    std::vector<std::string> unknown;
    std::string guess;
    for (const TileUse& use : uses) {
        if (!use.meaning.empty()) continue;
        unknown.push_back(fmt::format("{} ({} from column {}, row {})", excerpt(use.tile->key),
                                      counted(use.count, "cell"), use.first.x + 1, use.first.y + 1));
        if (guess.empty()) guess = didYouMean(use.tile->type, known);
    }
    if (unknown.empty()) return {};
    return failure({}, fmt::format("Nothing says what these tiles are: {}.", listed(unknown)),
                   guess + "Give them types such as floor and wall, or meanings as in --tile 5=wall --tile '*=floor'.");
}

/// The map's own where a template can have them, so that a round trip keeps the margin.
Result<Rect> canvasOf(const TileSource& source, Rect painted) {
    if (painted.empty())
        return failure({}, "No visible tile is part of a room.", "Paint floor and walls, or show their layer.");
    const auto fits = [](Rect area) { return std::max(area.width, area.height) <= kLargestTemplateSide; };
    if (!fits(painted))
        return failure(
            {},
            fmt::format("The room is {} tiles, and a side may be {}.", toText(painted.size()), kLargestTemplateSide),
            "Keep one room in a file.");
    return fits(source.bounds.united(painted)) ? source.bounds.united(painted) : painted;
}

/// An object is drawn facing south, and one that is not turned finds its own facing.
std::optional<Dir> facingAfter(int quarterTurns) {
    return quarterTurns == 0 ? std::nullopt : std::optional(turnedRight(Dir::South, quarterTurns));
}

int quarterTurnsOf(uint32_t number) {
    // By the horizontal, vertical and diagonal flips, as three bits.
    constexpr std::array kTurns{0, 3, 2, 3, 0, 1, 2, 1};
    return kTurns.at(number >> 29);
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
            return failure({},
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
            return field.key != "recipe" && field.when.value.empty() && field.type != FieldType::Rows &&
                   field.type != FieldType::List;
        });
        std::erase(std::ranges::find(some, "type", &Field::key)->choices, nameOf(TemplateType::Layout));
        return some;
    }();
    return fields;
}

class Importer {
public:
    Importer(const TileSource& source, const Project& project, const TileMeanings& meanings)
        : source_(source), project_(project), meanings_(meanings), known_(meaningsFor(project)) {}

    Result<ImportedTemplate> run() {
        const std::vector<TileUse> uses = tilesUsedIn(source_, project_, meanings_);
        for (const TileUse& use : uses) byTile_[use.tile] = use.meaning;
        for (const auto& given : meanings_) {
            const auto isNamed = [&](const TileUse& use) {
                return use.tile->key == given.first || use.tile->type == given.first;
            };
            if (given.first != kOtherTiles && std::ranges::none_of(uses, isNamed) &&
                std::ranges::count(source_.objects, given.first, &SourceObject::type) == 0)
                warnings_.push_back(
                    warning({}, fmt::format("The map has no tile {}.", excerpt(given.first)), "Check its id."));
        }
        return checkMeanings(uses, known_, meanings_)
            .and_then([&] { return canvasOf(source_, painted()); })
            .and_then([&](Rect canvas) {
                canvas_ = canvas;
                paint();
                return addObjects();
            })
            .and_then([&] { return settingsIn(source_.properties, mapFields(), "the map"); })
            .map([&](Json settings) {
                return ImportedTemplate{std::move(drawing_), std::move(settings), warnings_};
            });
    }

private:
    template <class Visit>
    void forEachCell(Visit visit) const {
        for (const SourceLayer& layer : source_.layers)
            for (const SourceCell& cell : layer.visible ? std::span(layer.cells) : std::span<const SourceCell>())
                if (const std::string& meaning = byTile_.at(&source_.tiles.at(cell.number & ~kFlipBits));
                    meaning != kIgnoredTile)
                    visit(cell, meaning);
    }

    Rect painted() const {
        Rect extent;
        forEachCell([&](const SourceCell& cell, const std::string& meaning) {
            if (meaning != nameOf(Structure::Outside)) extent = extent.united(Rect::at(cell.at));
        });
        return extent;
    }

    Point tileOf(Point cell) const { return {cell.x - canvas_.x, canvas_.endY() - 1 - cell.y}; }

    void paint() {
        Grid<Structure>& tiles = drawing_.tiles = Grid<Structure>(canvas_.size());
        std::map<std::tuple<std::string, int, int>, int> turnsOfObjects;
        forEachCell([&](const SourceCell& cell, const std::string& meaning) {
            const Point tile = tileOf(cell.at);
            const auto structure = valueNamed<Structure>(meaning);
            if (structure || tiles.valueOr(tile) == Structure::Outside)
                tiles.fill(Rect::at(tile), structure.value_or(Structure::Floor));
            if (!structure) turnsOfObjects[{meaning, tile.y, tile.x}] = quarterTurnsOf(cell.number);
        });
        // A table painted over six tiles is one table.
        std::set<std::pair<std::string, Point>> covered;
        for (const auto& [where, turns] : turnsOfObjects) {
            const auto& [kind, y, x] = where;
            if (covered.contains({kind, {x, y}})) continue;
            const TemplateObject& object =
                drawing_.objects.emplace_back(TemplateObject{kind, {x, y}, facingAfter(turns)});
            for (const Point tile : tilesOf(object, tiles, project_.catalog)) covered.insert({kind, tile});
        }
    }

    Result<void> addObjects() {
        const std::vector<std::string> kinds = project_.namesOf(Referent::ObjectKind);
        std::set<std::string> leftOut;
        for (const SourceObject& object : source_.objects) {
            const std::string kind = meaningOf("", object.type, kinds, meanings_);
            if (kind.empty() || !canvas_.contains(object.at)) {
                leftOut.insert(object.type.empty() ? "no type" : excerpt(object.type));
                continue;
            }
            const Result<Json> settings = settingsIn(object.properties, objectFields().subspan(2), "a " + kind);
            if (!settings) return tl::unexpected(settings.error());
            TemplateObject& added = drawing_.objects.emplace_back(
                TemplateObject{kind, tileOf(object.at), facingAfter(object.quarterTurns)});
            if (settings->contains("facing"))
                added.facing = turnedRight(*valueNamed<Dir>(settings->value("facing", "")), object.quarterTurns);
            added.chance = std::get<Chance>(valueIn(*settings, fieldNamed(objectFields(), "chance")));
            added.spot = settings->value("spot", "");
        }
        if (!leftOut.empty())
            warnings_.push_back(warning(
                {},
                fmt::format(
                    "Some objects were left out, as they lie off the map or are of no kind that the project has: {}.",
                    listed({leftOut.begin(), leftOut.end()})),
                "To keep one, give it a type such as desk or enemy."));
        return {};
    }

    const TileSource& source_;
    const Project& project_;
    const TileMeanings& meanings_;
    std::vector<std::string> known_;
    std::map<const SourceTile*, std::string> byTile_;
    Rect canvas_;
    Drawing drawing_;
    Problems warnings_ = source_.warnings;
};

}  // namespace

std::vector<std::string> meaningsFor(const Project& project) {
    std::vector<std::string> meanings = namesOf<Structure>();
    meanings.push_back(kIgnoredTile);
    std::ranges::copy(project.namesOf(Referent::ObjectKind), std::back_inserter(meanings));
    return meanings;
}

std::vector<TileUse> tilesUsedIn(const TileSource& source, const Project& project, const TileMeanings& meanings) {
    std::map<uint32_t, TileUse> byNumber;
    for (const SourceLayer& layer : source.layers)
        if (layer.visible)
            for (const SourceCell& cell : layer.cells)
                ++byNumber.try_emplace(cell.number & ~kFlipBits, TileUse{.first = cell.at}).first->second.count;
    const std::vector<std::string> known = meaningsFor(project);
    const std::string other = meaningOf(kOtherTiles, "", known, meanings);
    std::vector<TileUse> uses;
    for (auto& [number, use] : byNumber) {
        use.tile = &source.tiles.at(number);
        use.meaning = meaningOf(use.tile->key, use.tile->type, known, meanings);
        if (use.meaning.empty()) use.meaning = other;
        uses.push_back(use);
    }
    std::ranges::stable_sort(uses, std::greater{}, &TileUse::count);
    return uses;
}

Result<ImportedTemplate> toTemplate(const TileSource& source, const Project& project, const TileMeanings& meanings) {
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
