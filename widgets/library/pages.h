#pragma once

#include "widgets/forms/field_binding.h"

namespace oddfloor {

QWidget* makeFactionsPage(Workspace& workspace, const Preview& preview);
QWidget* makeObjectsPage(Workspace& workspace, const Preview& preview);
QWidget* makeThemesPage(Workspace& workspace, const Preview& preview);

}  // namespace oddfloor
