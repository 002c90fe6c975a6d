#pragma once

#include "core/base/random.h"
#include "core/rules/level_rules.h"

namespace oddfloor {

/// One seam that a level is to have.
struct SeamRequest {
    SeamKind kind;
    std::string id;
    /// Among those of its rule, from 1; 0 if it is pinned.
    int ordinal = 0;
    /// The rules cannot do without it.
    bool isRequired = true;
    /// The one that it is dealt to.
    int storey = 0;
    /// Null unless one says where it goes.
    const SeamPin* pin = nullptr;

    std::string_view rule() const { return ruleFor(kind).key; }
    StreamKey keyIn(StreamKey key) const { return pin ? key / "pinned" / id : key / rule() / ordinal; }
};

/// Those that are pinned come first, and then those that the rules cannot do without.
std::vector<SeamRequest> drawRequests(const LevelRules& rules, StreamKey key);

/// Those that seams may lie on.
std::vector<int> seamStoreysOf(const LevelRules& rules);

/// Such as "loop 2 of 3 to be unavoidable".
std::string describe(const SeamRequest& request, const AnomalyRules& rules);

/// As yet without a place.
Seam seamFor(const SeamRequest& request, const AnomalyRules& rules);

/// Chooses a painter, with which every seed gets Space where its seams are.
Fix painterFix(const LevelRules& rules);
/// With a disguise, seams need no Space.
Fix disguiseFix(const LevelRules& rules);

constexpr bool mustBePassed(SeamPlacement placement) {
    return placement == SeamPlacement::OnRoute || placement == SeamPlacement::Unavoidable;
}

}  // namespace oddfloor
