#pragma once

#include <functional>

#include "core/base/problem.h"
#include "core/nav/soft_locks.h"

namespace oddfloor {

/// Puts into words the ways and keys of a LockGraph.
struct PuzzleWords {
    /// "the door from a to b". Unless it is being opened, it is empty for a way that anybody can walk back.
    std::function<std::string(int way, bool isOpened)> way;
    /// "take the red key in a".
    std::function<std::string(int key)> key;
};

/// Of a verdict that is not Sound. The caller adds its way.
Problem problemOf(const Verdict& verdict, Place place, const PuzzleWords& words);
std::string wordsForTaking(std::string_view lock, bool isSwitch, std::string_view room);

}  // namespace oddfloor
