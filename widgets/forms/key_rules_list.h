#pragma once

#include "widgets/document/workspace.h"

class QWidget;

namespace oddfloor {

/// A box for each lock of the level, which says whether its keys are used up.
QWidget* makeKeyRulesList(Workspace& workspace);

}  // namespace oddfloor
