#pragma once

#include <span>

#include "core/base/random.h"
#include "core/generate/layout/prepared_rules.h"

// Equal rooms that share their walls, each with a door in the middle of some of its sides.

namespace oddfloor {

/// A way for a template to stand in a square whose south-west tile is [0, 0], and the sides that it then opens.
struct SquareOption {
    Placement placement;
    DirSet doors;
    /// By side; null where it has no door.
    std::array<const SlotMark*, kDirs.size()> marks{};

    const SlotMark& markOn(Dir side) const { return *marks.at(static_cast<size_t>(side)); }
};

/// The size of the squares follows from the start room: as it is, with doors all round, or else made as deep as wide.
enum class SquareShape : uint8_t { AsStartRoom, Even };

/// What fitToSquares found. In tiles.
Size squareSizeOf(const PreparedRules& prepared);
const std::vector<SquareOption>& squareOptionsOf(const Candidate& candidate);

/// Of the start templates that have doors on enough sides, the largest. There must be one.
Size squareOf(const PreparedRules& prepared, SquareShape shape);

/// Takes the size of a square from the start room, and finds how each template can stand in one.
void fitToSquares(PreparedRules& prepared, SquareShape shape);
/// Empty unless every side that has door slots has them in the middle of that side of the square.
std::vector<SquareOption> squareOptionsOf(const RoomForm& form, TransformSet turns, Size square);

/// Those of the kinds that the method does not place unasked.
std::vector<const KindSupply*> connectingSupplies(const PreparedRules& prepared);

/// The templates that a square may be given.
using Pool = std::vector<const Candidate*>;

/// Those that are drawn by weight; failing any, those that are required.
Pool poolOf(const KindSupply& supply);

/// The doors that a room must have. With `exactly`, it has no others; else the others stay walls.
struct DoorNeed {
    DirSet doors;
    bool exactly = true;

    bool isMetBy(const SquareOption& option) const {
        return exactly ? option.doors == doors : option.doors.includes(doors);
    }
};

bool offers(const Candidate& candidate, DoorNeed wanted);
bool offers(const Pool& pool, DoorNeed wanted);
/// Names each combination of that many doors which no template of the pool has. `what` is whose templates they are.
Problems checkCombinations(const Pool& pool, Range doors, const std::string& what, const JsonPath& path, Size square);
/// Whether a square has room for each shaft.
Problems checkShaftsFit(const PreparedRules& prepared);

/// Unless the kind has a template with these doors.
Problems checkOffers(const PreparedRules& prepared, const std::string& kind, DirSet doors);

}  // namespace oddfloor
