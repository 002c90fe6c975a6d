#pragma once

#include "core/metrics/metrics.h"
#include "core/metrics/seed_report.h"

namespace oddfloor {

/// Equal ranges that cover the values of one metric. Each holds a whole number of the steps that the metric goes in, so
/// no bar is taller for holding one value more.
class Bins {
public:
    Bins(std::span<const SeedReport> reports, const Metrics& metrics, size_t metric, int most);

    int count() const { return count_; }
    /// Of a value, or of any place on its axis; beyond the ends, the first or the last.
    int binOf(double value) const;
    double width() const { return static_cast<double>(stepsEach_) / stepsPerUnit_; }
    double middleOf(int bin) const { return (leastOf(bin) + leastOf(bin + 1) - 1.0 / stepsPerUnit_) / 2; }
    /// The filter that matches the values from the bin of `from` to the bin of `to`.
    std::string filterFor(double from, double to) const;

private:
    double leastOf(int bin) const { return static_cast<double>(firstStep_ + bin * stepsEach_) / stepsPerUnit_; }

    Metric metric_;
    int stepsPerUnit_;
    int64_t firstStep_ = 0;
    int64_t stepsEach_ = 1;
    int count_ = 1;
};

}  // namespace oddfloor
