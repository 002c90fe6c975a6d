#include <fmt/format.h>

#include "app/cli/commands.h"
#include "core/analysis/sweep.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/export/formats.h"

namespace oddfloor::cli {

Status runGenerate(const Options& options, const Console& console) {
    std::vector<std::filesystem::path> paths;
    for (const std::string& output : options.outputs) {
        paths.push_back(pathFromUtf8(output));
        const auto usable = refuseToOverwriteProject(options, output).and_then([&] { return formatOf(paths.back()); });
        if (!usable) return report(console, usable.error(), kBadUsage);
    }
    const Result<ChosenLevel> chosen = chooseLevel(options);
    if (!chosen) return report(console, chosen.error(), kBadUsage);
    const Result<Seed> seed = options.seed ? parseSeed(*options.seed) : chosen->rules().seed;
    if (!seed) return report(console, seed.error(), kBadUsage);

    const Outcome outcome = generate(chosen->project, chosen->rules(), *seed);
    report(console, outcome.problems, chosen->project);
    if (!outcome.ok() && !(options.force && chosen->rules().kept)) {
        if (chosen->rules().kept) console.err << "Pass --force to export this kept level all the same.\n";
        return kFailed;
    }
    if (const Result<void> written = exportLevel(outcome.level, paths); !written)
        return report(console, written.error(), kBadUsage);
    console.out << summaryOf(outcome.level);
    return kDone;
}

}  // namespace oddfloor::cli
