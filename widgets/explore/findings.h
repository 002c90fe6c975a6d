#pragma once

#include <QTextBrowser>

#include "widgets/sweep/sweep_run.h"

namespace oddfloor {

/// A sweep's failures by cause, and the templates that never appeared.
class Findings : public QTextBrowser {
    Q_OBJECT

public:
    explicit Findings(const SweepRun& run);

Q_SIGNALS:
    void seedClicked(oddfloor::Seed seed);
};

int countFindings(const SweepRun& run);

}  // namespace oddfloor
