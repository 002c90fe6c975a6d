#pragma once

#include <string>

#include "core/nav/soft_locks.h"

namespace oddfloor {

/// Where a player is in a LockGraph, and what they have done. The graph must outlive it.
struct PlayState {
    const LockGraph* graph;
    int place;
    LockGraph::Progress progress;

    /// Whether opening its door changes what can be done later: it takes scarce keys, or it is a shortcut.
    bool isChoice(const LockGraph::Way& way) const {
        return way.door != LockGraph::kNone && progress.opened[way.door] == 0 &&
               (graph->doors()[way.door].isShortcut || graph->takesScarceKeys(way.door));
    }
    bool canOpen(const LockGraph::Way& way) const {
        return way.opens && graph->missingFor(way.door, progress) == LockGraph::kNone;
    }
    bool canWalk(const LockGraph::Way& way) const {
        return way.door == LockGraph::kNone || progress.opened[way.door] != 0 || (!isChoice(way) && canOpen(way));
    }
    /// No exit is in reach, even if no more keys were used up. Every soft-lock leads on to such a state.
    bool isLost() const { return !graph->hasExit(graph->reach(place, progress, {})); }

    void apply(Deed deed) {
        if (deed.kind == Deed::Kind::Walk) place = graph->ways()[deed.number].to;
        if (deed.kind == Deed::Kind::Open) graph->open(graph->ways()[deed.number].door, progress);
        if (deed.kind == Deed::Kind::Take) graph->take(deed.number, progress);
    }

    /// Tells it from every other state.
    std::string fingerprint() const {
        std::string text = std::to_string(place) + ':';
        for (const auto* flags : {&progress.taken, &progress.opened}) text.append(flags->begin(), flags->end());
        return text;
    }
};

}  // namespace oddfloor
