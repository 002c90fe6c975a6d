#include "core/campaign/campaign_levels.h"

#include <fmt/format.h>
#include <set>

#include "core/base/text.h"
#include "core/check/project_check.h"
#include "core/check/seed_checks.h"

namespace oddfloor {
namespace {

/// The rules of each chapter, as the levels of a project.
Json levelsOf(const Json& document, const Project& project, const Campaign& campaign, std::vector<Chapter>& chapters) {
    Json levels = Json::object();
    std::vector<std::string> stacked;
    for (const CampaignStage& stage : campaign.stages) {
        for (int i = 0; i < stage.repeat; ++i) {
            if (!campaign.stack) stacked.clear();
            stacked.insert(stacked.end(), stage.modifiers.begin(), stage.modifiers.end());
            Chapter& chapter =
                chapters.emplace_back(Chapter{stage.level, 0, project.findLevel(stage.level)->modifiers, {}});
            chapter.modifiers.insert(chapter.modifiers.end(), stacked.begin(), stacked.end());

            Json rules = *find(document, levelPath(stage.level));
            eraseAt(rules, {"stars"});
            setAt(rules, {"modifiers"}, chapter.modifiers);
            if (stage.difficulty) rules["difficulty"] = *stage.difficulty;
            levels[std::to_string(chapters.size())] = std::move(rules);
        }
    }
    return levels;
}

Problems checkStages(const Project& project, const Campaign& campaign) {
    const JsonPath path = campaignPath(campaign.name);
    Problems problems;
    std::ranges::copy_if(project.problems, std::back_inserter(problems),
                         [&](const Problem& problem) { return problem.place.isWithin(path); });
    if (campaign.stages.empty()) problems.push_back(error({path / "stages"}, "The campaign has no stage.", "Add one."));
    bool modified = false;
    for (size_t index = 0; const CampaignStage& stage : campaign.stages) {
        modified = (modified && campaign.stack) || !stage.modifiers.empty();
        if (const LevelRules* level = project.findLevel(stage.level);
            level && level->kept && (modified || stage.difficulty))
            problems.push_back(
                error({path / "stages" / std::to_string(index)},
                      fmt::format("Level {} is kept, so no modifier or difficulty changes it.", stage.level),
                      "Leave them out, or release the level."));
        ++index;
    }
    return problems;
}

}  // namespace

std::vector<std::string> chapterNames(const Campaign& campaign) {
    std::vector<std::string> names;
    for (const CampaignStage& stage : campaign.stages)
        if (std::ssize(names) < kMostCampaignLevels) names.insert(names.end(), stage.repeat, stage.level);
    const size_t digits = std::max<size_t>(std::to_string(names.size()).size(), 2);
    for (int number = 0; std::string & name : names) name = fmt::format("{:0{}}_{}", ++number, digits, name);
    return names;
}

PlayedCampaign playCampaign(const Json& document, const std::string& name, std::optional<Seed> seed,
                            const Cancellation& cancellation, SeedsChecked checked) {
    const Project project = readProject(document);
    const Campaign& campaign = *project.findCampaign(name);
    PlayedCampaign played{name, seed.value_or(campaign.seed), campaign.properties, {}, checkStages(project, campaign)};
    if (hasErrors(played.problems)) return played;

    Json unrolled = document;
    unrolled.erase("campaigns");
    unrolled["levels"] = levelsOf(document, project, campaign, played.chapters);
    const Project levels = readProject(unrolled);
    const std::vector<std::string> names = chapterNames(campaign);
    std::set<std::pair<JsonPath, std::string>> warned;
    for (int number = 1; Chapter & chapter : played.chapters) {
        LevelRules rules = levels.levels[number - 1];
        const auto own =
            campaign.sameSeed ? played.seed : static_cast<Seed>((StreamKey(played.seed) / "campaign" / number).value());
        chapter.difficulty = rules.difficulty;
        const Brief brief = makeBrief(levels, rules);
        chapter.outcome = generate(brief, own, {cancellation});
        if (checked == SeedsChecked::All && !campaign.fixedSeed && chapter.outcome.ok())
            append(chapter.outcome.problems, checkOtherSeeds(brief, cancellation));
        chapter.outcome.level.name = names[number - 1];
        for (Problem problem : chapter.outcome.problems) {
            if (problem.place.isWithin({"levels"}) && problem.place.path.size() > 1) {
                problem.place.path[1] = chapter.source;
                // They are for the unrolled level, which the project does not have.
                problem.fixes.clear();
                if (problem.severity == Severity::Warning &&
                    !warned.emplace(problem.place.path, problem.message).second)
                    continue;
                problem.message =
                    fmt::format("In level {} of campaign {}, seed {}: {}", number, name, own, problem.message);
            }
            appendNew(played.problems, {problem});
        }
        ++number;
    }
    return played;
}

Problems checkWithCampaigns(const Json& document, const Project& project, const Cancellation& cancellation) {
    Problems problems = checkProject(project, cancellation);
    // An error in a level would only be told again for each campaign that has it.
    if (hasErrors(problems)) return problems;
    for (const Campaign& campaign : project.campaigns)
        if (!cancellation.requested())
            appendNew(problems, playCampaign(document, campaign.name, {}, cancellation, SeedsChecked::All).problems);
    return problems;
}

}  // namespace oddfloor
