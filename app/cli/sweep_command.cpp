#include <fmt/format.h>
#include <thread>

#include "app/cli/commands.h"
#include "core/analysis/sweep.h"
#include "core/base/files.h"
#include "core/base/text.h"

namespace oddfloor::cli {
namespace {

constexpr int kFailuresShown = 5;
constexpr int kBarWidth = 40;

class Tally {
public:
    Tally(const Console& console, int64_t seeds, bool showBar) : console_(console), seeds_(seeds), showBar_(showBar) {}

    void add(const SeedReport& report) {
        if (report.failure && ++failed_ <= kFailuresShown)
            failures_ += fmt::format("seed {}: {}\n", report.seed, toText(*report.failure));
        const int64_t filled = ++done_ * kBarWidth / seeds_;
        if (!showBar_ || filled == (done_ - 1) * kBarWidth / seeds_) return;
        const std::string bar = done_ == seeds_ ? std::string(kBarWidth + 2, ' ')
                                                : fmt::format("[{:<{}}]", std::string(filled, '#'), kBarWidth);
        console_.err << bar << '\r' << std::flush;
    }

    void summarise(const std::string& level, std::ostream& out) const {
        console_.err << failures_;
        if (failed_ > kFailuresShown)
            console_.err << fmt::format("and {}\n", counted(failed_ - kFailuresShown, "more failed seed"));
        out << fmt::format("{}: {}, {} ok, {} failed\n", level, counted(seeds_, "seed"), seeds_ - failed_, failed_);
    }

    bool anyFailed() const { return failed_ > 0; }

private:
    const Console& console_;
    int64_t seeds_;
    bool showBar_;
    int64_t done_ = 0;
    int64_t failed_ = 0;
    std::string failures_;
};

}  // namespace

Status runSweep(const Options& options, const Console& console) {
    const bool csvToOut = options.csv == "-";
    const bool csvToFile = options.csv && !csvToOut;
    const Result<SeedRange> seeds = refuseToOverwriteProject(options, options.csv.value_or("")).and_then([&] {
        return parseSeedRange(options.seeds);
    });
    if (!seeds) return report(console, seeds.error(), kBadUsage);
    const Result<ChosenLevel> chosen = chooseLevel(options);
    if (!chosen) return report(console, chosen.error(), kBadUsage);
    const Brief brief = makeBrief(chosen->project, chosen->rules());
    report(console, brief.problems, chosen->project);
    if (hasErrors(brief.problems)) return kFailed;

    std::string csv = csvHeader();
    Tally tally(console, seeds->count(), console.showProgress && !csvToOut);
    const int jobs =
        options.jobs > 0 ? options.jobs : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    sweep(brief, *seeds, jobs, [&](const SeedReport& one) {
        tally.add(one);
        if (options.csv) csv += csvRow(one);
        if (csvToOut) console.out << std::exchange(csv, {});
    });
    tally.summarise(chosen->name, csvToOut ? console.err : console.out);
    if (csvToFile)
        if (const Result<void> written = writeFile(pathFromUtf8(*options.csv), std::move(csv)); !written)
            return report(console, written.error(), kBadUsage);
    return tally.anyFailed() ? kFailed : kDone;
}

}  // namespace oddfloor::cli
