#pragma once

#include "core/base/json_fwd.h"
#include "core/level/laps.h"
#include "core/level/storeys.h"
#include "core/rules/level_rules.h"
#include "core/rules/room_template.h"

namespace oddfloor {

// Placing seams by hand, and painting the laps of loops. All of it goes through pins, in a kept level too.

/// What the pointer has hold of.
struct SeamGrip {
    OnStorey<const Seam> seam;
    /// It is the seam's second way in.
    bool isOtherEnd = false;
};

/// The seam that lies at that tile of the level itself.
std::optional<SeamGrip> seamAt(const Level& level, int storey, Point tile);

/// The pin that would hold it as it is. It has the objects of a loop only if `withObjects`.
SeamPin pinOfSeam(const Level& level, OnStorey<const Seam> seam, bool withObjects);

/// The same for its settings alone.
SeamPin withoutPlace(SeamPin pin);

/// With an id that no seam or pin has.
SeamPin newSeamPin(const Level& level, const LevelRules& rules, SeamKind kind, int storey, Point tile);

/// The lap of a loop that painting on a tile changes: that of a strip, or the last if it is in the far row itself.
struct LapTarget {
    OnStorey<const Seam> loop;
    int lap;
    /// The tiles of the strip, or of the row, and the turn from the row's own tiles to those.
    FarRow row;
};

std::optional<LapTarget> lapAt(const Level& level, int storey, Point tile);

/// Puts `brush` on those tiles of one lap, or with an empty kind takes away what is there. In a loop that is no test,
/// the laps after it change too.
void paintLap(SeamPin& pin, const LapTarget& target, std::span<const Point> tiles, const TemplateObject& brush,
              const Catalog& catalog);

/// Stores it. A seam that the level did not have raises the count of its rule.
void writeSeamPin(Json& document, const LevelRules& rules, const SeamPin& pin, bool isNew);
/// The seam is drawn by the seed again.
void removeSeamPin(Json& document, const std::string& level, const std::string& id);
/// Takes its pin away, if it has one, and lowers the count of its rule.
void removeSeamFromRules(Json& document, const LevelRules& rules, const Seam& seam);

}  // namespace oddfloor
