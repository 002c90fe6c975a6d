#pragma once

#include "core/base/random.h"
#include "core/generate/annexes/sites.h"
#include "core/generate/layout/prepared_rules.h"

namespace oddfloor {

/// The template of the room that is made where the project has none to offer.
inline const std::string kOwnHall = "impossible_hall";

/// Fills in the templates that a room which is bigger inside may have: those that the rules name, or else the largest
/// of the project, or else one that is made for it. Those that only pins name come last, and are marked as required.
void gatherInsides(PreparedRules& prepared);

/// Builds and furnishes such a room beside the level, behind the first of `doors` and the second if it has a slot for
/// that. Adds the seam, and returns the room's enemy points.
std::vector<Marker> addInsideRoom(Level& level, Seam seam, std::span<const Site> doors, const std::string& templateName,
                                  const PreparedRules& prepared, Random& random);

}  // namespace oddfloor
