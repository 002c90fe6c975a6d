#pragma once

#include <QString>

#include "widgets/document/workspace.h"

class QWidget;

namespace oddfloor {

/// Asks for another project and for some of its templates, and copies those in.
void copyTemplatesFromProject(QWidget* parent, Workspace& workspace);

}  // namespace oddfloor
