#pragma once

#include <span>

#include "core/base/random.h"
#include "core/layout/brief.h"

// Equal rooms that share their walls, each with a door in the middle of some of its sides.

namespace oddfloor {

bool hasSquares(const LevelRules& rules);

/// Of the start templates that have doors on enough sides, the largest. There must be one.
Size squareOf(const Brief& brief);

/// Takes the size of a square from the start room, and finds how each template can stand in one.
void fitToSquares(Brief& brief);
/// Empty unless every side that has door slots has them in the middle of that side of the square.
std::vector<SquareFit> squareFitsOf(const RoomForm& form, TransformSet turns, Size square);

/// Those of the kinds that the method does not place unasked.
std::vector<const Supply*> connectingSupplies(const Brief& brief);

/// The templates that a square may be given.
using Pool = std::vector<const Candidate*>;

/// Those that are drawn by weight; failing any, those that are required.
Pool poolOf(const Supply& supply);

/// The doors that a room must have. With `exactly`, it has no others; else the others stay walls.
struct DoorNeed {
    DirSet doors;
    bool exactly = true;

    bool isMetBy(const SquareFit& fit) const { return exactly ? fit.doors == doors : fit.doors.includes(doors); }
};

bool offers(const Candidate& candidate, DoorNeed wanted);
bool offers(const Pool& pool, DoorNeed wanted);
/// Names each combination of that many doors which no template of the pool has. `what` is whose templates they are.
Problems checkCombinations(const Pool& pool, Range doors, const std::string& what, const JsonPath& path, Size square);
/// Unless the kind has a template with these doors.
Problems checkOffers(const Brief& brief, const std::string& kind, DirSet doors);

}  // namespace oddfloor
