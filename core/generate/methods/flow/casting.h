#pragma once

#include "core/generate/methods/flow/flow.h"

namespace oddfloor {

/// As a BuildOrder has them, by the numbers of one part.
struct PartCast {
    std::vector<std::span<const RoomOption>> options;
    std::vector<std::string_view> types;
    std::vector<bool> touches;
    std::vector<int> waysIn;
};

/// The template of each node, and the type of the slots of each link.
struct Cast {
    std::vector<const TemplateOptions*> templates;
    std::vector<std::string_view> types;

    PartCast of(const FlowPart& part, const PreparedFlow& flow, const LevelRules& rules) const;
};

Result<Cast> drawCast(const PreparedFlow& flow, const LevelRules& rules, StreamKey key);

}  // namespace oddfloor
