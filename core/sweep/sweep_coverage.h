#pragma once

#include <map>

#include "core/sweep/sweep.h"

namespace oddfloor {

/// Where the rooms and corridors of many levels fall, and which templates they use.
struct SweepCoverage {
    SweepCoverage() = default;
    explicit SweepCoverage(const PreparedRules& prepared);

    void add(const Level& level);
    /// Those that the rules could draw and no level has.
    std::vector<std::string> unusedTemplates() const;

    int levels = 0;
    /// For each cell of the matrix, how many levels have one there.
    Grid<int> rooms;
    Grid<int> corridors;
    std::map<std::string, int> templates;
};

/// Seeds that failed for the same reason, whatever its figures.
struct Cause {
    /// That of the first seed.
    Problem problem;
    /// The first few.
    std::vector<Seed> seeds;
    int64_t count = 0;
};

class Causes {
public:
    void add(const SeedReport& report);
    /// The commonest first.
    std::vector<Cause> sorted() const;

private:
    std::map<std::pair<JsonPath, ProblemCode>, Cause> causes_;
};

}  // namespace oddfloor
