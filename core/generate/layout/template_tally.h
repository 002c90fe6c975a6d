#pragma once

#include "core/generate/layout/method.h"

namespace oddfloor {

/// Counts the rooms of the templates that a level may have only so many of.
class TemplateTally {
public:
    TemplateTally() = default;
    /// With its pins.
    explicit TemplateTally(const PreparedRules& prepared);

    void add(const RoomTemplate& room) {
        if (room.most) ++counts_[&room];
    }
    int leftOf(const RoomTemplate& room) const {
        return !room.most ? INT_MAX : *room.most - (counts_.contains(&room) ? counts_.at(&room) : 0);
    }
    bool allows(const RoomTemplate& room) const { return leftOf(room) > 0; }

private:
    std::map<const RoomTemplate*, int> counts_;
};

/// Fails where a level has more rooms of a template than that allows.
Result<void> checkTemplateLimits(const Level& level, const Project& project);

}  // namespace oddfloor
