#pragma once

#include "core/base/random.h"
#include "core/generate/corridors/network.h"

// What is done to a connected network, whichever system laid it. Each cell decides for itself, by `chance`.
namespace oddfloor {

void widenJunctions(Network& network, Chance chance, StreamKey key);
void growDeadEnds(Network& network, Chance chance, StreamKey key);
/// A cell that merges opens to all the corridors beside it.
void mergeCells(Network& network, Chance chance, StreamKey key);

}  // namespace oddfloor
