#include "core/rules/faction.h"

namespace oddfloor {

std::vector<const Faction*> factionsFor(const std::vector<Faction>& factions, const std::vector<std::string>& allowed) {
    std::vector<const Faction*> drawn;
    for (const Faction& faction : factions)
        if (faction.weight > 0 && (allowed.empty() || std::ranges::count(allowed, faction.name) > 0))
            drawn.push_back(&faction);
    return drawn;
}

}  // namespace oddfloor
