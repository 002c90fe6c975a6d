#pragma once

#include "core/base/json.h"
#include "core/rooms/layout_plan.h"
#include "core/rules/project.h"

// Plain templates that give a method something to work with, for the designer to paint over.

namespace oddfloor {

/// Adds only what the method lacks, and the rules that ask for it. If that includes connecting rooms, rules for kinds
/// that fit no square go.
void addStarters(Json& document, const std::string& level);

/// Whether addStarters would add anything.
bool lacksStarters(const Json& document, const LevelRules& rules);

/// A new template, which is one square of the level if that has squares. `rules` may be null.
std::string addTemplateFor(Json& document, const Project& project, const LevelRules* rules);

/// A bare room of the socket's shape, with door slots towards its hallways. `level` is made to ask for its kind if it
/// fills sockets. Returns its name.
std::string addRoomForSocket(Json& document, const std::string& level, const Socket& socket);

/// Whether the rooms of the level are equal squares.
bool hasSquares(const LevelRules& rules);

}  // namespace oddfloor
