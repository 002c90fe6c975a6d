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

Result<void> exportCampaign(const GeneratedCampaign& campaign, const std::filesystem::path& folder,
                            const Replacing& replacing, const KitChoice& kit) {
    std::vector<OutputFile> files;
    Json levels = Json::array();
    for (const CampaignLevel& entry : campaign.levels) {
        const Level& level = entry.outcome.level;
        const std::string stem = fileNameOf(level.name);
        files.push_back({pathFromUtf8(stem + ".glb"), toGlb(level)});
        files.push_back({pathFromUtf8(stem + ".json"), toManifest(level, kit)});
        levels.push_back({{"name", level.name},
                          {"level", entry.source},
                          {"seed", level.seed},
                          {"hash", hashOf(level)},
                          {"difficulty", entry.difficulty},
                          {"modifiers", entry.modifiers},
                          {"properties", toJson(level.properties)},
                          {"manifest", stem + ".json"},
                          {"scene", stem + ".glb"}});
    }
    files.push_back({kCampaignIndex, withChecksumKey(formatJson({{"format", "oddfloor-campaign"},
                                                                 {"version", 1},
                                                                 {"generator", programVersion()},
                                                                 {"campaign", campaign.name},
                                                                 {"seed", campaign.seed},
                                                                 {"properties", toJson(campaign.properties)},
                                                                 {"levels", std::move(levels)}}))});

    Paths paths(files.size());
    std::ranges::transform(files, paths.begin(), &OutputFile::path);
    return checkTargetsIn(folder, paths, replacing).and_then([&] { return writeFolder(folder, std::move(files)); });
}

}  // namespace oddfloor
