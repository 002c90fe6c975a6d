#include "core/layout/method.h"

#include "core/corridors/connect.h"
#include "core/layout/boxes/boxes.h"
#include "core/layout/flow/flow.h"
#include "core/layout/grid/grid.h"
#include "core/layout/hallways/hallways.h"
#include "core/layout/matrix/matrix.h"
#include "core/layout/sockets/sockets.h"
#include "core/layout/squares/figure_eight.h"
#include "core/layout/squares/room_growth.h"
#include "core/layout/squares/square_fits.h"

namespace oddfloor {

const LayoutMethod& methodFor(Method method) {
    static constexpr std::array kMethods{
        LayoutMethod{"end room", 1, narrowToMatrix, nullptr, checkMatrix, layOutMatrix, connectRooms},
        LayoutMethod{"end room", 0, narrowToGrid, nullptr, checkGrid, layOutGrid, connectRooms},
        LayoutMethod{"three rooms", 0, nullptr, fitToSquares, checkFigureEight, layOutFigureEight, openHallways},
        LayoutMethod{"entry room", 0, nullptr, fitToSquares, checkGrowth, layOutGrowth, openHallways},
        LayoutMethod{"layout", 0, nullptr, nullptr, checkSockets, layOutSockets, openHallways},
        LayoutMethod{"cuts", 0, nullptr, nullptr, checkHallways, layOutHallways, openHallways},
        LayoutMethod{"boxes", 0, nullptr, nullptr, checkBoxes, layOutBoxes, connectRooms},
        LayoutMethod{"first room", 0, nullptr, prepareFlow, checkFlow, layOutFlow, openHallways,
                     Locking::MayBeShortcuts, 10},
    };
    static_assert(kMethods.size() == kNames<Method>.size());
    return kMethods.at(static_cast<size_t>(method));
}

}  // namespace oddfloor
