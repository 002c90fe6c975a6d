#include "core/generate/methods/methods.h"

#include <stdexcept>

#include "core/generate/methods/boxes/boxes.h"
#include "core/generate/methods/building/building.h"
#include "core/generate/methods/figure_eight/figure_eight.h"
#include "core/generate/methods/flow/flow.h"
#include "core/generate/methods/grid/grid.h"
#include "core/generate/methods/growth/room_growth.h"
#include "core/generate/methods/hallways/hallways.h"
#include "core/generate/methods/matrix/matrix.h"
#include "core/generate/methods/sockets/sockets.h"

namespace oddfloor {

const LayoutMethod& methodFor(Method method) {
    switch (method) {
        case Method::Matrix:
            return kMatrixMethod;
        case Method::Grid:
            return kGridMethod;
        case Method::FigureEight:
            return kFigureEightMethod;
        case Method::Growth:
            return kGrowthMethod;
        case Method::Sockets:
            return kSocketsMethod;
        case Method::Hallways:
            return kHallwaysMethod;
        case Method::Boxes:
            return kBoxesMethod;
        case Method::Flow:
            return kFlowMethod;
        case Method::Building:
            return kBuildingMethod;
    }
    throw std::logic_error("methodFor lacks a method");
}

MethodSet methodsWith(bool MethodTraits::*trait, bool value) {
    MethodSet methods;
    for (const Method method : valuesOf<Method>())
        if (methodFor(method).traits.*trait == value) methods.add(method);
    return methods;
}

}  // namespace oddfloor
