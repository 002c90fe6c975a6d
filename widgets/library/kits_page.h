#pragma once

#include "widgets/document/preview.h"

class QWidget;

namespace oddfloor {

/// For each kit, what it maps and what it leaves as greybox in the level on show, and the rows of what is chosen.
QWidget* makeKitsPage(Workspace& workspace, const Preview& preview);

}  // namespace oddfloor
