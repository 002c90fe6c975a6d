#pragma once

#include <map>
#include <set>

#include "core/level/level.h"

namespace oddfloor {

/// The keys that a player holds, the switches that they have thrown, and the doors that they have unlocked. It points
/// into the level.
class Keyring {
public:
    /// Of a key or a switch.
    void take(const Marker& marker) { take(lockOpenedBy(marker), isConsumed(marker)); }
    void take(std::string_view lock, bool isUsedUp);
    int countOf(std::string_view lock) const { return held_.contains(lock) ? held_.at(lock) : 0; }

    bool hasUnlocked(const Latch& latch) const { return unlocked_.contains(&latch); }
    /// Those of its locks that the player has nothing for.
    Locks missingFor(const Latch& latch) const;
    /// Whether the player gets through from that side, if need be by using keys up.
    bool passes(Approach door) const;
    bool passesForNothing(Approach door) const { return passes(door) && !(door.latch && usesKeysUp(*door.latch)); }
    bool usesKeysUp(const Latch& latch) const;
    /// Nothing may be missing for it.
    void unlock(const Latch& latch);

private:
    std::map<std::string_view, int> held_;
    std::set<std::string_view> consumed_;
    std::set<const Latch*> unlocked_;
};

}  // namespace oddfloor
