#pragma once

#include "core/project/field.h"
#include "core/rules/flow_graph.h"

namespace oddfloor {

Fields nodeFields();

Fields linkFields();

/// Of the level whose JSON is `level`.
FlowGraph readGraph(const Json& level, const JsonPath& path, Problems& problems);

}  // namespace oddfloor
