#pragma once

#include "core/generate/methods/flow/flow.h"

// A mission is a graph that each seed grows round the one that is drawn.
namespace oddfloor {

/// Those that are dealt over the grown rooms, each as often as it is named.
std::vector<std::string> dealtKindsOf(const Project& project, const MissionRules& mission);
/// With the start, the end and the false goal, if it adds them. Empty without a mission.
std::set<std::string> kindsGrownBy(const Project& project, const LevelRules& rules);

Problems checkMission(const PreparedRules& prepared);
/// Flat, and proved free of soft-locks. The drawn links come first, in their order.
Result<FlowGraph> growMission(const PreparedRules& prepared, StreamKey key);

}  // namespace oddfloor
