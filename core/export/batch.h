#pragma once

#include <functional>

#include "core/base/json_fwd.h"
#include "core/export/formats.h"
#include "core/sweep/sweep.h"

namespace oddfloor {

inline constexpr int kMostSeedsExported = 10'000;

enum class WhichSeeds : uint8_t { Own, Starred, Range };

struct ExportRequest {
    /// Where there may be several seeds, each gets its number before the extension.
    std::filesystem::path path{};
    std::string kit{};
    WhichSeeds seeds = WhichSeeds::Own;
    SeedRange range{};
    /// Even a kept level that fails its checks.
    bool insist = false;
    Replacing replacing{};
};

struct ExportTarget {
    Seed seed;
    std::filesystem::path path;
};

/// Fails if the path names no format, or the seeds are none or too many.
Result<std::vector<ExportTarget>> targetsOf(const LevelRules& rules, const ExportRequest& request);

/// Warns if the level, made under the star's rules, is not the one that was starred.
Problems checkAsStarred(const Level& level, const Star& star);

struct BatchReport {
    int written = 0;
    /// A seed that gives no level is told of and passed over; a file that cannot be written ends the batch.
    Problems problems{};
    /// How many of those written are stars with other rules than the level has now.
    int underOlderRules = 0;
};

/// A starred seed is generated under the rules that it was starred with. `onProgress` gets the number of seeds done.
BatchReport exportBatch(const Json& document, const std::string& level, const ExportRequest& request,
                        const Cancellation& cancellation = {}, const std::function<void(int)>& onProgress = {});

}  // namespace oddfloor
