#pragma once

#include "core/metrics/metrics.h"
#include "core/metrics/seed_report.h"

namespace oddfloor {

inline constexpr size_t kLongestFilter = 2000;

/// A condition on a seed's metrics, such as `route_length > 150 and dead_ends <= 3`.
class Filter {
public:
    /// Gives 1 or 0 if it is a condition.
    using Term = std::function<double(const SeedReport&)>;

    /// Matches every seed.
    Filter() = default;
    /// A mistake has the column at which it starts, in characters from 1. Blank text matches every seed.
    static Result<Filter> parse(std::string_view text, const Metrics& metrics);

    /// A failed seed has no metrics, so it matches only a filter that speaks of `failed`.
    bool matches(const SeedReport& report) const;

    /// Matches what both do.
    Filter narrowedTo(const Filter& other) const;

private:
    Term condition_;
    bool admitsFailed_ = true;
};

/// As a filter must spell it.
std::string nameInFilter(const Metric& metric);
/// The text, and on a second line a mark under the mistake.
std::string pointedAt(std::string_view text, const Problem& mistake);

}  // namespace oddfloor
