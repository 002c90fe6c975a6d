#pragma once

#include "core/generate/layout/method.h"
#include "core/generate/populate/enemies.h"

namespace oddfloor {

/// A template's object as it stands in a room of a level.
Object objectInRoom(const std::string& room, const Placement& placement, const TemplateObject& object,
                    const Catalog& catalog);

/// Adds one room's objects, and gives its origin the form with its blocks. Returns them as its form has them, with its
/// enemy points.
std::vector<TemplateObject> furnishRoom(Draft& draft, int storey, size_t index, const Catalog& catalog);

/// Adds each room's objects and its room, start or exit marker, and the parts of the catalog that the level uses.
/// Returns a marker for every enemy point that can be stood on.
EnemyPoints furnishRooms(Draft& draft, const Catalog& catalog);

}  // namespace oddfloor
