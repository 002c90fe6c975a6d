#pragma once

#include <string>
#include <vector>

#include "core/base/names.h"

namespace oddfloor {

/// The names of the keys and switches that a door needs. A name that comes twice needs two.
struct Locks : std::vector<std::string> {
    using vector::vector;
};

/// Inside is the room of a door, or the red end of a portal.
enum class OpensFrom : uint8_t { Either, Inside, Outside };
template <>
inline constexpr auto kNames<OpensFrom> = nameList("either", "inside", "outside");

/// What it takes to pass a door. Once unlocked, a door stays so.
struct Latch {
    Locks locks{};
    OpensFrom opensFrom = OpensFrom::Either;
    /// It shuts again behind the player. Otherwise a door that opens from one side is a shortcut, and stays open.
    bool oneWay = false;
    /// It looks like wall.
    bool secret = false;

    /// Whether there is a state in which it stops the player.
    bool bars() const { return !locks.empty() || opensFrom != OpensFrom::Either; }
    bool isPlain() const { return !bars() && !secret; }
    bool isShortcut() const { return opensFrom != OpensFrom::Either && !oneWay; }
    bool opensFor(bool isInside) const { return opensFrom != (isInside ? OpensFrom::Outside : OpensFrom::Inside); }
    /// Empty if it has none.
    std::string_view firstLock() const { return locks.empty() ? std::string_view() : locks.front(); }
    /// With inside and outside exchanged.
    Latch reversed() const;

    bool operator==(const Latch&) const = default;
};

/// A latch, as met from one of its sides.
struct Approach {
    /// Null where nothing bars the way.
    const Latch* latch = nullptr;
    bool isInside = false;

    bool opens() const { return !latch || latch->opensFor(isInside); }
    /// It is the wrong side of a one-way door.
    bool isHopeless() const { return !opens() && latch->oneWay; }
};

inline const std::vector<std::string> kLockNames{"red", "blue", "green", "gold"};
/// Those colours, and then the same with a number.
std::string nameOfLock(size_t ordinal);

/// For choosing an asset: "secret", "one_way", "shortcut" or else "locked".
std::string_view sortOf(const Latch& latch);
/// "red + 2 small".
std::string toText(const Locks& locks);
/// "red lock, one-way, secret". Empty for a plain one.
std::string toText(const Latch& latch);

}  // namespace oddfloor
