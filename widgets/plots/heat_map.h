#pragma once

#include "widgets/plots/plot.h"
#include "widgets/sweep/sweep_run.h"

class QComboBox;
class QCPColorMap;

namespace oddfloor {

/// For each cell of the matrix, the share of a sweep's levels that have a room or a corridor there.
class HeatMap : public Plot {
public:
    explicit HeatMap(const SweepRun& run);

protected:
    void fill() override;

private:
    void keepCellsSquare();

    const SweepRun& run_;
    QComboBox* subject_;
    QCPColorMap* map_;
};

}  // namespace oddfloor
