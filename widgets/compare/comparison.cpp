#include "widgets/compare/comparison.h"

#include <QRegularExpression>

#include "core/base/text.h"
#include "core/metrics/differences.h"
#include "widgets/common/qt_glue.h"
#include "widgets/render/draw_batches.h"

namespace oddfloor {
namespace {

QString headingFor(const Version& current, const Version* held) {
    constexpr size_t kChangesListed = 6;
    const QString name = qs(current.rules().name);
    if (!held) return tr("%1, with metrics against those of the first seed.").arg(name);
    std::vector<std::string> changes = current.changesSince(*held);
    if (changes.empty()) return tr("%1 is held. Edit it to see what changes, in pink.").arg(name);
    if (changes.size() > kChangesListed) {
        changes[kChangesListed - 1] = "and " + std::to_string(changes.size() - kChangesListed + 1) + " more";
        changes.resize(kChangesListed);
    }
    return tr("%1, changed in %2.").arg(name, qs(joined(changes, "; ")));
}

}  // namespace

std::optional<double> Comparison::Entry::valueOf(std::string_view metric) const {
    if (report.failure) return {};
    const auto index = version->metrics().indexOf(metric);
    // Only a kind of room can be missing.
    return index ? report.values[*index] : 0;
}

QString Comparison::Entry::caption() const {
    if (report.failure) return title + ": " + qs(report.failure->message);
    if (isOtherLayout) return title + tr(": another layout");
    return differing.empty() ? title : tr("%1: %2 tiles differ").arg(title).arg(differing.size());
}

Comparison compareSeeds(std::vector<Seed> seeds, const std::shared_ptr<const Version>& current,
                        const std::shared_ptr<const Version>& held, const Cancellation& cancellation) {
    Comparison comparison;
    comparison.heading = headingFor(*current, held.get());
    const auto addRow = [&](const std::shared_ptr<const Version>& version, const QString& title) {
        for (const Seed seed : seeds) {
            Outcome outcome = generate(version->prepared(), seed, {cancellation});
            SeedReport report = reportOn(outcome, seed, version->metrics());
            const auto shown = std::make_shared<ShownLevel>(std::move(outcome.level),
                                                            PlanStyle{.guides = {Guide::Route, Guide::Triggers}});
            comparison.bounds = comparison.bounds.united(shown->plans.front().bounds);
            Comparison::Entry& entry =
                comparison.entries.emplace_back(Comparison::Entry{title.arg(seed), version, shown, std::move(report)});
            entry.sheet = sideBySide(shown->plans);
            comparison.sheets = comparison.sheets.united(entry.sheet.bounds);
        }
    };
    if (!held) {
        addRow(current, tr("Seed %1"));
        constexpr std::array<int, kMostCompared + 1> kColumnsFor{1, 1, 2, 3, 2, 3, 3, 4, 4, 3};
        const int columns = kColumnsFor.at(seeds.size());
        comparison.cells = {columns, (static_cast<int>(seeds.size()) + columns - 1) / columns};
        return comparison;
    }
    seeds.resize(std::min(seeds.size(), kMostPairs));
    addRow(held, tr("Seed %1, held"));
    addRow(current, tr("Seed %1, now"));
    comparison.cells = seeds.size() == 1 ? Size{2, 1} : Size{static_cast<int>(seeds.size()), 2};
    for (size_t i = 0; i < seeds.size(); ++i) {
        Comparison::Entry& now = comparison.entries[seeds.size() + i];
        now.base = comparison.entries[i].base = i;
        if (!now.report.failure && !comparison.entries[i].report.failure)
            now.differing = differingTiles(comparison.entries[i].shown->map, now.shown->map);
        now.isOtherLayout = std::ssize(now.differing) > builtTilesOf(now.shown->level) / 2;
        if (now.isOtherLayout) now.differing.clear();
    }
    return comparison;
}

Result<std::vector<Seed>> parseSeedList(const QString& text) {
    std::vector<Seed> seeds;
    for (const QString& part : text.split(QRegularExpression("[\\s,;]+"), Qt::SkipEmptyParts)) {
        const Result<SeedRange> range = parseSeedRange(QString(part).replace('-', "..").toStdString());
        if (!range) return tl::unexpected(range.error());
        for (int64_t i = 0; i < range->count() && seeds.size() <= kMostCompared; ++i) seeds.push_back(range->first + i);
    }
    if (!seeds.empty() && seeds.size() <= kMostCompared) return seeds;
    return failure("past_limit", {}, tr("Up to %1 seeds can be compared.").arg(kMostCompared).toStdString(),
                   "Name them as in 1, 4, 7..9.");
}

}  // namespace oddfloor
