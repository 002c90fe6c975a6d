#pragma once

#include "core/base/json.h"
#include "core/base/problem.h"

namespace oddfloor {

/// The tile numbers of a layer or chunk, which must be `count`. `layer` says how they are encoded.
Result<std::vector<uint32_t>> decodeTiles(const Json& data, const Json& layer, size_t count);

}  // namespace oddfloor
