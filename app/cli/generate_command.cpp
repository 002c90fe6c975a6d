#include <fmt/format.h>

#include "app/cli/commands.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/export/batch.h"
#include "core/sweep/sweep.h"

namespace oddfloor::cli {

Status runGenerate(const Options& options, const Console& console) {
    Paths paths;
    for (const std::string& output : options.outputs)
        if (std::ranges::count(paths, pathFromUtf8(output)) == 0) paths.push_back(pathFromUtf8(output));
    const Replacing replacing = replacingOf(options);
    if (const Result<void> usable = checkExport(paths, replacing); !usable)
        return report(console, usable.error(), kBadUsage);
    const Result<ChosenLevel> chosen = chooseLevel(options);
    if (!chosen) return report(console, chosen.error(), kBadUsage);
    const Result<Seed> seed = options.seed ? parseSeed(*options.seed) : chosen->rules().seed;
    if (!seed) return report(console, seed.error(), kBadUsage);

    const Result<KitChoice> kit = chooseKit(chosen->project, options.kit);
    if (!kit) return report(console, kit.error(), kBadUsage);
    if (kit->kit && std::ranges::none_of(paths, [](const auto& path) { return formatOf(path).value()->usesKit; }))
        report(console, Problems{warning("no_effect", {}, "None of these formats shows a kit.",
                                         "Write a .tscn, .json or .oddlevel file.")});

    const Outcome outcome = generate(chosen->project, chosen->rules(), *seed);
    report(console, outcome.problems, chosen->project);
    if (!outcome.ok() && !(options.force && chosen->rules().kept)) {
        if (chosen->rules().kept) console.err << "Pass --force to export this kept level all the same.\n";
        return kFailed;
    }
    if (const Star* star = chosen->rules().findStar(*seed); star && options.starred && options.overrides.empty())
        report(console, checkAsStarred(outcome.level, *star));
    const Result<Problems> written = exportLevel(outcome.level, paths, *kit, replacing);
    if (!written) return report(console, written.error(), kBadUsage);
    report(console, *written);
    console.out << summaryOf(outcome.level);
    return kDone;
}

}  // namespace oddfloor::cli
