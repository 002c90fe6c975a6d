#include "widgets/explore/explorer.h"

#include <QBoxLayout>
#include <QSplitter>

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/metrics/csv.h"
#include "widgets/common/icons.h"
#include "widgets/common/qt_glue.h"
#include "widgets/compare/compare_page.h"
#include "widgets/document/file_dialogs.h"
#include "widgets/explore/findings.h"
#include "widgets/explore/search_bar.h"
#include "widgets/explore/sweep_bar.h"
#include "widgets/explore/tuning_dialog.h"
#include "widgets/plots/heat_map.h"
#include "widgets/plots/pacing_plot.h"
#include "widgets/plots/range_plots.h"

namespace oddfloor {

Explorer::Explorer(Workspace& workspace)
    : workspace_(workspace),
      run_(workspace),
      gallery_(new Gallery(workspace, run_)),
      search_(new SearchBar(run_)),
      pacing_(new PacingPlot),
      compare_(new ComparePage(workspace, run_)) {
    auto* bar = new SweepBar(run_);
    auto* views = new QSplitter(Qt::Vertical);
    views->addWidget(makePlots());
    views->addWidget(gallery_);
    views->setSizes({4000, 6000});
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(bar);
    layout->addWidget(search_);
    layout->addWidget(views, 1);
    setDocumentMode(true);
    addTab(page, icon("view_seeds"), tr("Sweep"));
    addTab(compare_, icon("compare"), tr("Compare"));

    connect(bar, &SweepBar::csvWanted, this, &Explorer::exportCsv);
    connect(search_, &SearchBar::changed, this, [this] { gallery_->setFilter(search_->filter()); });
    connect(search_, &SearchBar::requirementWanted, this, &Explorer::require);
    connect(search_, &SearchBar::tuningWanted, this,
            [this] { TuningDialog(workspace_, search_->condition(), this).exec(); });
    connect(gallery_, &Gallery::used, this, &Explorer::used);
    connect(gallery_, &Gallery::selectionChanged, this, &Explorer::showPacing);
    connect(&workspace, &Workspace::changed, this, &Explorer::showPacing);
    connect(gallery_, &Gallery::comparisonWanted, this, [this] {
        compare_->compare(gallery_->selected());
        setCurrentWidget(compare_);
    });
    connect(compare_, &ComparePage::opened, this, [this](Seed seed) { Q_EMIT used(SeedUse::Open, seed); });
}

// The pages refer to the run, so they must go first.
Explorer::~Explorer() {
    gallery_->disconnect(this);
    while (count() > 0) delete widget(count() - 1);
}

QWidget* Explorer::makePlots() {
    auto* ofMetrics = new QTabWidget;
    const auto addRangePlot = [&](RangePlot* plot, const QString& title) {
        ofMetrics->addTab(plot, title);
        connect(plot, &RangePlot::rangeChosen, search_, &SearchBar::setRange);
        connect(search_, &SearchBar::changed, plot, [this, plot] { plot->setFilter(search_->filter()); });
    };
    addRangePlot(new Histogram(run_), tr("Histogram"));
    addRangePlot(new DensityPlot(run_), tr("Density"));
    auto* others = new QTabWidget;
    auto* findings = new Findings(run_);
    others->addTab(new HeatMap(run_), tr("Heat Map"));
    others->addTab(pacing_, tr("Pacing"));
    const int findingsTab = others->addTab(findings, tr("Findings"));
    connect(&run_, &SweepRun::progressed, others, [=, this] {
        const int count = countFindings(run_);
        others->setTabText(findingsTab, count > 0 ? tr("Findings (%1)").arg(count) : tr("Findings"));
        if (run_.refusal()) others->setCurrentIndex(findingsTab);
    });
    connect(findings, &Findings::seedClicked, this, [this](Seed seed) { Q_EMIT used(SeedUse::Open, seed); });
    auto* plots = new QSplitter;
    for (QTabWidget* tabs : {ofMetrics, others}) {
        tabs->setDocumentMode(true);
        plots->addWidget(tabs);
    }
    plots->setSizes({5500, 4500});
    return plots;
}

bool Explorer::isBusy() const {
    return run_.isBusy() || gallery_->isBusy() || pacing_->isBusy() || compare_->isBusy();
}

void Explorer::showEvent(QShowEvent* /*event*/) {
    run_.setWatched(true);
    showPacing();
}

void Explorer::hideEvent(QHideEvent* /*event*/) {
    run_.setWatched(false);
}

Seed Explorer::seedInView() const {
    const std::vector<Seed> selected = gallery_->isVisible() ? gallery_->selected() : std::vector<Seed>();
    return selected.size() == 1 ? selected.front() : workspace_.level()->seed;
}

void Explorer::showPacing() {
    if (isVisible() && workspace_.level()) pacing_->follow(run_.version(), seedInView());
}

void Explorer::require() {
    const std::string all = bothOf(workspace_.level()->requirements, search_->condition().toStdString());
    workspace_.document().edit(tr("add requirement"),
                               [&](Json& document) { setAt(document, workspace_.levelPath() / "requirements", all); });
}

void Explorer::exportCsv() {
    std::string csv = csvHeader(run_.metrics());
    for (const SeedReport& report : gallery_->shown()) csv += csvRow(report, run_.metrics());
    saveAs(this, workspace_, tr("Export CSV"), {tr("Comma-separated values"), "csv"}, std::move(csv));
}

}  // namespace oddfloor
