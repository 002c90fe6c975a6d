#pragma once

#include "core/base/random.h"
#include "core/generate/corridors/network.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

/// Whether it lies across a corridor or a door, and not behind a doorway of its own.
constexpr bool liesInPassage(SeamKind kind) {
    return kind != SeamKind::Portal && kind != SeamKind::BiggerInside;
}

/// Those that rooms should keep off, so that a corridor can be led to it.
Rect cellsReservedFor(const SeamPin& pin);

/// Bends the nearest corridor so that it runs through the pin's cell, if there is none yet and space allows.
void leadCorridorTo(const SeamPin& pin, Network& network, StreamKey key);

}  // namespace oddfloor
