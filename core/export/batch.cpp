#include "core/export/batch.h"

#include <fmt/format.h>

#include "core/base/json.h"
#include "core/edit/stars.h"
#include "core/generate/generate.h"
#include "core/project/project_json.h"

namespace oddfloor {
namespace {

Outcome generateStarred(Json document, const std::string& level, const Star& star, const Hooks& hooks) {
    if (hasOtherRules(document, level, star.seed)) restoreRules(document, level, star.seed);
    const Project project = readProject(document);
    Outcome outcome = generate(project, *project.findLevel(level), star.seed, hooks);
    if (outcome.ok()) outcome.problems = checkAsStarred(outcome.level, star);
    return outcome;
}

Problem ofSeed(Problem problem, Seed seed) {
    problem.message = fmt::format("Seed {}: {}", seed, problem.message);
    return problem;
}

/// Of several seeds, a problem at a place says whose it is.
void addWriteProblems(Problems& all, const Result<Problems>& written, Seed seed, bool isOneOfSeveral) {
    for (const Problem& problem : written ? *written : Problems{written.error()})
        appendNew(all, {problem.place.cell && isOneOfSeveral ? ofSeed(problem, seed) : problem});
}

}  // namespace

Problems checkAsStarred(const Level& level, const Star& star) {
    if (!isOfOtherLevel(&star, hashOf(level))) return {};
    return {warning("star_outdated", {starPath(level.name, star.seed)},
                    "It is not the level that was starred, as the project's templates or library have changed since.",
                    "Look at it again.")};
}

Result<std::vector<ExportTarget>> targetsOf(const LevelRules& rules, const ExportRequest& request) {
    const Result<const ExportFormat*> format = formatOf(request.path);
    if (!format) return tl::unexpected(format.error());
    if (request.seeds == WhichSeeds::Own || rules.kept) return std::vector{ExportTarget{rules.seed, request.path}};

    std::vector<ExportTarget> targets;
    const auto add = [&](Seed seed) {
        std::string name = toUtf8(request.path);
        targets.push_back(
            {seed, pathFromUtf8(name.insert(name.size() - (*format)->extension.size(), fmt::format("_{}", seed)))});
    };
    if (request.seeds == WhichSeeds::Starred) {
        if (rules.stars.empty())
            return failure("no_star", {}, "The level has no starred seed.", "Star some, or export its own seed.");
        for (const Star& star : rules.stars) add(star.seed);
        return targets;
    }
    if (request.range.first > request.range.last || request.range.count() > kMostSeedsExported)
        return failure("past_limit", {}, fmt::format("A range holds 1 to {} seeds.", kMostSeedsExported),
                       "Change its first or last seed.");
    for (int i = 0; i < request.range.count(); ++i) add(request.range.first + i);
    return targets;
}

BatchReport exportBatch(const Json& document, const std::string& level, const ExportRequest& request,
                        const Cancellation& cancellation, const std::function<void(int)>& onProgress) {
    const Project project = readProject(document);
    const LevelRules& rules = *project.findLevel(level);
    const auto targets = targetsOf(rules, request);
    if (!targets) return {0, {targets.error()}};
    const Result<KitChoice> kit = chooseKit(project, formatOf(request.path).value()->usesKit ? request.kit : "");
    if (!kit) return {0, {kit.error()}};
    const bool starred = request.seeds == WhichSeeds::Starred && !rules.kept;
    const PreparedRules prepared = prepareRules(project, rules);
    if (!starred && hasErrors(prepared.problems)) return {0, {firstErrorOf(prepared.problems)}};

    BatchReport report;
    for (int done = 0; const auto& [seed, path] : *targets) {
        if (onProgress) onProgress(done++);
        const Outcome outcome = starred ? generateStarred(document, level, *rules.findStar(seed), {cancellation})
                                        : generate(prepared, seed, {cancellation});
        if (cancellation.requested()) break;
        if (!outcome.ok() && !(rules.kept && request.insist)) {
            report.problems.push_back(ofSeed(outcome.firstError(), seed));
            continue;
        }
        if (starred && !outcome.problems.empty()) report.problems.push_back(ofSeed(outcome.problems.front(), seed));
        const Result<Problems> written = exportLevel(outcome.level, std::array{path}, *kit, request.replacing);
        addWriteProblems(report.problems, written, seed, targets->size() > 1);

        if (!written) break;
        ++report.written;
        if (starred && hasOtherRules(document, level, seed)) ++report.underOlderRules;
    }
    return report;
}

}  // namespace oddfloor
