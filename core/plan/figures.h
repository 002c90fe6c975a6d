#pragma once

#include "core/plan/guides.h"
#include "core/scene/mesh.h"

// What an editor shows besides the level's pieces. None of it is exported.
namespace oddfloor {

/// A person for the start or an enemy, a beacon for the exit or a pickup, and a likeness of a trap or a prop.
void addFigure(Mesh& mesh, const TileMap& map, const Marker& marker, bool isThrown = false);
/// A frame on the near side of its plane, of bars that are `bar` metres deep.
void addFigure(Mesh& mesh, const TileMap& map, const Trigger& trigger, float bar);
/// A lid of daylight, for whoever looks up from a room that is open to the sky.
void addSky(Mesh& mesh, const TileMap& map, const Room& room);

inline constexpr float kBandWidth = 0.3F;

/// A band just above the floor.
void addRibbon(Mesh& mesh, const Stretch& stretch, Colour colour, float width = kBandWidth);
/// Over the roofs.
void addArc(Mesh& mesh, const Stretch& stretch, float roofHeight, Colour colour);
/// A frame round `tiles`, `height` centimetres up, to show a selection.
void addOutline(Mesh& mesh, Rect tiles, int height, Colour colour);

}  // namespace oddfloor
