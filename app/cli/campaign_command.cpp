#include <fmt/format.h>

#include "app/cli/commands.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/export/campaign_export.h"
#include "core/project/project_file.h"
#include "core/project/project_json.h"
#include "core/sweep/sweep.h"

namespace oddfloor::cli {

Status runCampaign(const Options& options, const Console& console) {
    const Result<Json> document = loadProject(pathFromUtf8(options.project));
    if (!document) return report(console, document.error(), kBadUsage);
    const Project project = readProject(*document);
    const Campaign* campaign = project.findCampaign(options.campaign);
    if (const std::vector<std::string> names = project.namesOf(Referent::Campaign); !campaign)
        return report(
            console,
            error("unknown_name", {{"campaigns"}}, fmt::format("There is no campaign \"{}\".", options.campaign),
                  names.empty() ? "Add one." : "The campaigns are: " + joined(names) + '.'),
            kBadUsage);
    const Result<Seed> seed = options.seed ? parseSeed(*options.seed) : campaign->seed;
    if (!seed) return report(console, seed.error(), kBadUsage);
    if (campaign->fixedSeed && *seed != campaign->seed)
        return report(console,
                      error("fixed_seed", {campaignPath(campaign->name) / "fixed_seed"},
                            fmt::format("This campaign is fixed to seed {}.", campaign->seed), "Leave out --seed."),
                      kBadUsage);

    const Result<KitChoice> kit = chooseKit(project, options.kit);
    if (!kit) return report(console, kit.error(), kBadUsage);

    const std::filesystem::path folder = pathFromUtf8(options.folder);
    if (const Result<void> usable = checkTargetsIn(folder, campaignFiles(*campaign), replacingOf(options)); !usable)
        return report(console, usable.error(), kBadUsage);

    std::string summaries;
    const GeneratedCampaign generated =
        generateCampaign(*document, campaign->name, *seed, {}, SeedsChecked::One,
                         [&](const CampaignLevel& entry) { summaries += summaryOf(entry.outcome.level); });
    report(console, generated.problems, project);
    if (hasErrors(generated.problems)) return kFailed;
    if (const Result<void> written = exportCampaign(*document, *campaign, *seed, folder, replacingOf(options), *kit);
        !written)
        return report(console, written.error(), kBadUsage);
    console.out << summaries;
    return kDone;
}

}  // namespace oddfloor::cli
