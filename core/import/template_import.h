#pragma once

#include "core/import/tile_source.h"
#include "core/project/project.h"

namespace oddfloor {

/// A tile with this meaning leaves what is under it as it is.
inline const std::string kIgnoredTile = "ignore";
/// As a key, it stands for every tile that has no other meaning.
inline const std::string kOtherTiles = "*";

/// From the key or the type of a tile to its meaning.
using TileMeanings = std::map<std::string, std::string>;

/// The structures, ignore, and the kinds of object.
std::vector<std::string> meaningsFor(const Project& project);

struct TileUse {
    const SourceTile* tile = nullptr;
    int count = 0;
    Point first{};
    /// Empty if neither its type nor the designer gives it one.
    std::string meaning{};
};

/// The tiles of the visible layers, commonest first.
std::vector<TileUse> tilesUsedIn(const TileSource& source, const Project& project, const TileMeanings& meanings);

struct ImportedTemplate {
    Drawing drawing{};
    /// Those of the map's properties that are settings of a template.
    Json settings = Json::object();
    Problems warnings{};
};

/// Upper layers win, and hidden ones are left out. Fails on a tile without a meaning.
Result<ImportedTemplate> toTemplate(const TileSource& source, const Project& project, const TileMeanings& meanings);

/// A template of that name keeps the settings that the import does not give.
void storeTemplate(Json& document, const std::string& name, const ImportedTemplate& imported);

}  // namespace oddfloor
