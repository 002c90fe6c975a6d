#pragma once

#include <memory>

#include "core/base/problem.h"
#include "core/base/quantities.h"

namespace oddfloor {

struct SeedReport {
    Seed seed = 0;
    /// The first error, if the seed gave no level; then there is no hash and no value.
    std::shared_ptr<const Problem> failure{};
    std::string hash{};
    /// One for each metric.
    std::vector<double> values{};
    bool isFallback = false;
};

}  // namespace oddfloor
