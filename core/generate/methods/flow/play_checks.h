#pragma once

#include "core/rules/project.h"

namespace oddfloor {

/// Locks without keys, keys without locks, and too few keys that are used up. A mission adds the keys that are missing.
Problems checkKeys(const LevelRules& rules);
/// Whether every node can be reached and every door opened, and no player gets stuck. Its links must be sound.
Problems checkPlay(const Project& project, const LevelRules& rules, const FlowGraph& graph);

/// Where the designer can change a node or a link of `graph`, which a mission may have grown.
JsonPath pathOfNode(const LevelRules& rules, const std::string& id);
JsonPath pathOfLink(const LevelRules& rules, size_t index);

}  // namespace oddfloor
