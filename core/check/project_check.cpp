#include "core/check/project_check.h"

#include "core/check/seed_checks.h"
#include "core/check/template_checks.h"
#include "core/edit/kept/keep.h"
#include "core/generate.h"
#include "core/kit/kit_checks.h"

namespace oddfloor {

Problems checkTemplatesAndValues(const Project& project) {
    Problems problems = project.problems;
    for (const RoomTemplate& room : project.templates) {
        // A template that was misread would only repeat that fault in other words.
        const auto misread = [&](const Problem& problem) {
            return problem.severity == Severity::Error && problem.place.isWithin(templatePath(room.name));
        };
        if (std::ranges::none_of(project.problems, misread)) append(problems, checkTemplate(room, project.catalog));
    }
    for (const Kit& kit : project.kits) append(problems, checkKit(project, kit));
    return problems;
}

Problems checkProject(const Project& project, const Cancellation& cancellation) {
    Problems problems = checkTemplatesAndValues(project);
    for (const LevelRules& rules : project.levels) {
        if (cancellation.requested()) break;
        const Brief brief = makeBrief(project, rules);
        const Outcome outcome = generate(brief, rules.seed, {cancellation});
        appendNew(problems, outcome.problems);
        if (outcome.ok()) append(problems, checkOtherSeeds(brief, cancellation));
        append(problems, checkOutdated(project, rules));
    }
    return problems;
}

}  // namespace oddfloor
