#include "widgets/compare/metrics_table.h"

#include <QHeaderView>
#include <numeric>

#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

std::vector<Metric> metricsOf(const Comparison& comparison) {
    std::vector<Metric> metrics;
    for (const Comparison::Entry& entry : comparison.entries)
        for (const Metric& metric : entry.version->metrics().all())
            if (std::ranges::count(metrics, metric.name, &Metric::name) == 0) metrics.push_back(metric);
    // What differs comes first, as not all columns fit.
    std::ranges::stable_partition(metrics, [&](const Metric& metric) {
        return std::ranges::any_of(comparison.entries, [&](const Comparison::Entry& entry) {
            return entry.valueOf(metric.name) != comparison.entries[entry.base].valueOf(metric.name);
        });
    });
    return metrics;
}

QTableWidgetItem* itemFor(const Metric& metric, std::optional<double> value, std::optional<double> base) {
    auto* item = new QTableWidgetItem(value ? qs(metric.text(*value)) : "–");
    item->setTextAlignment(Qt::AlignCenter);
    if (!value || !base || *value == *base) return item;
    const bool more = *value > *base;
    item->setText(item->text() + (more ? " ▲" : " ▼") + qs(metric.text(std::abs(*value - *base))));
    item->setBackground(more ? QColor(0xff, 0x8a, 0x30, 70) : QColor(0x40, 0x90, 0xff, 70));
    return item;
}

}  // namespace

MetricsTable::MetricsTable() {
    setObjectName("metrics");
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    verticalHeader()->setMinimumSectionSize(fontMetrics().height());
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
}

void MetricsTable::display(const Comparison& comparison) {
    const std::vector<Comparison::Entry>& entries = comparison.entries;
    const std::vector<Metric> metrics = metricsOf(comparison);
    std::vector<size_t> order(entries.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](size_t index) { return entries[index].base; });
    clear();
    setRowCount(static_cast<int>(entries.size()));
    setColumnCount(static_cast<int>(metrics.size()));
    for (int column = 0; column < columnCount(); ++column) {
        QString label = qs(metrics[column].label);
        if (const qsizetype space = label.indexOf(' '); space >= 0) label[space] = '\n';
        setHorizontalHeaderItem(column, new QTableWidgetItem(label));
        horizontalHeaderItem(column)->setToolTip(asTooltip(qs(metrics[column].help)));
    }
    for (int row = 0; row < rowCount(); ++row) {
        const Comparison::Entry& entry = entries[order[row]];
        setVerticalHeaderItem(row, new QTableWidgetItem(entry.title));
        for (int column = 0; const Metric& metric : metrics)
            setItem(row, column++,
                    itemFor(metric, entry.valueOf(metric.name), entries[entry.base].valueOf(metric.name)));
    }
    resizeColumnsToContents();
}

QSize MetricsTable::fullSize() const {
    return {verticalHeader()->sizeHint().width() + horizontalHeader()->length() + 2 * frameWidth(),
            horizontalHeader()->sizeHint().height() + verticalHeader()->length() + 2 * frameWidth()};
}

}  // namespace oddfloor
