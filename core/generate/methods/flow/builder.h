#pragma once

#include "core/base/cancellation.h"
#include "core/generate/methods/flow/flow_layout.h"
#include "core/generate/methods/flow/link_slots.h"

namespace oddfloor {

struct BuildOrder {
    std::span<const Edge> links;
    const Schedule& schedule;
    /// For each node, the ways in which its room can be put down.
    std::vector<std::span<const RoomOption>> options;
    /// The shortest corridor, in cells.
    int spacing;
    /// What FlowLayout::setSlack starts from.
    int slack;
    /// How often it may fail without getting further.
    int patience;
    /// Whether space is short, so that branches should curl up rather than spread out.
    bool huddles;
    /// For each link: the type of its slots, and whether its rooms are to meet door to door.
    std::vector<std::string_view> types{};
    std::vector<bool> touches{};
    /// For each node, the link by which the player first enters it, or -1.
    std::vector<int> waysIn{};
};

/// Builds step by step, and goes back further and builds more loosely each time that a step fails. Returns the node at
/// which it gave up, if it did.
std::optional<int> buildFlow(const BuildOrder& order, FlowLayout& layout, Random& random,
                             const Cancellation& cancellation);

}  // namespace oddfloor
