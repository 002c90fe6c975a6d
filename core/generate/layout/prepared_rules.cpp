#include "core/generate/layout/prepared_rules.h"

namespace oddfloor {

Range KindSupply::count() const {
    const auto pinned = static_cast<int>(pins.size());
    int64_t allowed = 0;
    bool anyWeighted = false;
    for (const Candidate& one : candidates) {
        anyWeighted = anyWeighted || one.room->weight > 0;
        const auto own = std::ranges::count(pins, one.room->name, &Pin::templateName);
        allowed += one.room->weight > 0 ? std::max<int64_t>(one.room->most.value_or(INT_MAX) - own, 0)
                                        : static_cast<int>(one.required);
    }
    return {std::max(rule->count.least - pinned, requiredCount()),
            static_cast<int>(anyWeighted ? std::min<int64_t>(rule->count.most - pinned, allowed) : allowed)};
}

const KindSupply& PreparedRules::supplyOf(std::string_view kind) const {
    return *std::ranges::find(supplies, kind, [](const KindSupply& supply) -> auto& { return supply.rule->kind; });
}

bool PreparedRules::isStuck() const {
    return std::ranges::count(problems, Severity::Error, &Problem::severity) == 1 &&
           firstErrorOf(problems).code == ProblemCode("player_trapped");
}

std::vector<const PinnedRoom*> PreparedRules::pinsOn(int storey) const {
    std::vector<const PinnedRoom*> found;
    for (const PinnedRoom& pinned : pins)
        if (pinned.pin->storey == storey) found.push_back(&pinned);
    return found;
}

}  // namespace oddfloor
