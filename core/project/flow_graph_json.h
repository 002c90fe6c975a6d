#pragma once

#include "core/level/flow_graph.h"
#include "core/project/field.h"

namespace oddfloor {

Fields nodeFields();

Fields linkFields();

/// Of the level whose JSON is `level`.
FlowGraph readGraph(const Json& level, const JsonPath& path, Problems& problems);

}  // namespace oddfloor
