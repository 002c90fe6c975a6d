#include "widgets/plots/pacing_plot.h"

#include <QLabel>

#include "core/plan/plan.h"
#include "widgets/common/qt_glue.h"
#include "widgets/plots/chart.h"

namespace oddfloor {
namespace {

/// At `metres` along the route, and a share of the way down the chart.
void place(QCPItemPosition* position, double metres, double down) {
    position->setTypeY(QCPItemPosition::ptAxisRectRatio);
    position->setCoords(metres, down);
}

void addLabel(QCustomPlot* chart, double metres, double down, const QString& text, const QColor& colour) {
    auto* label = new QCPItemText(chart);
    place(label->position, metres, down);
    label->setPositionAlignment(Qt::AlignLeft | Qt::AlignTop);
    label->setPadding({3, 1, 0, 0});
    label->setText(text);
    label->setColor(colour);
}

}  // namespace

PacingPlot::PacingPlot() : title_(new QLabel), enemies_(new QCPBars(chart()->xAxis, chart()->yAxis)) {
    setObjectName("pacing");
    title_->setTextFormat(Qt::RichText);
    addChoice(title_);
    enemies_->setPen(Qt::NoPen);
    enemies_->setBrush(toQColor(inkOf(MarkerKind::Enemy)));
    chart()->xAxis->setLabel(tr("Metres from the start"));
    chart()->yAxis->setLabel(tr("Enemies"));
    chart()->setToolTip(tr("Enemies within %1 m of the shortest route, and the anomalies on it").arg(kNearRoute));
}

void PacingPlot::follow(std::shared_ptr<const Version> version, Seed seed) {
    if (!version || (version == version_ && seed == seed_)) return;
    version_ = std::move(version);
    seed_ = seed;
    job_.start([this, version = version_, seed](const Cancellation& cancellation) {
        const Outcome outcome = generate(version->prepared(), seed, {cancellation});
        return [this, pacing = outcome.whole ? pacingOf(LevelIndex(outcome.level)) : Pacing()] {
            pacing_ = pacing;
            refresh();
        };
    });
}

void PacingPlot::fill() {
    constexpr int kBarsWanted = 40;
    const auto key = [](Anomaly anomaly) {
        return QString(" &nbsp;<span style='color:%1'>■</span> %2")
            .arg(qs(toText(inkOf(anomaly))), titleOf(nameOf(anomaly)));
    };
    title_->setText(pacing_.length == 0 ? tr("Seed %1 has no route").arg(seed_)
                                        : tr("Seed %1: %2 m").arg(seed_).arg(pacing_.length) + key(Anomaly::Space) +
                                              key(Anomaly::Time));
    chart()->clearItems();
    enemies_->data()->clear();
    const int metresEach = 5 * (pacing_.length / (5 * kBarsWanted) + 1);
    std::map<int, int> counts;
    int most = 1;
    for (const int at : pacing_.enemies) most = std::max(most, ++counts[at / metresEach]);
    for (const auto& [bar, count] : counts) enemies_->addData((bar + 0.5) * metresEach, count);
    enemies_->setWidth(0.85 * metresEach);
    for (const Pacing::Stretch& stretch : pacing_.anomalies) {
        auto* band = new QCPItemRect(chart());
        place(band->topLeft, stretch.from, 0);
        place(band->bottomRight, stretch.to, 1);
        band->setPen(Qt::NoPen);
        band->setBrush(toQColor(inkOf(stretch.anomaly), 0.4));
        band->setLayer("grid");
    }
    for (int row = 0; const Pacing::Passage& seam : pacing_.seams) {
        auto* line = new QCPItemLine(chart());
        place(line->start, seam.at, 0);
        place(line->end, seam.at, 1);
        line->setPen(QPen(palette().text().color(), 1, Qt::DashLine));
        addLabel(chart(), seam.at, 0.12 * (row++ % 3), qs(seam.id), palette().text().color());
    }
    chart()->xAxis->setRange(0, pacing_.length + metresEach);
    chart()->yAxis->setRange(0, 1.4 * most);
}

}  // namespace oddfloor
