#include "core/metrics/bins.h"

#include <cmath>
#include <fmt/format.h>

#include "core/metrics/filter.h"

namespace oddfloor {

Bins::Bins(std::span<const SeedReport> reports, const Metrics& metrics, size_t metric, int most)
    : metric_(metrics.all()[metric]), stepsPerUnit_(metric_.isShare ? 1000 : 1) {
    int64_t low = INT64_MAX;
    int64_t high = 0;
    for (const SeedReport& report : reports) {
        if (report.failure) continue;
        const int64_t steps = std::llround(report.values[metric] * stepsPerUnit_);
        low = std::min(low, steps);
        high = std::max(high, steps);
    }
    if (low > high) return;
    // 1, 2, 5, 10, 20, ...
    for (int i = 0; high / stepsEach_ - low / stepsEach_ >= most; ++i)
        stepsEach_ = i % 3 == 1 ? stepsEach_ / 2 * 5 : stepsEach_ * 2;
    firstStep_ = low / stepsEach_ * stepsEach_;
    count_ = static_cast<int>((high - firstStep_) / stepsEach_) + 1;
}

int Bins::binOf(double value) const {
    return static_cast<int>(
        std::clamp<int64_t>((std::llround(value * stepsPerUnit_) - firstStep_) / stepsEach_, 0, count_ - 1));
}

std::string Bins::filterFor(double from, double to) const {
    const std::string least = metric_.text(leastOf(binOf(std::min(from, to))));
    const std::string most = metric_.text(leastOf(binOf(std::max(from, to)) + 1) - 1.0 / stepsPerUnit_);
    if (least == most) return fmt::format("{} == {}", nameInFilter(metric_), least);
    return fmt::format("{} <= {} <= {}", least, nameInFilter(metric_), most);
}

}  // namespace oddfloor
