#pragma once

#include "core/generate/methods/building/frame.h"

namespace oddfloor {

/// The frame that holds the rooms on every seed: the smallest of its shape, unless the level has a size or a painted
/// outline. `extra` are pinned rooms that no rule could draw.
Result<Frame> fitFrame(const PreparedRules& prepared, const Tenants& extra);

}  // namespace oddfloor
