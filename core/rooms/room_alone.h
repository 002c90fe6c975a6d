#pragma once

#include "core/rules/project.h"

namespace oddfloor {

/// A level of nothing but the drawing, where it is drawn, with its door slots open. It need not pass any check.
Level levelAround(const Drawing& drawing, const RoomTemplate& room, const Catalog& catalog, const LevelRules* heights);

}  // namespace oddfloor
