#include "core/export/campaign_export.h"

#include <fmt/format.h>

#include "core/base/checksum.h"
#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/export/glb/glb.h"
#include "core/export/manifest/manifest.h"
#include "core/level/level_json.h"

namespace oddfloor {

Paths campaignFiles(const Campaign& campaign) {
    Paths paths{kCampaignIndex};
    for (const std::string& name : levelNamesOf(campaign))
        for (const char* extension : {".glb", ".json"}) paths.push_back(pathFromUtf8(fileNameOf(name) + extension));
    return paths;
}

Result<void> exportCampaign(const Json& document, const Campaign& campaign, Seed seed,
                            const std::filesystem::path& folder, const Replacing& replacing, const KitChoice& kit) {
    const auto makeFiles = [&](const AddFile& add) {
        Result<void> progress;
        Json levels = Json::array();
        const auto addLevel = [&](const CampaignLevel& entry) {
            const Level& level = entry.outcome.level;
            const std::string stem = fileNameOf(level.name);
            if (progress && entry.outcome.ok()) progress = add({pathFromUtf8(stem + ".glb"), toGlb(level)});
            if (progress && entry.outcome.ok()) progress = add({pathFromUtf8(stem + ".json"), toManifest(level, kit)});
            levels.push_back({{"name", level.name},
                              {"level", entry.source},
                              {"seed", level.seed},
                              {"hash", hashOf(level)},
                              {"difficulty", entry.difficulty},
                              {"modifiers", entry.modifiers},
                              {"properties", toJson(level.properties)},
                              {"manifest", stem + ".json"},
                              {"scene", stem + ".glb"}});
        };
        const Problems problems =
            generateCampaign(document, campaign.name, seed, {}, SeedsChecked::One, addLevel).problems;
        if (hasErrors(problems)) progress = tl::unexpected(firstErrorOf(problems));

        const Json index{{"format", "oddfloor-campaign"}, {"version", 1}, {"generator", programVersion()},
                         {"campaign", campaign.name},     {"seed", seed}, {"properties", toJson(campaign.properties)},
                         {"levels", std::move(levels)}};
        // The folder is looked at last, so that no file is replaced which has appeared in it meanwhile.
        return progress.and_then([&] {
                           return add({kCampaignIndex, withChecksumKey(formatJson(index))});
                       })
            .and_then([&] { return checkTargetsIn(folder, campaignFiles(campaign), replacing); });
    };
    return writeFolderAsMade(folder, makeFiles, replacing.project);
}

}  // namespace oddfloor
