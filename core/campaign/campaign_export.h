#pragma once

#include <filesystem>

#include "core/campaign/campaign_levels.h"
#include "core/kit/dressing.h"

namespace oddfloor {

inline const std::string kCampaignIndex = "campaign.json";

/// A .glb and a manifest for each level, and an index of them, all or none. The folder is made if it is not there.
/// It fails rather than replace the project file.
Result<void> exportCampaign(const PlayedCampaign& campaign, const std::filesystem::path& folder,
                            const std::filesystem::path& projectFile, const KitChoice& kit = {});

}  // namespace oddfloor
