#pragma once

#include "core/base/codecs/png.h"
#include "core/base/files.h"
#include "core/rules/project.h"

namespace oddfloor {

// Maps in Tiled's JSON format, each with the picture of its tileset beside it.

std::filesystem::path tilesetPathOf(std::filesystem::path map);
bool isTilesetPicture(const Picture& picture);

OutputFiles toTiled(const Level& level, const std::filesystem::path& path);

/// Such that importing it gives the template back. Fails unless it is painted in tiles.
Result<OutputFiles> templateToTiled(const Json& document, const std::string& name, const std::filesystem::path& path);

}  // namespace oddfloor
