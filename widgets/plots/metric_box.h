#pragma once

#include <QComboBox>

#include "widgets/sweep/sweep_run.h"

namespace oddfloor {

/// Chooses one of a sweep's metrics, with help on each, and keeps the choice from one sweep to the next.
class MetricBox : public QComboBox {
public:
    /// With `none`, the first entry is that and stands for no metric.
    MetricBox(const SweepRun& run, const std::string& first, const QString& none = {});

    std::string name() const { return currentData().toString().toStdString(); }
};

}  // namespace oddfloor
