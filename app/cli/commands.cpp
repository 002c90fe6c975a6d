#include "app/cli/commands.h"

#include <fmt/format.h>

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/edit/stars.h"
#include "core/level/storeys.h"
#include "core/project/override.h"
#include "core/project/project_file.h"
#include "core/project/project_json.h"
#include "core/project/references.h"
#include "core/sweep/sweep.h"

namespace oddfloor::cli {
namespace {

Result<void> restoreStarred(Json& document, const std::string& level, const std::string& typedSeed) {
    return parseSeed(typedSeed).and_then([&](Seed seed) -> Result<void> {
        if (!find(document, starPath(level, seed)))
            return failure("no_star", {levelPath(level)}, fmt::format("Seed {} has no star.", seed),
                           "Leave out --starred, or star it in the editor.");
        restoreRules(document, level, seed);
        return {};
    });
}

}  // namespace

std::string summaryOf(const Level& level) {
    return fmt::format("{}, seed {}: {}, hash {}\n", level.name, level.seed,
                       counted(countOf(level, &Storey::rooms), "room"), hashOf(level));
}

void report(const Console& console, const Problems& problems) {
    for (const Problem& problem : problems) console.err << toText(problem) << '\n';
}

Status report(const Console& console, const Problem& problem, Status status) {
    report(console, Problems{problem});
    return status;
}

void report(const Console& console, const Problems& problems, const Project& project) {
    report(console, problems);
    for (const Problem& other : project.problems)
        if (std::ranges::count(problems, other) == 0) report(console, Problems{asWarning(other)});
}

void drawProgress(const Console& console, double share) {
    constexpr int kWidth = 40;
    const std::string filled(static_cast<size_t>(share * kWidth), '#');
    console.err << (share >= 1 ? std::string(kWidth + 2, ' ') : fmt::format("[{:<{}}]", filled, kWidth)) << '\r'
                << std::flush;
}

Result<std::pair<Json, std::string>> loadChosenLevel(const Options& options) {
    Result<Json> document = loadProject(pathFromUtf8(options.project));
    if (!document) return tl::unexpected(document.error());
    const std::vector<std::string> names = keysAt(*document, {"levels"});
    if (const Problems misread = names.empty() ? readProject(*document).problems : Problems(); !misread.empty())
        return tl::unexpected(misread.front());
    const Result<std::string> found = chooseLevelName(names, options.level);
    if (!found) return tl::unexpected(found.error());
    const std::string& name = *found;

    if (options.starred)
        if (const Result<void> restored = restoreStarred(*document, name, *options.seed); !restored)
            return tl::unexpected(restored.error());

    // The method first, as it decides which other rules there are.
    std::vector<std::string> overrides = options.overrides;
    std::ranges::stable_partition(overrides, [](const std::string& one) { return one.starts_with("method="); });
    for (const std::string& assignment : overrides) {
        if (Result<void> applied = applyOverride(*document, name, assignment); !applied) {
            applied.error().message = fmt::format("--set {}: {}", assignment, applied.error().message);
            return tl::unexpected(applied.error());
        }
    }
    respell(*document);
    return std::pair{std::move(*document), name};
}

Result<ChosenLevel> chooseLevel(const Options& options) {
    const auto loaded = loadChosenLevel(options);
    if (!loaded) return tl::unexpected(loaded.error());
    const std::string& name = loaded->second;
    ChosenLevel chosen{readProject(loaded->first), name};
    if (chosen.rules().kept && (options.seed || !options.overrides.empty()))
        return failure("level_is_kept", {levelPath(name)}, "This level is kept, so no seed or rule changes it.",
                       "Leave out --seed and --set, or release it in the editor.");
    return chosen;
}

Replacing replacingOf(const Options& options) {
    return {pathFromUtf8(options.project), options.force};
}

}  // namespace oddfloor::cli
