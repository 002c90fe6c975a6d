#include "app/cli/commands.h"
#include "core/base/interrupt.h"
#include "core/metrics/filter.h"
#include "core/project/project_file.h"
#include "core/sweep/tuning.h"

namespace oddfloor::cli {

Status runTune(const Options& options, const Console& console) {
    std::vector<Knob> knobs;
    for (const std::string& text : options.knobs) {
        const Result<Knob> knob = parseKnob(text);
        if (!knob) return report(console, knob.error(), kBadUsage);
        knobs.push_back(*knob);
    }
    const auto loaded = loadChosenLevel(options);
    if (!loaded) return report(console, loaded.error(), kBadUsage);
    const std::string& level = loaded->second;

    const InterruptGuard guard;
    TuningOptions how{options.jobs, interruption()};
    if (console.showProgress) how.onProgress = [&](double share) { drawProgress(console, share); };
    const Result<Tuning> tuning = tune(loaded->first, level, options.where, knobs, how);
    if (!tuning) {
        if (tuning.error().place.column > 0 && options.where.size() <= kLongestFilter)
            console.err << pointedAt(options.where, tuning.error()) << '\n';
        return report(console, tuning.error(), tuning.error().code == "cancelled" ? kFailed : kBadUsage);
    }
    for (const auto& [rule, value] : tuning->values) console.out << rule << '=' << value.dump() << '\n';
    console.err << tuning->summary() << '\n';
    if (!options.write || tuning->values.empty()) return tuning->after > 0 ? kDone : kFailed;

    const Result<void> written = changeProject(pathFromUtf8(options.project), [&](Json& document) -> Result<void> {
        if (!find(document, levelPath(level)))
            return failure("unknown_name", {levelPath(level)}, "The level has gone from the file meanwhile.",
                           "Tune it again.");
        tuning->applyTo(document, level);
        return {};
    });
    return written ? kDone : report(console, written.error(), kBadUsage);
}

}  // namespace oddfloor::cli
