#pragma once

#include "core/base/problem.h"
#include "core/level/level.h"

namespace oddfloor {

inline const std::string kDefaultFaction = "staff";

enum class BarricadeStyle : uint8_t { Drawers, Portable };
template <>
inline constexpr auto kNames<BarricadeStyle> = nameList("drawers", "portable");

struct Faction {
    std::string name{};
    int weight = 0;
    CombatRange range{};
    Chance barricadeChance{};
    BarricadeStyle barricadeStyle{};
    int drawers = 0;
    std::string portableKind{};
    Properties properties{};
};

/// Those that can be drawn: with a weight, and among `allowed` unless that is empty.
std::vector<const Faction*> factionsFor(const std::vector<Faction>& factions, const std::vector<std::string>& allowed);

}  // namespace oddfloor
