#include "core/level/latch.h"

#include <algorithm>

#include "core/base/text.h"

namespace oddfloor {

Latch Latch::reversed() const {
    Latch other = *this;
    if (opensFrom != OpensFrom::Either) other.opensFrom = opensFor(true) ? OpensFrom::Outside : OpensFrom::Inside;
    return other;
}

std::string nameOfLock(size_t ordinal) {
    const size_t round = ordinal / kLockNames.size();
    return kLockNames[ordinal % kLockNames.size()] + (round == 0 ? "" : '_' + std::to_string(round + 1));
}

std::string_view sortOf(const Latch& latch) {
    if (latch.secret) return "secret";
    if (latch.opensFrom == OpensFrom::Either) return "locked";
    return latch.oneWay ? "one_way" : "shortcut";
}

std::string toText(const Locks& locks) {
    std::vector<std::string> parts;
    for (auto lock = locks.begin(); lock != locks.end(); ++lock) {
        if (std::find(locks.begin(), lock, *lock) != lock) continue;
        const auto count = std::ranges::count(locks, *lock);
        parts.push_back(count == 1 ? *lock : std::to_string(count) + ' ' + *lock);
    }
    return joined(parts, " + ");
}

std::string toText(const Latch& latch) {
    std::vector<std::string> parts;
    if (!latch.locks.empty()) parts.push_back(toText(latch.locks) + " lock");
    if (latch.opensFrom != OpensFrom::Either) parts.emplace_back(latch.oneWay ? "one-way" : "shortcut");
    if (latch.secret) parts.emplace_back("secret");
    return joined(parts);
}

}  // namespace oddfloor
