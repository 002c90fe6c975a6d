#include "core/generate/methods/building/sizing.h"

#include <fmt/format.h>

#include "core/base/fixes.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/generate/checks/storey_checks.h"
#include "core/generate/layout/shafts.h"
#include "core/generate/methods/building/circulation.h"
#include "core/generate/methods/building/packing.h"

namespace oddfloor {
namespace {

/// Ways of dealing the rooms over the storeys that a snug frame must hold.
constexpr int kRounds = 2;

Tenants withExtra(Tenants tenants, const Tenants& extra) {
    for (size_t storey = 0; storey < extra.size(); ++storey)
        tenants[storey].insert(tenants[storey].end(), extra[storey].begin(), extra[storey].end());
    return tenants;
}

/// Fails unless it holds each of the samples.
Result<Frame> frameHolding(Outline outline, const Demand& demand, std::span<const Tenants> samples,
                           const PreparedRules& prepared) {
    Frame frame = frameOf(std::move(outline), demand);
    if (Result<void> reserved = reserveCirculation(frame, demand, prepared); !reserved)
        return tl::unexpected(reserved.error());
    for (const Tenants& sample : samples)
        if (const auto packed = packRows(frame, sample, *prepared.rules, StreamKey(0)); !packed)
            return tl::unexpected(packed.error());
    return frame;
}

Problem pastLimit(const LevelRules& rules) {
    return error(
        "past_limit", {levelPath(rules.name) / "rooms"},
        fmt::format("These rooms need a building that is over {} cells long, or has over {} cells on all its storeys.",
                    kLargestLevelSide, kMostCells),
        "Ask for fewer rooms, or give the building a size, so that it gets more corridors.");
}

Result<Frame> snugFrame(const Demand& demand, std::span<const Tenants> samples, const PreparedRules& prepared) {
    const LevelRules& rules = *prepared.rules;
    const OutlineShape shape = rules.building.outline;
    int needed = demand.length + demand.deepLength;
    for (const Shaft& shaft : prepared.shafts) needed += snugFloorFor(shaft.kind, rules).width;
    // Each corner of the outline has some rows of its own.
    const std::array corners{0, 1, 2, 4};
    const int ofCorners = corners.at(static_cast<size_t>(shape)) * 3 * (demand.depth + demand.width);
    const int longest = 2 * needed + 4 * demand.cornerLength + 20;

    for (int length = std::max(needed / (demand.insideDepth > 0 ? 3 : 2) - ofCorners / 2, 0);;
         length += std::max(2, length / 32)) {
        if (length > kLargestLevelSide * kTilesPerCell * (1 + corners.at(static_cast<size_t>(shape))))
            return tl::unexpected(pastLimit(rules));
        Outline outline = outlineFor(demand, shape, length);
        if (const Size cells = cellsAround(outline.tiles.bounds()).size();
            std::max(cells.width, cells.height) > kLargestLevelSide ||
            int64_t{cells.area()} * rules.storeys.count > kMostCells)
            return tl::unexpected(pastLimit(rules));
        if (auto frame = frameHolding(std::move(outline), demand, samples, prepared); frame || length > longest)
            return frame;
    }
}

/// Adds how much space the rooms need and have, and the fix.
Problem withAreas(Problem problem, const Demand& demand, int area, const LevelRules& rules) {
    const int needed = demand.area + demand.area * demand.width / (2 * demand.depth);
    problem.message += fmt::format(
        " The fullest storey needs about {} m² with its corridors, and the outline has {} m².", needed, area);
    if (needed <= area)
        problem.message += fmt::format(
            " Too little of that lies in rows that suit them: a wing with rooms on both sides is {} m thick.",
            2 * demand.depth + demand.width);
    const bool isPainted = rules.building.outline == OutlineShape::Painted;
    if (needed > area) problem.remedy = "Ask for fewer rooms or more storeys.";
    problem.remedy = (isPainted ? "Paint more of the outline. " : "Raise size. ") + problem.remedy;
    if (!isPainted)
        return std::move(problem) +
               removal(levelPath(rules.name) / "size", "Let the building take the room that it needs");
    return std::move(problem) + Fix{"Make it a bar that takes the room it needs",
                                    below(levelPath(rules.name), "building.outline"), R"("bar")"};
}

}  // namespace

Result<Frame> fitFrame(const PreparedRules& prepared, const Tenants& extra) {
    const LevelRules& rules = *prepared.rules;
    std::vector<Tenants> fullest;
    fullest.reserve(kRounds);
    for (int round = 0; round < kRounds; ++round)
        fullest.push_back(withExtra(sampleTenants(prepared, &Range::most, round), extra));
    const Demand demand = demandOf(fullest, rules);
    if (!rules.isSized && rules.building.outline != OutlineShape::Painted) return snugFrame(demand, fullest, prepared);

    return outlineOf(rules, demand).and_then([&](Outline outline) -> Result<Frame> {
        if (int64_t{cellsAround(outline.tiles.bounds()).size().area()} * rules.storeys.count > kMostCells)
            return tl::unexpected(pastLimit(rules));
        const auto area = static_cast<int>(std::ranges::count(outline.tiles.values(), 1));
        const std::array emptiest{withExtra(sampleTenants(prepared, &Range::least, 0), extra)};
        return frameHolding(std::move(outline), demand, emptiest, prepared).map_error([&](Problem problem) {
            return withAreas(std::move(problem), demandOf(emptiest, rules), area, rules);
        });
    });
}

}  // namespace oddfloor
