#include "core/import/meanings.h"

#include <charconv>
#include <fmt/format.h>

#include "core/base/text.h"

namespace oddfloor {
namespace {

struct IdRange {
    /// Empty for the only one.
    std::string tileset;
    uint32_t first = 0;
    uint32_t last = 0;

    bool contains(const SourceTile& tile) const {
        const bool isItsSet =
            tileset.empty() ? !tile.key.starts_with(tile.tileset + ':') : tileset == lowerCase(tile.tileset);
        return isItsSet && tile.id && *tile.id >= first && *tile.id <= last;
    }
};

/// "5", "30..37" or "30-37", perhaps after "TILESET:".
std::optional<IdRange> parseIdRange(std::string_view text) {
    const size_t colon = text.rfind(':');
    IdRange range{colon == std::string_view::npos ? "" : lowerCase(text.substr(0, colon))};
    text = trimmed(text.substr(colon + 1));
    const size_t gap = text.find_first_of(".-");
    const std::string_view last =
        gap == std::string_view::npos ? text : text.substr(gap + (text.substr(gap).starts_with("..") ? 2 : 1));
    const auto read = [](std::string_view digits, uint32_t& id) {
        const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), id);
        return fault == std::errc() && end == digits.data() + digits.size();
    };
    if (!read(trimmed(text.substr(0, gap)), range.first) || !read(trimmed(last), range.last)) return {};
    if (range.first > range.last) std::swap(range.first, range.last);
    return range;
}

bool isNameOf(const std::string& name, const SourceLayer& layer) {
    return !spelled(name, {layer.name}).empty() || !spelled(name, layer.groups).empty() || name == layer.name;
}

/// "Walls" as "wall".
std::string singularOf(const std::string& name) {
    const std::string lower = lowerCase(trimmed(name));
    if (lower.ends_with("ies")) return lower.substr(0, lower.size() - 3) + 'y';
    return lower.ends_with('s') ? lower.substr(0, lower.size() - 1) : lower;
}

}  // namespace

std::vector<std::string> meaningsFor(const Project& project) {
    std::vector<std::string> meanings = namesOf<Structure>();
    meanings.push_back(kIgnoredTile);
    std::ranges::copy(project.namesOf(Referent::ObjectKind), std::back_inserter(meanings));
    return meanings;
}

std::string spelled(const std::string& word, const std::vector<std::string>& known) {
    if (std::ranges::count(known, word) > 0) return word;
    const auto plain = [](std::string_view name) { return lowerCase(spaced(trimmed(name))); };
    const auto found = std::ranges::find(known, plain(word), plain);
    return found == known.end() ? "" : *found;
}

bool isNameOf(const std::string& name, const SourceTile& tile) {
    const auto range = parseIdRange(name);
    return (range && range->contains(tile)) || !spelled(name, {tile.key, tile.type}).empty();
}

Interpreter::Interpreter(const TileSource& source, const Project& project, const Meanings& given)
    : source_(source), given_(given), known_(meaningsFor(project)), patterns_(given.tiles) {
    for (const auto& [number, tile] : source.tiles)
        if (!tile.tileset.empty()) patterns_.erase(tile.key);
    for (const auto& [number, tile] : source.tiles) ofTiles_[number] = ofTile(tile);
}

std::string Interpreter::ofTile(const SourceTile& tile) const {
    for (const std::string* name : {&tile.key, &tile.type})
        if (const auto given = given_.tiles.find(*name); !name->empty() && given != given_.tiles.end())
            return spelled(given->second, known_);
    std::optional<std::pair<uint32_t, std::string>> narrowest;
    const std::string own = spelled(tile.type, known_);
    for (const auto& [name, meaning] : patterns_) {
        if (!isNameOf(name, tile)) continue;
        const auto range = parseIdRange(name);
        const auto isExactly = [&wanted = name](const auto& other) { return other.second.key == wanted; };
        // Where a grid has both d and D, a meaning for d leaves D a door.
        if (!range && !own.empty() && std::ranges::any_of(source_.tiles, isExactly)) continue;
        if (const uint32_t width = range ? range->last - range->first : 0; !narrowest || width < narrowest->first)
            narrowest = {width, meaning};
    }
    return narrowest ? spelled(narrowest->second, known_) : own;
}

