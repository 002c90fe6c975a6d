#include "widgets/plots/range_plots.h"

#include <QLabel>

#include "widgets/common/qt_glue.h"
#include "widgets/plots/chart.h"
#include "widgets/plots/metric_box.h"

namespace oddfloor {

RangePlot::RangePlot(const SweepRun& run) : run_(run) {
    chart()->setToolTip(tr("Click or drag to show only those seeds. Right-click to show all."));
    chart()->setSelectionRectMode(QCP::srmCustom);
    chart()->selectionRect()->setPen(QPen(palette().text().color(), 1, Qt::DashLine));
    chart()->selectionRect()->setBrush(QColor(128, 128, 128, 50));
    const auto pointOf = [this](const QMouseEvent* event) {
        return QPointF(chart()->xAxis->pixelToCoord(event->position().x()),
                       chart()->yAxis->pixelToCoord(event->position().y()));
    };
    connect(chart(), &QCustomPlot::mousePress, this,
            [=, this](const QMouseEvent* event) { pressed_ = pointOf(event); });
    connect(chart(), &QCustomPlot::mouseRelease, this, [=, this](const QMouseEvent* event) {
        Q_EMIT rangeChosen(event->button() == Qt::LeftButton ? qs(rangeOf(pressed_, pointOf(event))) : QString());
        // Once the rectangle is gone.
        chart()->replot(QCustomPlot::rpQueuedReplot);
    });
    connect(&run, &SweepRun::progressed, this, &RangePlot::refresh);
}

void RangePlot::setFilter(const Filter& filter) {
    filter_ = filter;
    refresh();
}

MetricBox* RangePlot::addMetricBox(const std::string& first) {
    auto* box = new MetricBox(run_, first);
    addChoice(box);
    connect(box, &MetricBox::activated, this, &RangePlot::refresh);
    return box;
}

std::optional<RangePlot::Scale> RangePlot::scaleFor(const MetricBox& box, QCPAxis* axis, int mostBins) const {
    const auto metric = run_.metrics().indexOf(box.name());
    if (!metric || run_.reports().empty()) return {};
    const Bins bins(run_.reports(), run_.metrics(), *metric, mostBins);
    axis->setRange(bins.middleOf(0) - bins.width(), bins.middleOf(bins.count() - 1) + bins.width());
    axis->ticker().staticCast<QCPAxisTickerFixed>()->setTickStep(run_.metrics().all()[*metric].isShare ? 0.001 : 1);
    return Scale{*metric, bins};
}

Histogram::Histogram(const SweepRun& run)
    : RangePlot(run),
      metric_(addMetricBox("route_length")),
      all_(new QCPBars(chart()->xAxis, chart()->yAxis)),
      matching_(new QCPBars(chart()->xAxis, chart()->yAxis)) {
    setObjectName("histogram");
    all_->setBrush(palette().placeholderText().color().darker(160));
    matching_->setBrush(palette().highlight().color().lighter(125));
    for (QCPBars* bars : {all_, matching_}) bars->setPen(Qt::NoPen);
    chart()->yAxis->setLabel(tr("Seeds"));
}

void Histogram::fill() {
    constexpr int kMostBars = 50;
    for (QCPBars* bars : {all_, matching_}) bars->data()->clear();
    scale_ = scaleFor(*metric_, chart()->xAxis, kMostBars);
    if (!scale_) return;
    const Bins& bins = scale_->bins;
    std::vector<std::array<int, 2>> counts(bins.count());
    for (const SeedReport& report : run().reports()) {
        if (report.failure) continue;
        auto& [all, matching] = counts[bins.binOf(report.values[scale_->metric])];
        ++all;
        matching += filter().matches(report) ? 1 : 0;
    }
    for (int bin = 0; bin < bins.count(); ++bin) {
        all_->addData(bins.middleOf(bin), counts[bin][0]);
        matching_->addData(bins.middleOf(bin), counts[bin][1]);
    }
    for (QCPBars* bars : {all_, matching_}) bars->setWidth(0.88 * bins.width());
    chart()->yAxis->setRange(0, 1.05 * std::max(std::ranges::max(counts)[0], 1));
}

std::string Histogram::rangeOf(QPointF from, QPointF to) const {
    return scale_ ? scale_->bins.filterFor(from.x(), to.x()) : "";
}

DensityPlot::DensityPlot(const SweepRun& run)
    : RangePlot(run),
      acrossMetric_(addMetricBox("route_length")),
      upMetric_(addMetricBox("route_enemies")),
      map_(addColourMap(chart(), tr("Seeds"))) {
    setObjectName("density");
}

void DensityPlot::fill() {
    constexpr int kMostBins = 30;
    // So that what does not match is still there to be selected.
    constexpr int kFaded = 110;
    across_ = scaleFor(*acrossMetric_, chart()->xAxis, kMostBins);
    up_ = scaleFor(*upMetric_, chart()->yAxis, kMostBins);
    chart()->xAxis->setLabel(acrossMetric_->currentText());
    chart()->yAxis->setLabel(upMetric_->currentText());
    QCPColorMapData& cells = *map_->data();
    cells.clear();
    if (!across_ || !up_) return;
    // A map of one cell would have no width, so there is a blank one all round.
    const Rect bins = Rect{0, 0, across_->bins.count(), up_->bins.count()}.grown(1);
    Grid<std::array<int, 2>> counts(bins);
    for (const SeedReport& report : run().reports()) {
        if (report.failure) continue;
        auto& [all, matching] =
            counts[{across_->bins.binOf(report.values[across_->metric]), up_->bins.binOf(report.values[up_->metric])}];
        ++all;
        matching += filter().matches(report) ? 1 : 0;
    }
    cells.setSize(bins.width, bins.height);
    cells.setRange(chart()->xAxis->range(), chart()->yAxis->range());
    for (const Point bin : bins) {
        cells.setCell(bin.x + 1, bin.y + 1, counts[bin][0]);
        cells.setAlpha(bin.x + 1, bin.y + 1, counts[bin][1] > 0 ? 255 : std::min(counts[bin][0], 1) * kFaded);
    }
    map_->setDataRange({0, 1.0 * std::max(std::ranges::max(counts.values())[0], 1)});
}

std::string DensityPlot::rangeOf(QPointF from, QPointF to) const {
    return across_ && up_ ? across_->bins.filterFor(from.x(), to.x()) + " and " + up_->bins.filterFor(from.y(), to.y())
                          : "";
}

}  // namespace oddfloor
