#pragma once

#include "core/base/json.h"
#include "core/layout/sockets/layout_plan.h"
#include "core/project/project.h"

// Plain templates that give a method something to work with, for the designer to paint over.

namespace oddfloor {

/// Whether the level's method needs templates of a special make.
bool hasStarters(const LevelRules& rules);
/// Adds what the method lacks, and the rules that ask for it. Rules for kinds that fit none of its squares go.
void addStarters(Json& document, const std::string& level);
/// A bare room of the socket's shape, with door slots all round. `level` is made to ask for its kind if it fills
/// sockets. Returns its name.
std::string addRoomForSocket(Json& document, const std::string& level, const Socket& socket);

}  // namespace oddfloor
