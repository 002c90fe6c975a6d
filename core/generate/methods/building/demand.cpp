#include "core/generate/methods/building/demand.h"

#include <map>

#include "core/generate/layout/room_list.h"
#include "core/level/connectors.h"

namespace oddfloor {
namespace {

constexpr int kShallowestRow = 3;
/// Any shallower, and the corridor would take more of the floor than it does in real buildings.
constexpr int kUsualDepth = 5;

/// How badly a row of that depth suits the room.
int misfitOf(const Tenant& tenant, int depth) {
    const Stance& smallest = *tenant.stances->smallest();
    // A room that is too deep makes the building bulge on every storey.
    if (smallest.depth > depth) return smallest.width * (2 + 2 * (smallest.depth - depth));
    const auto fitting = tenant.stances->bestFor({{0, 0, 1, depth}, Dir::South}, kLargestTemplateSide);
    return smallest.width * (depth - (fitting.empty() ? smallest : fitting.front()).depth);
}

int depthFor(const Tenants& tenants) {
    std::map<const Stances*, std::pair<const Tenant*, int64_t>> counts;
    Range depths{kShallowestRow, kUsualDepth};
    for (const std::vector<Tenant>& storey : tenants) {
        for (const Tenant& tenant : storey) {
            const int least = tenant.stances->smallest()->depth;
            if (tenant.place() == RoomPlace::End || tenant.place() == RoomPlace::Inside) continue;
            if (tenant.place() == RoomPlace::Corner) depths.least = std::max(depths.least, least);
            depths.most = std::max(depths.most, least);
            ++counts.try_emplace(tenant.stances, &tenant, 0).first->second.second;
        }
    }

    std::tuple<int64_t, int, int> best{INT64_MAX, 0, 0};
    for (int depth = depths.least; depth <= depths.most; ++depth) {
        int64_t misfit = 0;
        for (const auto& [stances, counted] : counts) misfit += counted.second * misfitOf(*counted.first, depth);
        best = std::min(best, {misfit, std::abs(depth - kUsualDepth), depth});
    }
    return std::get<2>(best);
}

/// Adds what one storey needs. `rooms` has those that rise into it too.
void addStorey(Demand& demand, std::vector<const Tenant*> rooms) {
    const auto areaOf = [](const Tenant* tenant) {
        return tenant->stances->smallest()->width * tenant->stances->smallest()->depth;
    };
    std::ranges::stable_sort(rooms, std::greater{}, areaOf);
    int length = 0;
    int deepLength = 0;
    int area = 0;
    size_t ends = 0;
    for (const Tenant* tenant : rooms) {
        const Stance& smallest = *tenant->stances->smallest();
        const RoomPlace place = tenant->place();
        area += areaOf(tenant);
        if (place == RoomPlace::Corner || place == RoomPlace::End)
            demand.cornerLength = std::max(demand.cornerLength, smallest.width);
        if (place == RoomPlace::Inside)
            demand.insideDepth = std::max({demand.insideDepth, smallest.depth, kShallowestRow});

        if (place == RoomPlace::End) {
            demand.ends.resize(std::max(demand.ends.size(), ends + 1));
            if (auto& known = demand.ends[ends++]; std::ranges::count(known, tenant->stances) == 0)
                known.push_back(tenant->stances);
        } else if (place != RoomPlace::Inside && smallest.depth > demand.depth) {
            demand.deepDepth = std::max(demand.deepDepth, smallest.depth);
            deepLength += smallest.width;
        } else {
            length += smallest.width;
        }
    }
    demand.length = std::max(demand.length, length);
    demand.deepLength = std::max(demand.deepLength, deepLength);
    demand.area = std::max(demand.area, area);
}

/// Those that a rule requires, and then the others by weight.
const Candidate* drawFor(const KindSupply& supply, int ordinal, Random& random) {
    std::vector<int> weights;
    for (const Candidate& candidate : supply.candidates) {
        if (ordinal < std::ssize(supply.rule->require) && candidate.room->name == supply.rule->require[ordinal])
            return &candidate;
        weights.push_back(candidate.room->weight);
    }
    return std::ranges::count(weights, 0) == std::ssize(weights) ? nullptr
                                                                 : &supply.candidates[random.weighted(weights)];
}

}  // namespace

RoomPlace Tenant::place() const {
    if (rule && rule->place) return *rule->place;
    return stances->smallest()->hasWindows ? RoomPlace::Outside : RoomPlace::Anywhere;
}

Tenants sampleTenants(const PreparedRules& prepared, int Range::*count, int round) {
    Tenants tenants(prepared.rules->storeys.count);
    for (int first = round; const KindSupply& supply : prepared.supplies) {
        const RoomRule& rule = *supply.rule;
        if (isFragmentKind(rule.kind)) continue;
        Random random(StreamKey(round) / "sample" / rule.kind);
        for (int ordinal = 0; ordinal < rule.count.*count; ++ordinal)
            if (const Candidate* candidate = drawFor(supply, ordinal, random))
                tenants[storeyInTurn(rule, first, ordinal)].push_back(
                    {roomId(rule.kind, ordinal + 1), candidate->room, &stancesOf(*candidate), &rule});
        first += rule.count.*count;
    }
    return tenants;
}

Demand demandOf(std::span<const Tenants> samples, const LevelRules& rules) {
    Demand demand{.width = rules.corridors.width * kTilesPerCell, .depth = depthFor(samples.front())};
    for (const Tenants& tenants : samples) {
        std::vector<std::pair<int, const Tenant*>> standing;
        for (int storey = 0; storey < std::ssize(tenants); ++storey) {
            std::erase_if(standing,
                          [&](const auto& one) { return !risesThrough(*one.second->room, storey - one.first, rules); });
            for (const Tenant& tenant : tenants[storey]) standing.emplace_back(storey, &tenant);
            std::vector<const Tenant*> rooms(standing.size());
            std::ranges::transform(standing, rooms.begin(), [](const auto& one) { return one.second; });
            addStorey(demand, std::move(rooms));
        }
    }
    return demand;
}

bool risesThrough(const RoomTemplate& room, int floors, const LevelRules& rules) {
    return room.sky || room.height.value_or(rules.wallHeight) > floors * storeyHeightFor(rules.wallHeight);
}

}  // namespace oddfloor
