#pragma once

#include <functional>

#include "core/base/json_fwd.h"
#include "core/generate/generate.h"

// Storing a level whole, and bringing its rooms up to date with their templates.
namespace oddfloor {

/// `outcome` must have its pins.
KeptLevel keep(const Project& project, const Outcome& outcome);

/// Changes the stored level, puts right what follows from that, and stores it again.
void editKept(Json& document, const std::string& level, const std::function<void(KeptLevel&)>& edit);

/// The pin's room as its template alone builds it now; empty if the template is gone or has errors.
std::optional<RoomSource> sourceOf(const Project& project, const Pin& pin);
/// The ids of the rooms whose templates have changed since.
std::vector<std::string> outdatedRooms(const Project& project, const KeptLevel& kept);

/// Brings in what the room's template has changed. Where a hand edit or a door is in the way, that stays, and the
/// conflict is returned.
Problems updateRoom(const Project& project, KeptLevel& kept, const std::string& id);

/// The names of the level's themes and kinds of object that the project has changed since.
std::vector<std::string> outdatedLooks(const Project& project, const Level& level);
void updateLooks(const Project& project, Level& level);

/// A warning for each outdated room, and one for the looks.
Problems checkOutdated(const Project& project, const LevelRules& rules);

}  // namespace oddfloor
