#pragma once

#include "core/base/random.h"
#include "core/generate/layout/prepared_rules.h"
#include "core/generate/layout/template_tally.h"
#include "core/rooms/layout_plan.h"

namespace oddfloor {

/// A template, with the rule that asks for it.
struct Plug {
    const RoomRule* rule;
    const Candidate* candidate;
    /// On this storey.
    bool required = false;
};

/// Those for one storey: the required ones first, and the others in an order drawn by weight. If templates may repeat,
/// they come round again until there are enough for so many sockets.
std::vector<Plug> drawPlugs(const PreparedRules& prepared, std::optional<int> storey, size_t sockets,
                            const TemplateTally& tally, Random& random);

/// Gives each socket a template of its own. An earlier template is never left out for a later one, but moves to another
/// socket to make way; so if the sockets can be filled at all, they are.
class Matching {
public:
    /// The plan and the plugs must outlive it.
    Matching(const LayoutPlan& plan, std::span<const Plug> plugs, Random& random);

    /// Null if no template is left for that socket.
    const Plug* plugOf(size_t socket) const { return plugIn_[socket]; }
    /// A required template that has no socket, or null.
    const Plug* leftOut() const { return leftOut_; }

private:
    bool seat(const Plug& plug, std::vector<size_t>& visited);

    const LayoutPlan& plan_;
    std::vector<size_t> order_;
    std::vector<const Plug*> plugIn_;
    /// A socket from which no search found a free one stays so.
    std::vector<bool> exhausted_;
    const Plug* leftOut_ = nullptr;
};

/// Whether the template is of the socket's role and shape, with enough doors to the hallways beside it.
bool fits(const Plug& plug, const LayoutPlan& plan, const Socket& socket);

}  // namespace oddfloor
