#pragma once

#include "core/base/json.h"
#include "core/generate/generate.h"

namespace oddfloor {

/// One level of a campaign.
struct CampaignLevel {
    /// The level of the project that it is generated from.
    std::string source;
    int difficulty = 0;
    /// In the order applied, with those that have stacked up.
    std::vector<std::string> modifiers;
    /// Its level is named by its number and its source, as in "03_showcase".
    Outcome outcome;
};

struct GeneratedCampaign {
    std::string name;
    Seed seed = 0;
    Properties properties{};
    std::vector<CampaignLevel> levels{};
    /// Of the campaign itself, and then of its levels.
    Problems problems{};
};

/// Those of its levels, in order.
std::vector<std::string> levelNamesOf(const Campaign& campaign);

/// With All, the problems also tell what would fail on other seeds.
enum class SeedsChecked : uint8_t { One, All };

/// Is given each level as it is generated, and the campaign then keeps none, so that its memory does not grow.
using UseLevel = std::function<void(const CampaignLevel&)>;

/// Generates each level. The same document and seed always give the same campaign. It needs the document, as modifiers
/// are changes to that. Without a seed it takes the campaign's own.
GeneratedCampaign generateCampaign(const Json& document, const std::string& name, std::optional<Seed> seed = {},
                                   const Cancellation& cancellation = {}, SeedsChecked checked = SeedsChecked::One,
                                   const UseLevel& use = {});

}  // namespace oddfloor
