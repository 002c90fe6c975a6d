#pragma once

#include "core/metrics/pacing.h"
#include "widgets/document/background_job.h"
#include "widgets/plots/plot.h"
#include "widgets/sweep/version.h"

class QCPBars;
class QLabel;

namespace oddfloor {

/// The enemies, anomalies and seams along the route of one seed.
class PacingPlot : public Plot {
public:
    PacingPlot();

    void follow(std::shared_ptr<const Version> version, Seed seed);

    bool isBusy() const { return job_.isBusy(); }

protected:
    void fill() override;

private:
    QLabel* title_;
    QCPBars* enemies_;
    std::shared_ptr<const Version> version_;
    Seed seed_ = 0;
    Pacing pacing_;
    BackgroundJob job_;
};

}  // namespace oddfloor
