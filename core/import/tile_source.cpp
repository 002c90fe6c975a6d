#include "core/import/tile_source.h"

#include <fmt/format.h>

#include "core/base/files.h"
#include "core/base/text.h"

namespace oddfloor {

Result<TileSource> loadTileSource(const std::filesystem::path& file) {
    const std::string extension = lowerCase(toUtf8(file.extension()));
    const bool isGrid = extension == ".csv" || extension == ".tsv" || extension == ".txt";
    if (!isGrid && extension != ".tmx" && extension != ".tmj" && extension != ".json")
        return failure("wrong_format", {}, fmt::format("{} is not a Tiled map or a grid.", toUtf8(file)),
                       "Choose a .tmx, .tmj or .csv file.");
    return readFile(file, kLargestMapBytes).and_then([&](const std::string& text) -> Result<TileSource> {
        if (trimmed(text).empty())
            return failure("empty_file", {}, toUtf8(file) + " is empty.", "Save it again, or choose another.");
        return isGrid ? parseCsvGrid(text) : parseTiledMap(text, file.parent_path());
    });
}

}  // namespace oddfloor
