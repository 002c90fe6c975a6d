#pragma once

#include "core/base/problem.h"
#include "core/base/quantities.h"
#include "core/level/appearance.h"

namespace oddfloor {

/// A named set of changes to the rules of a level, each by the dotted path of its rule.
struct Modifier {
    std::string name{};
    Properties set{};
    Properties add{};
    Properties multiply{};
    Properties properties{};
};

/// Objectives in order, each in a room that is named by its id or its kind.
struct Quest {
    std::string name{};
    std::vector<std::string> rooms{};
    Properties properties{};
};

struct CampaignStage {
    std::string level{};
    int repeat = 0;
    std::optional<int> difficulty{};
    std::vector<std::string> modifiers{};
};

struct Campaign {
    std::string name{};
    Seed seed = 0;
    bool fixedSeed = false;
    bool sameSeed = false;
    bool stack = false;
    Properties properties{};
    std::vector<CampaignStage> stages{};
};

inline constexpr int kMostCampaignLevels = 200;

JsonPath campaignPath(std::string_view name);

}  // namespace oddfloor
