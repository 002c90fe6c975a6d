#pragma once

#include "core/base/disjoint_sets.h"
#include "core/base/random.h"
#include "core/generate/corridors/network.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

/// Grows corridors from every door, each under its own tag, and joins the tags of each zone.
class Growth {
public:
    /// `joined` is over terminals, and learns which have met.
    Growth(Network& network, DisjointSets& joined, const CorridorRules& rules, StreamKey key);

    /// Grows from the doors, then joins and spreads a few times. What is still apart after that needs a route.
    void run();

    /// Tags that run into each other count as one.
    void growFromDoors();
    /// Opens one pair of cells between each two tags that lie side by side.
    void joinSideBySide();
    /// Where a zone still has tags apart, their ends become spreading types and grow on. False if none has.
    bool spreadEnds();

    /// Takes away the branches that met nothing, but for the first straight run of those that are kept by chance.
    void trimEnds();

private:
    struct Shoot {
        Point cell;
        Dir heading;
        int life;
        bool spreads;
    };

    int terminalOf(Point cell) const { return network_.cells()[cell].tag - 1; }
    void growAll();
    void grow(const Shoot& shoot);
    bool spawn(const Shoot& from, Dir dir);
    bool wouldCrowd(Point from, Dir dir);

    Network& network_;
    DisjointSets& joined_;
    const CorridorRules& rules_;
    StreamKey key_;
    Random random_;
    std::vector<Shoot> shoots_;
};

}  // namespace oddfloor
