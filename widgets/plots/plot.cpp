#include "widgets/plots/plot.h"

#include <QBoxLayout>

#include "widgets/plots/chart.h"

namespace oddfloor {

void styleAxis(QCPAxis* axis, const QPalette& palette) {
    const QPen faint(palette.placeholderText().color());
    axis->setBasePen(faint);
    axis->setTickPen(faint);
    axis->setSubTicks(false);
    axis->setTickLabelColor(palette.text().color());
    axis->setLabelColor(palette.text().color());
    axis->setLabelPadding(2);
    axis->grid()->setPen(QPen(palette.button().color()));
    axis->grid()->setZeroLinePen(Qt::NoPen);
}

void tickWholeNumbers(QCPAxis* axis) {
    const auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
    ticker->setTickStep(1);
    ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    axis->setTicker(ticker);
}

QCPColorMap* addColourMap(QCustomPlot* chart, const QString& scaleLabel) {
    QCPColorGradient gradient;
    gradient.setColorStops({{0, QColor(0x33, 0x2a, 0x72)},
                            {0.35, QColor(0x2a, 0x78, 0x9e)},
                            {0.7, QColor(0x4c, 0xc2, 0x7a)},
                            {1, QColor(0xfb, 0xe7, 0x3a)}});

    auto* scale = new QCPColorScale(chart);
    chart->plotLayout()->addElement(0, 1, scale);
    scale->setBarWidth(10);
    scale->setLabel(scaleLabel);
    scale->setRangeDrag(false);
    scale->setRangeZoom(false);
    styleAxis(scale->axis(), chart->palette());
    tickWholeNumbers(scale->axis());
    auto* margins = new QCPMarginGroup(chart);
    chart->axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    scale->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    auto* map = new QCPColorMap(chart->xAxis, chart->yAxis);
    map->setColorScale(scale);
    map->setGradient(gradient);
    map->setInterpolate(false);
    return map;
}

Plot::Plot() : chart_(new QCustomPlot), choices_(new QHBoxLayout) {
    chart_->setMinimumSize(160, 90);
    chart_->setLocale(QLocale::c());
    styleChart();
    for (QCPAxis* axis : {chart_->xAxis, chart_->yAxis}) tickWholeNumbers(axis);
    choices_->setContentsMargins(6, 2, 6, 2);
    choices_->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(choices_);
    layout->addWidget(chart_, 1);
}

QPoint Plot::pixelOf(double x, double y) const {
    return QPointF(chart_->xAxis->coordToPixel(x), chart_->yAxis->coordToPixel(y)).toPoint();
}

QWidget* Plot::chartWidget() const {
    return chart_;
}

void Plot::addChoice(QWidget* input) {
    choices_->insertWidget(choices_->count() - 1, input);
    choices_->setSpacing(6);
}

void Plot::refresh() {
    if (!isVisible()) return;
    fill();
    chart_->replot(QCustomPlot::rpQueuedRefresh);
}

void Plot::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void Plot::changeEvent(QEvent* event) {
    if (event->type() != QEvent::PaletteChange) return;
    styleChart();
    chart_->replot(QCustomPlot::rpQueuedReplot);
}

void Plot::styleChart() {
    chart_->setBackground(palette().base());
    for (QCPAxis* axis : {chart_->xAxis, chart_->yAxis}) styleAxis(axis, palette());
    for (QCPLayoutElement* element : chart_->plotLayout()->elements(false))
        if (const auto* scale = qobject_cast<QCPColorScale*>(element)) styleAxis(scale->axis(), palette());
}

}  // namespace oddfloor
