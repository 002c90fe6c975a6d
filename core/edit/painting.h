#pragma once

#include <functional>

#include "core/base/json_fwd.h"
#include "core/edit/drawing_edits.h"
#include "core/rules/project.h"

// Edits to the painted parts of a project's JSON. One that changes nothing leaves the JSON exactly as it was.
namespace oddfloor {

using DrawingEdit = std::function<void(Drawing&)>;

/// Writes back only the tiles and objects that `edit` changed, and nothing beyond the canvas.
void editTemplate(Json& document, const std::string& name, const DrawingEdit& edit);
/// Gives the door slots at the tile whatever `part` has, or takes that away if they have it.
void toggleSlotMark(Drawing& drawing, Point tile, const SlotMark& part);
/// Does nothing if the object would leave the floor.
void moveObject(Json& document, const std::string& name, int index, Point offset);
/// Moves what is painted by `offset`, and drops what then lies outside. Pins and kept rooms stay where they are.
void resizeTemplate(Json& document, const std::string& name, Size size, Point offset);
/// The settings that only the old recipe had go.
void setRecipe(Json& document, const std::string& name, Recipe recipe);
/// Puts `drawing` in place of the template's recipe.
void convertToPainted(Json& document, const std::string& name, const Drawing& drawing);

/// Stands for whichever letter gives a socket of its own.
inline constexpr char kAnySocket = 'A';

constexpr bool isPlainSocket(char glyph) {
    return glyph >= 'A' && glyph <= 'Z' && glyph != kStartGlyph && glyph != kEndGlyph;
}

/// With kAnySocket, a stroke that starts on a socket adds to it. One that paints the start or the end elsewhere turns
/// the old one into a plain socket.
void paintLayout(Json& document, const std::string& name, Point start, Points cells, char glyph);

void paintAnomalyMap(Json& document, const std::string& level, int storey, Points cells, Paint paint);
/// Makes the level's outline the painted one. If none is painted yet, that begins as the cells of `tiles`.
void usePaintedOutline(Json& document, const std::string& level, std::span<const Rect> tiles);
void paintOutline(Json& document, const std::string& level, Points cells, OutlineCell paint);
/// Marks the columns, or else the rows, of those tiles as repeating, or takes their marks away.
void markRepeating(Json& document, const std::string& name, Points tiles, bool columns, bool marked);
/// Also fixes the side of the squares, so that later changes do not shift them under the paint.
void paintSquares(Json& document, const std::string& level, Points squares, Square type, int side);

}  // namespace oddfloor
