#pragma once

#include <functional>

#include "core/base/cancellation.h"
#include "core/base/json.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

// Searches for values of rules under which most seeds meet a filter.

/// A rule that is a number, and the values that may be tried for it.
struct Knob {
    /// As for --set.
    std::string rule;
    double least = 0;
    double most = 0;
};

inline constexpr size_t kMostKnobs = 12;

/// Reads "PATH=LEAST..MOST".
Result<Knob> parseKnob(std::string_view text);

struct KnobOffer {
    /// With a range round its present value.
    Knob knob;
    std::string label;
    bool isWhole = true;
};
/// Each rule of the level that can be tuned. `json` is the level's.
std::vector<KnobOffer> knobsOf(const Json& json, const LevelRules& rules);

struct Tuning {
    /// Those that are to change, in the order of their knobs; none if nothing better was found.
    std::vector<std::pair<std::string, Json>> values{};
    /// How many of `seeds` match, none of which the search has seen.
    int before = 0;
    int after = 0;
    int seeds = 0;

    /// One sentence.
    std::string summary() const;
    void applyTo(Json& document, const std::string& level) const;
};

struct TuningOptions {
    int jobs = 0;
    Cancellation cancellation{};
    /// With the share that is done.
    std::function<void(double)> onProgress{};
};

/// The same arguments give the same result. The level's requirements are left out meanwhile, as they would hide how
/// often the rules meet the filter unaided.
Result<Tuning> tune(const Json& document, const std::string& level, const std::string& filter,
                    std::span<const Knob> knobs, const TuningOptions& options = {});

}  // namespace oddfloor
