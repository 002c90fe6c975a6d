#pragma once

#include "core/metrics/bins.h"
#include "core/metrics/filter.h"
#include "widgets/plots/plot.h"
#include "widgets/sweep/sweep_run.h"

class QCPAxis;
class QCPBars;
class QCPColorMap;

namespace oddfloor {

class MetricBox;

/// A plot of a sweep's metrics, in which a click or a drag selects a range.
class RangePlot : public Plot {
    Q_OBJECT

public:
    /// What matches it is picked out.
    void setFilter(const Filter& filter);

Q_SIGNALS:
    /// As a filter; empty after a right-click.
    void rangeChosen(const QString& condition);

protected:
    explicit RangePlot(const SweepRun& run);

    struct Scale {
        size_t metric;
        Bins bins;
    };

    const SweepRun& run() const { return run_; }
    const Filter& filter() const { return filter_; }
    MetricBox* addMetricBox(const std::string& first);
    /// Also lays the axis out for it. Empty if there is nothing to plot.
    std::optional<Scale> scaleFor(const MetricBox& box, QCPAxis* axis, int mostBins) const;
    /// Between two points of the chart.
    virtual std::string rangeOf(QPointF from, QPointF to) const = 0;

private:
    const SweepRun& run_;
    Filter filter_;
    QPointF pressed_;
};

class Histogram : public RangePlot {
public:
    explicit Histogram(const SweepRun& run);

protected:
    void fill() override;
    std::string rangeOf(QPointF from, QPointF to) const override;

private:
    MetricBox* metric_;
    QCPBars* all_;
    QCPBars* matching_;
    std::optional<Scale> scale_;
};

class DensityPlot : public RangePlot {
public:
    explicit DensityPlot(const SweepRun& run);

protected:
    void fill() override;
    std::string rangeOf(QPointF from, QPointF to) const override;

private:
    MetricBox* acrossMetric_;
    MetricBox* upMetric_;
    QCPColorMap* map_;
    std::optional<Scale> across_;
    std::optional<Scale> up_;
};

}  // namespace oddfloor
