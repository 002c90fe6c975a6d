#pragma once

#include <filesystem>

#include "core/export/targets.h"
#include "core/kit/kit_scene.h"
#include "core/project/campaign_levels.h"

namespace oddfloor {

inline const std::string kCampaignIndex = "campaign.json";

/// The names of the files that exportCampaign writes.
Paths campaignFiles(const Campaign& campaign);

/// Generates a campaign that has no errors, and writes a .glb and a manifest for each level and an index of them, all
/// or none. The folder is made if it is not there.
Result<void> exportCampaign(const Json& document, const Campaign& campaign, Seed seed,
                            const std::filesystem::path& folder, const Replacing& replacing, const KitChoice& kit = {});

}  // namespace oddfloor
