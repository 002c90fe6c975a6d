#include "core/layout/method.h"

#include "core/layout/grid/grid.h"
#include "core/layout/matrix/matrix.h"

namespace oddfloor {

const LayoutMethod& methodFor(Method method) {
    static constexpr std::array kMethods{
        LayoutMethod{1, narrowToMatrix, checkMatrix, layOutMatrix},
        LayoutMethod{0, narrowToGrid, checkGrid, layOutGrid},
    };
    static_assert(kMethods.size() == kNames<Method>.size());
    return kMethods.at(static_cast<size_t>(method));
}

}  // namespace oddfloor
