#pragma once

#include "core/base/random.h"
#include "core/rules/room_template.h"

namespace oddfloor {

/// Adds the objects of furnishing blocks until they take their share of the floor, or no more fit. No block cuts any
/// floor off, or stands behind a door slot on the drawing's own objects or on `aisles`.
void placeBlocks(Drawing& drawing, const Furnishing& furnishing, const Catalog& catalog, StreamKey key,
                 std::span<const Rect> aisles = {});

}  // namespace oddfloor
