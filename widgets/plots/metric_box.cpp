#include "widgets/plots/metric_box.h"

#include "widgets/common/qt_glue.h"

namespace oddfloor {

MetricBox::MetricBox(const SweepRun& run, const std::string& first, const QString& none) {
    setMaxVisibleItems(30);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(13);
    connect(this, &QComboBox::currentIndexChanged, this,
            [this] { setToolTip(currentData(Qt::ToolTipRole).toString()); });
    connect(&run, &SweepRun::restarted, this, [=, this, &run] {
        const QString chosen = currentIndex() < 0 ? qs(first) : currentData().toString();
        clear();
        if (!none.isEmpty()) addItem(none, QString());
        for (const Metric& metric : run.metrics().all()) {
            addItem(qs(metric.label), qs(metric.name));
            setItemData(count() - 1, asTooltip(qs(metric.name + '\n' + metric.help)), Qt::ToolTipRole);
        }
        setCurrentIndex(std::max(findData(chosen), 0));
    });
}

}  // namespace oddfloor
