#pragma once

#include "core/kit/dressing.h"

namespace oddfloor {

std::string toManifest(const Level& level, const KitChoice& kit = {});

}  // namespace oddfloor
