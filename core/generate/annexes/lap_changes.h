#pragma once

#include "core/base/random.h"
#include "core/generate/annexes/dresser.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

/// Makes the objects in the far row of a loop's ring differ from lap to lap, as its pin or else the rules say, and
/// settles whether it is a test. `kinds` are those of the corridor, to which it adds a few that any might have.
void changeLaps(Seam& loop, Dresser& dresser, const TileMap& map, std::vector<std::string> kinds,
                const AnomalyRules& rules, const SeamPin* pin, StreamKey key);

}  // namespace oddfloor
