#pragma once

#include "core/generate/corridors/router.h"

namespace oddfloor {

/// Takes away each stretch of corridor whose ends another way joins about as shortly, and so the hairpins and the
/// little rings round nothing that growth leaves. A stretch that wanders far out of its way is routed afresh.
void untangle(Network& network, Router& router);

}  // namespace oddfloor
