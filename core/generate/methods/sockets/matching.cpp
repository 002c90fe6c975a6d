#include "core/generate/methods/sockets/matching.h"

#include <numeric>

namespace oddfloor {

namespace {

int bestOfLots(int count, Random& random) {
    int best = 0;
    for (int i = 0; i < count; ++i) best = std::max(best, random.below(INT_MAX));
    return best;
}

}  // namespace

std::vector<Plug> drawPlugs(const PreparedRules& prepared, std::optional<int> storey, size_t sockets,
                            const TemplateTally& tally, Random& random) {
    std::vector<std::pair<int, Plug>> lots;
    for (const KindSupply& supply : prepared.supplies) {
        if (storey && !supply.rule->mayLieOn(*storey)) continue;
        const std::vector<int>& storeys = supply.rule->storeys;
        for (size_t turn = 0; const Candidate& candidate : supply.candidates) {
            const bool required = candidate.required && (!storey || isUnaskedKind(supply.rule->kind) ||
                                                         storeys[turn++ % storeys.size()] == *storey);
            if (!required && candidate.room->weight == 0) continue;
            const int copies =
                prepared.rules->socketsRepeat && candidate.room->weight > 0 ? static_cast<int>(sockets) : 1;
            for (int copy = 0; copy < std::min(copies, tally.leftOf(*candidate.room)); ++copy) {
                const bool isOwed = required && copy == 0;
                const int best = bestOfLots(candidate.room->weight, random);
                lots.push_back({isOwed ? INT_MAX : best, {supply.rule, &candidate, isOwed}});
            }
        }
    }
    std::ranges::stable_sort(lots, std::greater{}, [](const auto& lot) { return lot.first; });
    std::vector<Plug> plugs(lots.size());
    std::ranges::transform(lots, plugs.begin(), [](const auto& lot) { return lot.second; });

    return plugs;
}

Matching::Matching(const LayoutPlan& plan, std::span<const Plug> plugs, Random& random)
    : plan_(plan), order_(plan.sockets.size()), plugIn_(order_.size()), exhausted_(order_.size()) {
    std::iota(order_.begin(), order_.end(), 0);
    random.shuffle(order_);
    size_t filled = 0;
    for (const Plug& plug : plugs) {
        std::vector<size_t> visited;
        if (filled < order_.size() && seat(plug, visited)) {
            ++filled;
            for (const size_t socket : visited) exhausted_[socket] = false;
        } else if (plug.required) {
            leftOut_ = &plug;
        }
    }
}

bool Matching::seat(const Plug& plug, std::vector<size_t>& visited) {
    for (const bool displacing : {false, true}) {
        for (const size_t socket : order_) {
            if (exhausted_[socket] || (plugIn_[socket] != nullptr) != displacing ||
                !fits(plug, plan_, plan_.sockets[socket]))
                continue;
            exhausted_[visited.emplace_back(socket)] = true;
            if (displacing && !seat(*plugIn_[socket], visited)) continue;
            plugIn_[socket] = &plug;
            return true;
        }
    }
    return false;
}

bool fits(const Plug& plug, const LayoutPlan& plan, const Socket& socket) {
    const std::string& kind = plug.rule->kind;
    if ((kind == kStartKind) != (socket.glyph == kStartGlyph) || (kind == kEndKind) != (socket.glyph == kEndGlyph))
        return false;
    const auto hasItsBox = [&](const RoomForm& form) {
        return std::ranges::any_of(form.slots.alignments, [&](const Alignment& fit) {
            return fit.cells.size().area() == socket.cells.size().area();
        });
    };
    return std::ranges::any_of(*plug.candidate->forms, hasItsBox) &&
           std::ranges::any_of(plug.candidate->placements, [&](const CellPlacement& placement) {
               const auto plugged = plan.plug(socket, placement);
               return plugged && plugged->second.mostDoors >= plug.rule->doors.least;
           });
}

}  // namespace oddfloor
