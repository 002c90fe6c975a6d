#pragma once

#include "core/generate/layout/method.h"

namespace oddfloor {

const LayoutMethod& methodFor(Method method);
/// Those whose trait has that value.
MethodSet methodsWith(bool MethodTraits::*trait, bool value = true);

}  // namespace oddfloor
