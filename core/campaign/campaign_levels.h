#pragma once

#include "core/base/json.h"
#include "core/generate.h"

namespace oddfloor {

/// One level of a campaign.
struct Chapter {
    /// The level of the project that it is generated from.
    std::string source;
    int difficulty = 0;
    /// In the order applied, with those that have stacked up.
    std::vector<std::string> modifiers;
    /// Its level is named by its number and its source, as in "03_showcase".
    Outcome outcome;
};

struct PlayedCampaign {
    std::string name;
    Seed seed = 0;
    Properties properties{};
    std::vector<Chapter> chapters{};
    /// Of the campaign itself, and then of its levels.
    Problems problems{};
};

/// Those of its levels, in order.
std::vector<std::string> chapterNames(const Campaign& campaign);

/// With All, the problems also tell what would fail on other seeds.
enum class SeedsChecked : uint8_t { One, All };

/// Generates each level. The same document and seed always give the same campaign. It needs the document, as modifiers
/// are changes to that. Without a seed it takes the campaign's own.
PlayedCampaign playCampaign(const Json& document, const std::string& name, std::optional<Seed> seed = {},
                            const Cancellation& cancellation = {}, SeedsChecked checked = SeedsChecked::One);

/// The project's problems, and if none is an error, those of each campaign from its own seed.
Problems checkWithCampaigns(const Json& document, const Project& project, const Cancellation& cancellation = {});

}  // namespace oddfloor
