#pragma once

#include "core/nav/lock_graph.h"

// A soft-lock is a state that a player can get into, and from which they cannot reach an exit. The player may spend
// keys in any order, and walk past any key, switch or exit.
namespace oddfloor {

/// In places and ways looked at. It is counted and not timed, so that every machine gives the same answer.
inline constexpr int64_t kMostProofWork = 60'000'000;

/// One thing that a player does.
struct Deed {
    enum class Kind : uint8_t { Walk, Open, Take };

    Kind kind;
    /// The way that is walked or whose door is opened, or else the key.
    int number;

    bool operator==(const Deed&) const = default;
};

struct Verdict {
    enum class Kind : uint8_t { Sound, Stuck, TooManyStates };

    Kind kind = Kind::Sound;
    /// From the start until it is plain that the player is stuck. No other way has fewer deeds, unless the ways are
    /// too many to try.
    std::vector<Deed> deeds{};
    int64_t work = 0;
    /// The lock whose keys would then lead on to an exit, if one does.
    std::string_view lacking{};
};

Verdict findSoftLock(const LockGraph& graph, int start);

}  // namespace oddfloor
