#pragma once

#include "core/base/json_fwd.h"
#include "core/rules/star.h"

namespace oddfloor {

/// The project cut down to what decides the levels that this one's seeds give: no other level, no seed and no star.
Json versionOf(const Json& document, const std::string& level);

/// A line for each setting in which two such versions differ, as in "rooms.office.count: [6, 8] → 9".
std::vector<std::string> changesBetween(const Json& before, const Json& after);

/// Whether there is a star, and it is known to be of another level than the one with that hash.
bool isOfOtherLevel(const Star* star, const std::string& hash);

/// With the rules as they are now.
void writeStar(Json& document, const std::string& level, const Star& star);
void setStarNote(Json& document, const std::string& level, Seed seed, const std::string& note);
void removeStar(Json& document, const std::string& level, Seed seed);
/// Whether the star has rules, and other ones than the level has now.
bool hasOtherRules(const Json& document, const std::string& level, Seed seed);
/// And its seed. The stars stay, and so does a kept level.
void restoreRules(Json& document, const std::string& level, Seed seed);

}  // namespace oddfloor