std::string Interpreter::ofWord(const std::string& word) const {
    const std::string name = word.empty() || word == kOtherTiles ? "" : spelled(word, keysOf(patterns_));
    return spelled(name.empty() ? word : given_.tiles.at(name), known_);
}

std::string Interpreter::givenTo(const SourceLayer& layer) const {
    std::vector<std::string> names = layer.groups;
    names.insert(names.begin(), layer.name);
    for (const std::string& name : names) {
        const auto given = given_.layers.find(spelled(name, keysOf(given_.layers)));
        if (given == given_.layers.end() || (given->first.empty() && !name.empty())) continue;
        return lowerCase(given->second) == kOwnMeanings ? kOwnMeanings : spelled(given->second, known_);
    }
    return layer.visible ? "" : kIgnoredTile;
}

std::string Interpreter::ofLayer(const SourceLayer& layer) const {
    if (std::string given = givenTo(layer); !given.empty() && given != kOwnMeanings) return given;
    if (!layer.cells.empty() && given_.tiles.contains(kOtherTiles))
        return spelled(given_.tiles.at(kOtherTiles), known_);
    return ofLayersName(layer);
}

std::string Interpreter::ofLayersName(const SourceLayer& layer) const {
    for (const std::string& name : {layer.type, layer.name, singularOf(layer.name)})
        if (std::string meaning = spelled(name, known_); !meaning.empty() && meaning != kIgnoredTile) return meaning;
    return {};
}

std::map<uint32_t, std::string> Interpreter::ofCells(const SourceLayer& layer) const {
    if (givenTo(layer) == kIgnoredTile) return {};
    const std::string rest = ofLayer(layer);
    std::map<uint32_t, std::string> meanings;
    for (const SourceCell& cell : layer.cells)
        if (const auto [entry, isNew] = meanings.try_emplace(cell.number & ~kFlipBits); isNew)
            entry->second = ofTiles_.at(entry->first).empty() ? rest : ofTiles_.at(entry->first);
    return meanings;
}

std::string Interpreter::ofObject(const SourceLayer& layer, const SourceObject& object) const {
    if (givenTo(layer) == kIgnoredTile) return kIgnoredTile;
    const uint32_t tile = object.number & ~kFlipBits;
    std::string meaning = ofWord(object.type);
    if (meaning.empty() && tile != 0) meaning = ofTiles_.at(tile);
    if (meaning.empty() && object.type.empty()) meaning = ofWord(object.name);
    return meaning.empty() ? ofLayer(layer) : meaning;
}

std::vector<TileUse> Interpreter::uses() const {
    std::map<uint32_t, TileUse> byNumber;
    const auto count = [&](uint32_t number, Point at, const std::string& meaning, bool isCell) {
        TileUse& use = byNumber.try_emplace(number, TileUse{&source_.tiles.at(number), 0, at, meaning}).first->second;
        ++use.count;
        if (isCell && meaning.empty() && !use.isUnknown) use = {use.tile, use.count, at, "", true};
    };
    for (const SourceLayer& layer : source_.layers) {
        if (givenTo(layer) == kIgnoredTile) continue;
        const std::map<uint32_t, std::string> meanings = ofCells(layer);
        for (const SourceCell& cell : layer.cells)
            count(cell.number & ~kFlipBits, cell.at, meanings.at(cell.number & ~kFlipBits), true);
        for (const SourceObject& object : layer.objects)
            if (const uint32_t tile = object.number & ~kFlipBits)
                count(tile, object.at, ofObject(layer, object), false);
    }
    std::vector<TileUse> uses;
    uses.reserve(byNumber.size());
    for (const auto& entry : byNumber) uses.push_back(entry.second);
    std::ranges::stable_sort(uses, std::greater{}, &TileUse::count);
    return uses;
}

Result<void> Interpreter::checkLayerNames() const {
    std::vector<std::string> names;
    names.reserve(source_.layers.size());
    for (const SourceLayer& layer : source_.layers) names.push_back(layer.name);
    for (const std::string& name : keysOf(given_.layers))
        if (std::ranges::none_of(source_.layers, [&](const SourceLayer& layer) { return isNameOf(name, layer); }))
            return failure("unknown_layer", {}, fmt::format("The map has no layer {}.", excerpt(name)),
                           didYouMean(name, names) + "Its layers are " + firstFew(names) + '.');
    return {};
}

