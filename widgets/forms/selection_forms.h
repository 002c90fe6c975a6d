#pragma once

#include "widgets/forms/field_binding.h"

class QGridLayout;

namespace oddfloor {

/// The settings of the selected node, or of the selected link. Each shows only while there is one.
QWidget* makeNodeForm(Workspace& workspace, const Preview& preview);
QWidget* makeLinkForm(Workspace& workspace, const Preview& preview);

/// The same for the pin of the selected seam.

/// Chooses between a flow of fixed size and one that takes the room it needs. `size` shows only for the first.
void addSizeSwitch(QGridLayout& grid, Workspace& workspace, const FieldBinding& size);

}  // namespace oddfloor
