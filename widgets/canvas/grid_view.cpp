#include "widgets/canvas/grid_view.h"

#include "widgets/canvas/ink.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {

std::optional<Board> boardOf(const Preview& preview) {
    const PreparedRules* prepared = preview.prepared();
    if (!prepared || prepared->rules->method != Method::Grid || prepared->supplies.empty()) return {};
    return makeBoard(*prepared, 0);
}

void drawBoard(Sheet& sheet, const Board& board, const LevelRules& level) {
    for (const Point square : board.squares.bounds()) {
        const Rect tiles = tilesOf(board.cellsOf(square));
        const Square painted = level.grid.squares.valueOr(square);
        if (painted == Square::Auto) {
            sheet.outline(tiles, toQColor(kLabelInk, 0.18), 1);
            continue;
        }
        sheet.fill(tiles, toQColor(inkOf(painted), painted == Square::Nothing ? 0.35 : 0.1));
        sheet.outline(tiles, toQColor(inkOf(painted)));
        sheet.text({tiles.x, tiles.endY() - 2, tiles.width, 2}, qs(nameOf(painted)), toQColor(inkOf(painted)), 1.6);
    }
}

}  // namespace oddfloor
