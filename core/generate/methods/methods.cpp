#include "core/generate/methods/methods.h"

#include "core/generate/methods/boxes/boxes.h"
#include "core/generate/methods/figure_eight/figure_eight.h"
#include "core/generate/methods/flow/flow.h"
#include "core/generate/methods/grid/grid.h"
#include "core/generate/methods/growth/room_growth.h"
#include "core/generate/methods/hallways/hallways.h"
#include "core/generate/methods/matrix/matrix.h"
#include "core/generate/methods/sockets/sockets.h"

namespace oddfloor {

const LayoutMethod& methodFor(Method method) {
    static constexpr std::array kMethods{&kMatrixMethod,  &kGridMethod,     &kFigureEightMethod, &kGrowthMethod,
                                         &kSocketsMethod, &kHallwaysMethod, &kBoxesMethod,       &kFlowMethod};
    static_assert(kMethods.size() == kNames<Method>.size(), "List each method here, in the order of the enum");
    return *kMethods.at(static_cast<size_t>(method));
}

MethodSet methodsWith(bool MethodTraits::*trait, bool value) {
    MethodSet methods;
    for (const Method method : valuesOf<Method>())
        if (methodFor(method).traits.*trait == value) methods.add(method);
    return methods;
}

}  // namespace oddfloor
