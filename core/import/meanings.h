#pragma once

#include "core/import/tile_source.h"
#include "core/rules/project.h"

// What the tiles and objects of a map stand for: a structure or a kind of object.

namespace oddfloor {

/// What has this meaning leaves what is under it as it is.
inline const std::string kIgnoredTile = "ignore";
/// A layer with this meaning is read even if it is hidden, and gives its tiles no meaning itself.
inline const std::string kOwnMeanings = "own";
/// As a key, it stands for every tile that has no other meaning.
inline const std::string kOtherTiles = "*";

/// What the designer has said.
struct Meanings {
    /// By the key or type of a tile, the type or name of an object, or a range of ids such as 30..37 or walls:0..15.
    std::map<std::string, std::string> tiles{};
    /// By the name of a layer or a group.
    std::map<std::string, std::string> layers{};
    /// A tile without a meaning is left out, and is no error.
    bool skipsUnknown = false;
};

/// The structures, ignore, and the kinds of object.
std::vector<std::string> meaningsFor(const Project& project);

/// In its own spelling; empty if it is not among them.
std::string spelled(const std::string& word, const std::vector<std::string>& known);

/// Whether `name` is the tile's key, its type or a range that it is in, in any letter case.
bool isNameOf(const std::string& name, const SourceTile& tile);

struct TileUse {
    const SourceTile* tile = nullptr;
    int count = 0;
    Point first{};
    /// Empty if it has none, on any of its layers.
    std::string meaning{};
    /// It lies on a tile layer with no meaning. An object without one is only left out.
    bool isUnknown = false;
};

/// The most particular word counts: on the tile, then its own type, on its layer, on all other tiles, and last the name
/// of its layer. An empty meaning is none.
class Interpreter {
public:
    /// The source and the meanings must outlive it.
    Interpreter(const TileSource& source, const Project& project, const Meanings& given);

    /// Fails on a meaning that is none, a layer that is not there, or a tile without a meaning.
    Result<void> check() const;
    /// Of meanings that may not do what was meant.
    Problems warnings() const;

    /// What the layer gives to the tiles or objects on it that have no meaning of their own; ignore if it is not read.
    std::string ofLayer(const SourceLayer& layer) const;
    /// By the number of each of its tiles, without the flips. Empty if the layer is not read.
    std::map<uint32_t, std::string> ofCells(const SourceLayer& layer) const;
    std::string ofObject(const SourceLayer& layer, const SourceObject& object) const;

    /// Of the type or the name of an object.
    std::string ofWord(const std::string& word) const;

    /// The tiles of the layers that are read, commonest first.
    std::vector<TileUse> uses() const;

private:
    std::string givenTo(const SourceLayer& layer) const;
    std::string ofLayersName(const SourceLayer& layer) const;
    Result<void> checkLayerNames() const;
    /// Ways to go on that the designer may not know of.
    std::string adviceOnLayers() const;
    std::string ofTile(const SourceTile& tile) const;

    const TileSource& source_;
    const Meanings& given_;
    std::vector<std::string> known_;
    /// What was given, less the very keys of a tileset's tiles, which name no other. The dialog may give thousands.
    std::map<std::string, std::string> patterns_;
    std::map<uint32_t, std::string> ofTiles_;
};

}  // namespace oddfloor
