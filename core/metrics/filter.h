#pragma once

#include <set>

#include "core/metrics/metrics.h"
#include "core/metrics/seed_report.h"

namespace oddfloor {

inline constexpr size_t kLongestFilter = 2000;

/// A condition on a seed's metrics, such as `route_length > 150 and dead_ends <= 3`.
class Filter {
public:
    /// Gives a number, or the shortfall of a condition.
    using Term = std::function<double(const SeedReport&)>;

    /// Matches every seed.
    Filter() = default;
    /// A mistake has the column at which it starts, in characters from 1. Blank text matches every seed.
    static Result<Filter> parse(std::string_view text, const Metrics& metrics);

    /// A failed seed has no metrics, so it matches only a filter that speaks of `failed`.
    bool matches(const SeedReport& report) const;

    /// How far it is from matching: 0 if it does, and up to 1 for each comparison that it misses.
    double shortfallOf(const SeedReport& report) const;
    /// Of metrics, and "seed" and "failed", as far as it speaks of them.
    const std::set<std::string>& names() const { return names_; }

    /// Matches what both do.
    Filter narrowedTo(const Filter& other) const;

private:
    /// Gives the shortfall.
    Term condition_;
    bool admitsFailed_ = true;
    std::set<std::string> names_;
};

/// The text of a filter that matches what both do. Either may be empty.
std::string bothOf(const std::string& first, const std::string& second);

/// As a filter must spell it.
std::string nameInFilter(const Metric& metric);
/// The text, and on a second line a mark under the mistake.
std::string pointedAt(std::string_view text, const Problem& mistake);

}  // namespace oddfloor
