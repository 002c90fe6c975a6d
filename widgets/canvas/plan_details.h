#pragma once

#include <QStringList>

#include "core/nav/tile_map.h"
#include "core/plan/plan.h"

// What a plan says in words.
namespace oddfloor {

/// A line for the room or corridor at the tile, and one for each thing on it.
QStringList describeTile(const LevelMap& maps, int number, Point tile);
/// Rich text.
QString legendText(const Plan& plan);

}  // namespace oddfloor
