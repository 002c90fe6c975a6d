#pragma once

#include "core/generate/generate.h"
#include "core/metrics/metrics.h"
#include "core/metrics/seed_report.h"

namespace oddfloor {

struct SeedRange {
    Seed first = 0;
    Seed last = 0;

    int64_t count() const { return int64_t{last} - first + 1; }
};

inline constexpr int64_t kMostSweptSeeds = 10'000'000;

/// Reads "A..B", or one seed.
Result<SeedRange> parseSeedRange(std::string_view text);
Result<Seed> parseSeed(std::string_view text);

/// `values` are the metrics, if they were measured when the level was checked.
SeedReport reportOn(const Outcome& outcome, Seed seed, const Metrics& metrics, std::vector<double> values = {});

struct SweepOptions {
    /// 0 for one on each core.
    int jobs = 0;
    Cancellation cancellation{};
    /// Is shown each sound level, on any thread but never on two at once, and in no certain order.
    std::function<void(const Level&)> onLevel{};
};

/// Generates, checks and measures each seed. Calls `report` on the calling thread, in seed order and with no gap, until
/// all are done or it is cancelled.
void sweep(const PreparedRules& prepared, SeedRange seeds, const SweepOptions& options,
           const std::function<void(SeedReport)>& report);

}  // namespace oddfloor
