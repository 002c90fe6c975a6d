#pragma once

#include "core/import/tile_source.h"

// Where an object of a Tiled map lies.

namespace oddfloor {

/// Each cell under an outline is tested against each of its corners.
inline constexpr size_t kMostCorners = 256;

/// In pixels, as Tiled draws it. `tileset` is that of its tile, or null.
Outline outlineOf(const Json& object, const Json* tileset);

/// The outline must not be empty.
Point southWestOf(const Outline& outline);

/// The cells within `area` whose middles it covers. Where it is thinner than a cell, those that it runs through.
std::vector<Point> cellsUnder(const SourceObject& object, Rect area);

}  // namespace oddfloor
