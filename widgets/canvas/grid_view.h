#pragma once

#include "core/generate/methods/grid/board.h"
#include "widgets/canvas/sheet.h"
#include "widgets/document/preview.h"

namespace oddfloor {

// What the plan shows of the Grid Method.

/// Empty unless the level on show is laid out on one.
std::optional<Board> boardOf(const Preview& preview);
void drawBoard(Sheet& sheet, const Board& board, const LevelRules& level);

}  // namespace oddfloor
