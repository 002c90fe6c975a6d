#pragma once

#include "core/nav/route.h"

namespace oddfloor {

/// What the stages, the checks and the metrics ask about a level. Each answer is worked out when it is first wanted,
/// and then shared, so an index is for one thread. The level must outlive it.
class LevelIndex {
public:
    explicit LevelIndex(const Level& level) : level_(&level) {}
    explicit LevelIndex(Level&&) = delete;
    LevelIndex(const LevelIndex&) = delete;
    LevelIndex& operator=(const LevelIndex&) = delete;
    ~LevelIndex() = default;

    const Level& level() const { return *level_; }
    const LevelMap& map() const;
    const Regions& regions() const;
    /// From the start to the nearest exit, as if no door were locked; empty if there is none.
    const std::vector<Location>& shortestRoute() const;
    /// The same for a player who must fetch the keys.
    std::vector<Location> playedRoute() const;

    /// For a stage that has changed what stops a player: walls, locks or furniture. New markers need no update.
    void update();

private:
    const Level* level_;
    mutable std::optional<LevelMap> map_;
    mutable std::optional<Regions> regions_;
    mutable std::optional<std::vector<Location>> route_;
};

}  // namespace oddfloor
