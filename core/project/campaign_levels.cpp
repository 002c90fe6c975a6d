#include "core/project/campaign_levels.h"

#include <fmt/format.h>
#include <set>

#include "core/base/text.h"
#include "core/generate/seed_checks.h"
#include "core/project/project_json.h"

namespace oddfloor {
namespace {

/// The rules of each level of the campaign, as the levels of a project.
Json levelsOf(const Json& document, const Project& project, const Campaign& campaign,
              std::vector<CampaignLevel>& levels) {
    Json unrolled = Json::object();
    std::vector<std::string> stacked;
    for (const CampaignStage& stage : campaign.stages) {
        for (int i = 0; i < stage.repeat; ++i) {
            if (!campaign.stack) stacked.clear();
            stacked.insert(stacked.end(), stage.modifiers.begin(), stage.modifiers.end());
            CampaignLevel& entry =
                levels.emplace_back(CampaignLevel{stage.level, 0, project.findLevel(stage.level)->modifiers, {}});
            entry.modifiers.insert(entry.modifiers.end(), stacked.begin(), stacked.end());

            Json rules = *find(document, levelPath(stage.level));
            eraseAt(rules, {"stars"});
            setAt(rules, {"modifiers"}, entry.modifiers);
            if (stage.difficulty) rules["difficulty"] = *stage.difficulty;
            unrolled[std::to_string(levels.size())] = std::move(rules);
        }
    }
    return unrolled;
}

Problems checkStages(const Project& project, const Campaign& campaign) {
    const JsonPath path = campaignPath(campaign.name);
    Problems problems;
    std::ranges::copy_if(project.problems, std::back_inserter(problems),
                         [&](const Problem& problem) { return problem.place.isWithin(path); });
    if (campaign.stages.empty())
        problems.push_back(error("no_stages", {path / "stages"}, "The campaign has no stage.", "Add one."));
    bool modified = false;
    for (size_t index = 0; const CampaignStage& stage : campaign.stages) {
        modified = (modified && campaign.stack) || !stage.modifiers.empty();
        if (const LevelRules* level = project.findLevel(stage.level);
            level && level->kept && (modified || stage.difficulty))
            problems.push_back(
                error("level_is_kept", {path / "stages" / std::to_string(index)},
                      fmt::format("Level {} is kept, so no modifier or difficulty changes it.", stage.level),
                      "Leave them out, or release the level."));
        ++index;
    }
    return problems;
}

}  // namespace

std::vector<std::string> levelNamesOf(const Campaign& campaign) {
    std::vector<std::string> names;
    for (const CampaignStage& stage : campaign.stages)
        if (std::ssize(names) < kMostCampaignLevels) names.insert(names.end(), stage.repeat, stage.level);
    const size_t digits = std::max<size_t>(std::to_string(names.size()).size(), 2);
    for (int number = 0; std::string & name : names) name = fmt::format("{:0{}}_{}", ++number, digits, name);
    return names;
}

GeneratedCampaign generateCampaign(const Json& document, const std::string& name, std::optional<Seed> seed,
                                   const Cancellation& cancellation, SeedsChecked checked, const UseLevel& use) {
    const Project project = readProject(document);
    const Campaign& campaign = *project.findCampaign(name);
    GeneratedCampaign generated{
        name, seed.value_or(campaign.seed), campaign.properties, {}, checkStages(project, campaign)};
    if (hasErrors(generated.problems)) return generated;

    Json unrolled = document;
    unrolled.erase("campaigns");
    unrolled["levels"] = levelsOf(document, project, campaign, generated.levels);
    const Project levels = readProject(unrolled);
    const std::vector<std::string> names = levelNamesOf(campaign);
    std::set<std::pair<JsonPath, std::string>> warned;
    for (int number = 1; CampaignLevel & entry : generated.levels) {
        const LevelRules& rules = levels.levels[number - 1];
        const auto own = campaign.sameSeed
                             ? generated.seed
                             : static_cast<Seed>((StreamKey(generated.seed) / "campaign" / number).value());
        entry.difficulty = rules.difficulty;
        const PreparedRules prepared = prepareRules(levels, rules);
        entry.outcome = generate(prepared, own, {cancellation});
        if (checked == SeedsChecked::All && !campaign.fixedSeed && entry.outcome.ok())
            append(entry.outcome.problems, checkOtherSeeds(prepared, cancellation));
        entry.outcome.level.name = names[number - 1];
        for (Problem problem : entry.outcome.problems) {
            if (problem.place.isWithin({"levels"}) && problem.place.path.size() > 1) {
                problem.place.path[1] = entry.source;
                // They are for the unrolled level, which the project does not have.
                problem.fixes.clear();
                if (problem.severity == Severity::Warning &&
                    !warned.emplace(problem.place.path, problem.message).second)
                    continue;
                problem.message =
                    fmt::format("In level {} of campaign {}, seed {}: {}", number, name, own, problem.message);
            }
            appendNew(generated.problems, {problem});
        }
        ++number;
        if (!use) continue;
        use(entry);
        entry.outcome = {};
    }
    return generated;
}

}  // namespace oddfloor
