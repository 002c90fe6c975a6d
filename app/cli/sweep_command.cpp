#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/cli/commands.h"
#include "core/base/files.h"
#include "core/base/interrupt.h"
#include "core/base/text.h"
#include "core/generate/seed_checks.h"
#include "core/metrics/csv.h"
#include "core/metrics/filter.h"
#include "core/sweep/sweep_coverage.h"

namespace oddfloor::cli {
namespace {

constexpr int kBarSteps = 40;
constexpr size_t kMatchesShown = 20;

class Tally {
public:
    Tally(const Console& console, int64_t seeds, bool showBar) : console_(console), seeds_(seeds), showBar_(showBar) {}

    void add(const SeedReport& report, bool matches) {
        causes_.add(report);
        failed_ += report.failure ? 1 : 0;
        fallbacks_ += report.isFallback ? 1 : 0;
        matches_ += matches ? 1 : 0;
        if (matches && firstMatches_.size() < kMatchesShown) firstMatches_.push_back(report.seed);
        ++done_;
        if (showBar_ && done_ * kBarSteps / seeds_ != (done_ - 1) * kBarSteps / seeds_)
            drawProgress(console_, static_cast<double>(done_) / static_cast<double>(seeds_));
    }

    void summarise(const std::string& level, bool filtered, std::ostream& out) const {
        for (const Cause& cause : causes_.sorted())
            console_.err << fmt::format("{} ({}): {}\n", counted(cause.count, "seed"), listed(cause.seeds, cause.count),
                                        toText(cause.problem));
        out << fmt::format("{}: {}, {} ok, {} failed{}\n", level, counted(done_, "seed"), done_ - failed_, failed_,
                           done_ < seeds_ ? fmt::format("; interrupted with {} to go", seeds_ - done_) : "");
        if (fallbacks_ > 0) out << fmt::format("sharing one level, as the rules are tight: {}\n", fallbacks_);
        if (filtered)
            out << fmt::format("matching: {}{}\n", matches_,
                               matches_ > 0 ? " (" + listed(firstMatches_, matches_) + ')' : "");
    }

    bool anyFailed() const { return failed_ > 0; }

private:
    static std::string listed(const std::vector<Seed>& first, int64_t all) {
        return fmt::format("{}{}", fmt::join(first, ", "), all > std::ssize(first) ? ", ..." : "");
    }

    const Console& console_;
    int64_t seeds_;
    bool showBar_;
    int64_t done_ = 0;
    int64_t failed_ = 0;
    int64_t fallbacks_ = 0;
    int64_t matches_ = 0;
    std::vector<Seed> firstMatches_;
    Causes causes_;
};

/// The rows of a sweep that was cut short are not worth an earlier sweep's.
Result<void> writeRows(const Options& options, const Console& console, std::string csv) {
    const std::filesystem::path path = pathFromUtf8(*options.csv);
    if (std::error_code unreadable; interruption().requested() && std::filesystem::exists(path, unreadable)) {
        console.err << *options.csv << " stays as it was.\n";
        return {};
    }
    return checkTargets({&path, 1}, replacingOf(options)).and_then([&] { return writeFile(path, std::move(csv)); });
}

}  // namespace

Status runSweep(const Options& options, const Console& console) {
    const bool csvToOut = options.csv == "-";
    const bool csvToFile = options.csv && !csvToOut;
    const Paths targets = csvToFile ? Paths{pathFromUtf8(*options.csv)} : Paths();
    const Result<SeedRange> seeds =
        checkTargets(targets, replacingOf(options)).and_then([&] { return parseSeedRange(options.seeds); });
    if (!seeds) return report(console, seeds.error(), kBadUsage);
    const Result<ChosenLevel> chosen = chooseLevel(options);
    if (!chosen) return report(console, chosen.error(), kBadUsage);
    const Metrics metrics(chosen->rules());
    const Result<Filter> filter = Filter::parse(options.where, metrics);
    if (!filter) {
        if (options.where.size() <= kLongestFilter) console.err << pointedAt(options.where, filter.error()) << '\n';
        return report(console, filter.error(), kBadUsage);
    }
    const PreparedRules prepared = prepareRules(chosen->project, chosen->rules());
    report(console, prepared.problems, chosen->project);
    if (hasErrors(prepared.problems)) return kFailed;
    const InterruptGuard guard;
    if (seeds->count() > 1) report(console, checkOtherSeeds(prepared, interruption()));

    std::string csv = csvHeader(metrics);
    Tally tally(console, seeds->count(), console.showProgress && !csvToOut);
    SweepCoverage census(prepared);
    const SweepOptions how{.jobs = options.jobs, .cancellation = interruption(), .onLevel = [&](const Level& level) {
                               census.add(level);
                           }};
    sweep(prepared, *seeds, how, [&](const SeedReport& one) {
        const bool matches = filter->matches(one);
        tally.add(one, matches);
        if (options.csv && matches) csv += csvRow(one, metrics);
        if (csvToOut) console.out << std::exchange(csv, {});
    });
    std::ostream& summary = csvToOut ? console.err : console.out;
    tally.summarise(chosen->name, !options.where.empty(), summary);
    if (const auto unused = census.unusedTemplates(); !unused.empty())
        summary << "never used: " << joined(unused) << '\n';
    if (csvToFile)
        if (const Result<void> written = writeRows(options, console, std::move(csv)); !written)
            return report(console, written.error(), kBadUsage);
    return tally.anyFailed() ? kFailed : kDone;
}

}  // namespace oddfloor::cli
