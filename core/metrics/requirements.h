#pragma once

#include "core/metrics/filter.h"
#include "core/metrics/metrics.h"

namespace oddfloor {

/// What every seed of a level must meet.
class Requirements {
public:
    /// The least and the most that each metric was, in the levels that missed.
    struct Spread {
        int levels = 0;
        std::vector<std::pair<double, double>> bounds{};

        void add(std::span<const double> values);
    };

    /// Empty if the rules have none.
    static Result<std::optional<Requirements>> of(const LevelRules& rules);

    /// The level's metrics if it misses them, and else nothing.
    std::vector<double> missedBy(const LevelIndex& index) const;
    Problem problemOf(const Spread& missed) const;

private:
    explicit Requirements(const LevelRules& rules) : metrics_(rules), path_(levelPath(rules.name) / "requirements") {}

    Metrics metrics_;
    JsonPath path_;
    Filter filter_;
};

}  // namespace oddfloor
