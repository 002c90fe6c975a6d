#pragma once

#include <span>

#include "core/nav/level_index.h"
#include "core/nav/tile_map.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

struct Metric {
    /// As filters and CSV files have it.
    std::string name;
    std::string label;
    std::string help;
    /// From 0 to 1, in thousandths. All others are whole numbers.
    bool isShare = false;

    std::string text(double value) const;
};

/// The metrics of the levels that some rules give: those of every level, then a count for each kind of room.
class Metrics {
public:
    Metrics() = default;
    explicit Metrics(const LevelRules& rules);

    std::span<const Metric> all() const { return all_; }
    std::optional<size_t> indexOf(std::string_view name) const;
    /// One value for each.
    std::vector<double> measure(const LevelIndex& index, int attempts) const;

private:
    std::vector<Metric> all_;
    std::vector<std::string> kinds_;
};

}  // namespace oddfloor
