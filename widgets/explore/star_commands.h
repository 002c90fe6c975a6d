#pragma once

#include "widgets/document/workspace.h"

class QWidget;

namespace oddfloor {

/// Asks for a note and stars a seed of the workspace's level. For one that has a star, it changes the note, takes the
/// level as it is now, or removes the star.
void editStar(Workspace& workspace, Seed seed, QWidget* parent);
/// Says whether the seed gives the starred level again.
void restoreStar(Workspace& workspace, Seed seed);
void chooseSeed(Workspace& workspace, Seed seed);

}  // namespace oddfloor
