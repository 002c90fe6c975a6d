#pragma once

#include <QWidget>

#include "widgets/sweep/sweep_run.h"

namespace oddfloor {

/// The range of seeds, a button to start or stop, and how far the sweep has got.
class SweepBar : public QWidget {
    Q_OBJECT

public:
    explicit SweepBar(SweepRun& run);

Q_SIGNALS:
    void csvWanted();
};

}  // namespace oddfloor
