#include "core/nav/keyring.h"

#include <algorithm>

namespace oddfloor {

void Keyring::take(std::string_view lock, bool isUsedUp) {
    ++held_[lock];
    if (isUsedUp) consumed_.insert(lock);
}

Locks Keyring::missingFor(const Latch& latch) const {
    Locks missing;
    if (hasUnlocked(latch)) return missing;
    for (auto lock = latch.locks.begin(); lock != latch.locks.end(); ++lock)
        if (std::count(latch.locks.begin(), lock, *lock) >= countOf(*lock)) missing.push_back(*lock);
    return missing;
}

bool Keyring::passes(Approach door) const {
    if (!door.latch) return true;
    return hasUnlocked(*door.latch) ? !door.isHopeless() : door.opens() && missingFor(*door.latch).empty();
}

bool Keyring::usesKeysUp(const Latch& latch) const {
    return !hasUnlocked(latch) &&
           std::ranges::any_of(latch.locks, [&](const std::string& lock) { return consumed_.contains(lock); });
}

void Keyring::unlock(const Latch& latch) {
    if (!unlocked_.insert(&latch).second) return;
    for (const std::string& lock : latch.locks)
        if (consumed_.contains(lock)) --held_[lock];
}

}  // namespace oddfloor
