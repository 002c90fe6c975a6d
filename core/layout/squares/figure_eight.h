#pragma once

#include "core/layout/method.h"

// The Figure Eight Method: two circuits of equal rooms, which share the Middle room as their crossbar.

namespace oddfloor {

/// The lock of the door that ends a lap.
inline const std::string kLapLock = "exit";

Problems checkFigureEight(const Brief& brief);
Result<void> layOutFigureEight(const Brief& brief, const Attempt& attempt, Draft& draft);
/// The rules of the lap that wanted this lock begins; empty if it begins none.
std::optional<LevelRules> lapAfter(const LevelRules& rules, std::string_view lock);

}  // namespace oddfloor
