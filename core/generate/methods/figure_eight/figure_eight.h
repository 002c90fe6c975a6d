#pragma once

#include "core/generate/layout/method.h"

// The Figure Eight Method: two circuits of equal rooms, which share the Middle room as their crossbar.

namespace oddfloor {

/// The lock of the door that ends a lap.
inline const std::string kLapLock = "exit";

extern const LayoutMethod kFigureEightMethod;

}  // namespace oddfloor
