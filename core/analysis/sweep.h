#pragma once

#include "core/generate.h"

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

struct SeedReport {
    Seed seed = 0;
    /// The first error, if the seed gave no level; then there is no hash and no room.
    std::optional<Problem> failure{};
    std::string hash{};
    int rooms = 0;
};

/// Generates and checks each seed on `jobs` threads. Calls `report` on the calling thread, in seed order.
void sweep(const Brief& brief, SeedRange seeds, int jobs, const std::function<void(const SeedReport&)>& report);

std::string csvHeader();
std::string csvRow(const SeedReport& report);

}  // namespace oddfloor
