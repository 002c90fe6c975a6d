#include "core/generate/layout/prepared_rules.h"

namespace oddfloor {

Range KindSupply::count() const {
    const bool anyWeighted = std::ranges::any_of(candidates, [](const Candidate& one) { return one.room->weight > 0; });
    const auto pinned = static_cast<int>(pins.size());
    return {std::max(rule->count.least - pinned, requiredCount()),
            anyWeighted ? rule->count.most - pinned : requiredCount()};
}

const KindSupply& PreparedRules::supplyOf(std::string_view kind) const {
    return *std::ranges::find(supplies, kind, [](const KindSupply& supply) -> auto& { return supply.rule->kind; });
}

std::vector<const PinnedRoom*> PreparedRules::pinsOn(int storey) const {
    std::vector<const PinnedRoom*> found;
    for (const PinnedRoom& pinned : pins)
        if (pinned.pin->storey == storey) found.push_back(&pinned);
    return found;
}

}  // namespace oddfloor
