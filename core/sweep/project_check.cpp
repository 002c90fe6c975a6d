#include "core/sweep/project_check.h"

#include "core/edit/kept/keep.h"
#include "core/generate/generate.h"
#include "core/generate/seed_checks.h"
#include "core/kit/kit_checks.h"
#include "core/project/campaign_levels.h"
#include "core/rooms/checks/template_checks.h"

namespace oddfloor {

Problems checkTemplatesAndValues(const Project& project) {
    Problems problems = project.problems;
    for (const RoomTemplate& room : project.templates) {
        // A template that was misread would only repeat that fault in other words.
        if (!project.isMisread(templatePath(room.name))) append(problems, checkTemplate(room, project.catalog));
    }
    for (const Kit& kit : project.kits) append(problems, checkKit(project, kit));
    return problems;
}

Problems checkProject(const Project& project, const Cancellation& cancellation) {
    Problems problems = checkTemplatesAndValues(project);
    for (const LevelRules& rules : project.levels) {
        if (cancellation.requested()) break;
        const PreparedRules prepared = prepareRules(project, rules);
        const Outcome outcome = generate(prepared, rules.seed, {cancellation});
        appendNew(problems, outcome.problems);
        if (outcome.ok()) append(problems, checkOtherSeeds(prepared, cancellation));
        append(problems, checkOutdated(project, rules));
    }
    return problems;
}

Problems checkWithCampaigns(const Json& document, const Project& project, const Cancellation& cancellation) {
    Problems problems = checkProject(project, cancellation);
    // An error in a level would only be told again for each campaign that has it.
    if (hasErrors(problems)) return problems;
    for (const Campaign& campaign : project.campaigns)
        if (!cancellation.requested())
            appendNew(problems,
                      generateCampaign(document, campaign.name, {}, cancellation, SeedsChecked::All).problems);
    return problems;
}

}  // namespace oddfloor
