#include "widgets/explore/sweep_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include "widgets/common/qt_glue.h"
#include "widgets/forms/number_box.h"
#include "widgets/forms/typing.h"

namespace oddfloor {
namespace {

QString progressOf(const SweepRun& run) {
    if (run.refusal()) return tr("These rules give no level");
    if (run.version() && run.version()->rules().kept) return tr("A kept level is the same on every seed");
    const auto failed =
        std::ranges::count_if(run.reports(), [](const SeedReport& report) { return report.failure != nullptr; });
    return tr("%1 of %2 swept, %3 failed").arg(run.reports().size()).arg(run.seeds().count()).arg(failed);
}

}  // namespace

SweepBar::SweepBar(SweepRun& run) {
    auto* count = new NumberBox(1, kMostSeedsInEditor);
    auto* first = new NumberBox(0, UINT32_MAX);
    auto* go = new QPushButton;
    auto* progress = new QProgressBar;
    auto* csv = new QPushButton(tr("Export CSV..."));
    count->setObjectName("seed_count");
    count->setSingleStep(1000);
    count->display(static_cast<double>(run.seeds().count()));
    count->setMinimumWidth(fontMetrics().horizontalAdvance("100000") + 36);
    first->setObjectName("first_seed");
    first->display(run.seeds().first);
    first->setMinimumWidth(count->minimumWidth());
    go->setObjectName("sweep");
    csv->setObjectName("export_csv");
    csv->setToolTip(tr("Writes the metrics of the seeds in the gallery, once the sweep is done or stopped"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 2);
    for (QWidget* part : QList<QWidget*>{count, new QLabel(tr("seeds from")), first, go, progress, csv})
        layout->addWidget(part, part == progress ? 1 : 0);

    const auto start = [=, &run] {
        const double last = std::min<double>(first->value() + count->value() - 1, UINT32_MAX);
        run.start({static_cast<Seed>(first->value()), static_cast<Seed>(last)});
    };
    const auto display = [=, &run] {
        go->setText(run.isRunning() ? tr("Stop") : tr("Sweep"));
        progress->setRange(0, static_cast<int>(run.seeds().count()));
        progress->setValue(static_cast<int>(run.reports().size()));
        progress->setFormat(progressOf(run));
        csv->setEnabled(!run.reports().empty() && !run.isRunning());
    };
    for (const NumberBox* box : {count, first}) connect(box, &NumberBox::valueChanged, this, start);
    // Taking the focus would end the typing in a box, whose new sweep the click would then stop.
    go->setFocusPolicy(Qt::TabFocus);
    connect(go, &QPushButton::clicked, this, [=, &run] {
        if (run.isRunning()) return run.cancel();
        finishTyping();
        start();
    });
    connect(csv, &QPushButton::clicked, this, &SweepBar::csvWanted);
    connect(&run, &SweepRun::restarted, this, display);
    connect(&run, &SweepRun::progressed, this, display);
    display();
}

}  // namespace oddfloor
