#pragma once

#include "core/level/level.h"

namespace oddfloor::test {

/// A level that no method made. A tall warehouse shares its east wall, and a door in it, with an office. A ramp along
/// its south wall climbs to a railed catwalk, with an enemy on it and floor beneath. A corridor leaves the office.
///
///     ##############
///     #.......c#...#       c catwalk, 2.5 m up
///     #.......c#...#       r ramp, climbing east
///     #.S.....cD.X.D==     S start, X exit
///     #.......cD...D==     = corridor
///     #..rrrrrc#...#
///     ##############
Level handBuiltLevel();

}  // namespace oddfloor::test
