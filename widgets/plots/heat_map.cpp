#include "widgets/plots/heat_map.h"

#include <QComboBox>

#include "widgets/plots/chart.h"

namespace oddfloor {

HeatMap::HeatMap(const SweepRun& run)
    : run_(run), subject_(new QComboBox), map_(addColourMap(chart(), tr("% of levels"))) {
    setObjectName("heat_map");
    subject_->addItems({tr("Rooms"), tr("Corridors")});
    addChoice(subject_);
    for (QCPAxis* axis : {chart()->xAxis, chart()->yAxis}) axis->setVisible(false);
    chart()->setToolTip(tr("The matrix, with north at the top, over all the seeds that were swept"));
    connect(subject_, &QComboBox::activated, this, &HeatMap::refresh);
    connect(&run, &SweepRun::restarted, this, &HeatMap::refresh);
    connect(&run, &SweepRun::progressed, this, &HeatMap::refresh);
    connect(chart(), &QCustomPlot::afterLayout, this, &HeatMap::keepCellsSquare);
}

void HeatMap::fill() {
    const SweepCoverage& census = run_.census();
    const Grid<int>& counts = subject_->currentIndex() == 0 ? census.rooms : census.corridors;
    QCPColorMapData& cells = *map_->data();
    cells.clear();
    if (census.levels == 0) return;
    cells.setSize(counts.size().width, counts.size().height);
    cells.setRange({0, counts.size().width - 1.0}, {0, counts.size().height - 1.0});
    for (const Point cell : counts.bounds()) cells.setCell(cell.x, cell.y, 100.0 * counts[cell] / census.levels);
    map_->setDataRange({0, 100.0 * std::max(std::ranges::max(counts.values()), 1) / census.levels});
}

void HeatMap::keepCellsSquare() {
    const Size cells = run_.census().rooms.size();
    const QSizeF pixels = chart()->axisRect()->size();
    if (cells.area() == 0 || pixels.isEmpty()) return;
    const double cellsPerPixel = std::max(cells.width / pixels.width(), cells.height / pixels.height());
    chart()->xAxis->setRange((cells.width - 1) / 2.0, pixels.width() * cellsPerPixel, Qt::AlignCenter);
    chart()->yAxis->setRange((cells.height - 1) / 2.0, pixels.height() * cellsPerPixel, Qt::AlignCenter);
}

}  // namespace oddfloor