std::string Interpreter::adviceOnLayers() const {
    std::vector<std::string> unknown;
    std::vector<std::string> hidden;
    for (const SourceLayer& layer : source_.layers) {
        if (std::ranges::any_of(ofCells(layer), [](const auto& entry) { return entry.second.empty(); }))
            unknown.push_back(excerpt(layer.name));
        if (!layer.visible && givenTo(layer) == kIgnoredTile) hidden.push_back(excerpt(layer.name));
    }
    if (source_.layers.size() == 1) return " --tile '*=floor' stands for all the rest.";
    return fmt::format(" Or give their layers one, as in --layer NAME=ignore: {}.", firstFew(unknown)) +
           (hidden.empty() ? "" : fmt::format(" A hidden layer is read only if it has one: {}.", firstFew(hidden)));
}

Result<void> Interpreter::check() const {
    if (Result<void> named = checkLayerNames(); !named) return named;
    for (const auto* given : {&given_.tiles, &given_.layers})
        for (const auto& [name, meaning] : *given)
            if (const bool isLayer = given == &given_.layers;
                spelled(meaning, known_).empty() && !(isLayer && lowerCase(meaning) == kOwnMeanings))
                return failure("bad_meaning", {},
                               fmt::format("A {} cannot be {}.", isLayer ? "layer" : "tile", excerpt(meaning)),
                               didYouMean(meaning, known_) + "Write one of " + joined(known_) + '.');
    std::vector<std::string> unknown;
    std::string guess;
    for (const TileUse& use : uses()) {
        if (!use.isUnknown) continue;
        unknown.push_back(fmt::format("{} ({} from column {}, row {})", excerpt(use.tile->key),
                                      counted(use.count, "cell"), use.first.x + 1, use.first.y + 1));
        if (guess.empty()) guess = didYouMean(use.tile->type, known_);
    }
    if (unknown.empty() || given_.skipsUnknown) return {};
    return failure(
        "tiles_without_meaning", {}, fmt::format("Nothing says what these tiles are: {}.", firstFew(unknown)),
        guess + "Give them types such as floor and wall, or meanings as in --tile 30..37=wall." + adviceOnLayers());
}

Problems Interpreter::warnings() const {
    Problems warnings;
    const auto anyLayer = [&](auto holds) { return std::ranges::any_of(source_.layers, holds); };
    for (const std::string& name : keysOf(patterns_)) {
        const auto hasSuchObject = [&](const SourceLayer& layer) {
            return std::ranges::any_of(layer.objects, [&](const SourceObject& object) {
                return !spelled(name, {object.type, object.name}).empty();
            });
        };
        if (name != kOtherTiles && !anyLayer(hasSuchObject) &&
            std::ranges::none_of(source_.tiles, [&](const auto& entry) { return isNameOf(name, entry.second); }))
            warnings.push_back(warning("unknown_tile", {}, fmt::format("The map has no tile {}.", excerpt(name)),
                                       "Check its id. Where a map has several tilesets, write TILESET:ID."));
    }
    for (const auto& [number, tile] : source_.tiles) {
        const std::string name = tile.id ? "" : spelled(tile.key, keysOf(given_.tiles));
        if (!name.empty() && spelled(given_.tiles.at(name), known_) != ofTiles_.at(number))
            warnings.push_back(warning("ambiguous_meaning", {},
                                       fmt::format("The grid has both {} and {}, so the second is still a {}.",
                                                   excerpt(name), excerpt(tile.key), ofTiles_.at(number)),
                                       "If they are the same, give it that meaning too."));
    }
    for (const SourceLayer& layer : source_.layers) {
        const auto isUntyped = [&](const SourceCell& cell) { return ofTiles_.at(cell.number & ~kFlipBits).empty(); };
        if (const std::string named = ofLayersName(layer); givenTo(layer).empty() && !named.empty() &&
                                                           named != ofLayer(layer) &&
                                                           std::ranges::any_of(layer.cells, isUntyped))
            warnings.push_back(warning("ambiguous_meaning", {},
                                       fmt::format("The meaning for all other tiles makes {} of those on layer {}.",
                                                   ofLayer(layer), excerpt(layer.name)),
                                       fmt::format("If they are {0}, add --layer '{1}={0}'.", named, layer.name)));
    }
    return warnings;
}

}  // namespace oddfloor
