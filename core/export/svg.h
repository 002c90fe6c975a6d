#pragma once

#include "core/level/level.h"

namespace oddfloor {

std::string toSvg(const Level& level);
std::string toOperatorSvg(const Level& level);

}  // namespace oddfloor
