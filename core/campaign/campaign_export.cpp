#include "core/campaign/campaign_export.h"

#include <fmt/format.h>

#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/export/formats.h"
#include "core/level/level_json.h"

namespace oddfloor {

Result<void> exportCampaign(const PlayedCampaign& campaign, const std::filesystem::path& folder,
                            const std::filesystem::path& projectFile) {
    std::vector<OutputFile> files;
    Json levels = Json::array();
    for (const Chapter& chapter : campaign.chapters) {
        const Level& level = chapter.outcome.level;
        const std::string stem = fileNameOf(level.name);
        files.push_back({folder / pathFromUtf8(stem + ".glb"), toGlb(level)});
        files.push_back({folder / pathFromUtf8(stem + ".json"), toManifest(level)});
        levels.push_back({{"name", level.name},
                          {"level", chapter.source},
                          {"seed", level.seed},
                          {"hash", hashOf(level)},
                          {"difficulty", chapter.difficulty},
                          {"modifiers", chapter.modifiers},
                          {"properties", toJson(level.properties)},
                          {"manifest", stem + ".json"},
                          {"scene", stem + ".glb"}});
    }
    files.push_back({folder / kCampaignIndex, formatJson({{"format", "oddfloor-campaign"},
                                                          {"version", 1},
                                                          {"generator", programVersion()},
                                                          {"campaign", campaign.name},
                                                          {"seed", campaign.seed},
                                                          {"properties", toJson(campaign.properties)},
                                                          {"levels", std::move(levels)}})});

    std::error_code fault;
    for (const OutputFile& file : files)
        if (std::filesystem::equivalent(file.path, projectFile, fault))
            return failure({}, fmt::format("{} is the project itself.", toUtf8(file.path)), "Choose another folder.");
    std::filesystem::create_directories(folder, fault);
    if (fault)
        return failure({}, fmt::format("Cannot make the folder {}: {}.", toUtf8(folder), fault.message()),
                       "Choose another.");
    return writeFiles(files);
}

}  // namespace oddfloor
