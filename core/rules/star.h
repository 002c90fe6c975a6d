#pragma once

#include "core/base/problem.h"
#include "core/base/quantities.h"

namespace oddfloor {

/// A seed that the designer has marked. The rules that it was starred under are in the JSON alone.
struct Star {
    Seed seed = 0;
    std::string note{};
    /// Of the level that it gave then.
    std::string hash{};
};

JsonPath starPath(std::string_view level, Seed seed);

}  // namespace oddfloor
