#pragma once

#include "core/rules/room_template.h"

namespace oddfloor {

/// An object that goes because something is put over it.
struct Displaced {
    std::string kind;
    Rect tiles;
};

/// The objects of `before` in whose place `after` has none of their kind.
std::vector<Displaced> displacedBetween(const Drawing& before, const Drawing& after, const Catalog& catalog);

/// "1 desk and 2 double drawers".
std::string toText(const std::vector<Displaced>& objects);

}  // namespace oddfloor
