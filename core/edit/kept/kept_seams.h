#pragma once

#include "core/rules/project.h"

namespace oddfloor {

/// Takes it out with its illusion space and its dressing. A hairpin in the level stays as plain corridor.
void removeSeam(Level& level, const std::string& id);

/// Puts a seam at the nearest place to the pin, instead of any of that id. A new one is disguised unless the pin lies
/// in Space. Changes nothing if there is no place.
void placeSeam(Level& level, const Project& project, const LevelRules& rules, const SeamPin& pin);

/// Gives the far row of the pin's loop the pin's objects, and moves nothing.
void repaintLaps(Level& level, const Catalog& catalog, const SeamPin& pin);

}  // namespace oddfloor
