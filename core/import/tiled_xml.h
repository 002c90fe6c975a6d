#pragma once

#include "core/base/json.h"
#include "core/base/problem.h"

namespace oddfloor {

/// A map, tileset or object template in either of Tiled's formats, in the shape of its JSON one. Numbers and flags
/// that came from XML stay text.
Result<Json> parseTiledFile(std::string_view text);

}  // namespace oddfloor
