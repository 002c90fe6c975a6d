#pragma once

#include "core/generate/layout/method.h"

// The Boxes Method: the designer's boxes are the rooms. Those that touch share a doorway, and corridors join the rest.

namespace oddfloor {

extern const LayoutMethod kBoxesMethod;

}  // namespace oddfloor
