#pragma once

#include <QWidget>

#include "widgets/document/preview.h"
#include "widgets/document/workspace.h"

namespace oddfloor {

/// The settings of the selected seam, which its pin holds.
QWidget* makeSeamForm(Workspace& workspace, const Preview& preview);

}  // namespace oddfloor
