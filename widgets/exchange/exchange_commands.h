#pragma once

#include <QString>

#include "core/export/bundles.h"
#include "widgets/document/workspace.h"

class QWidget;

namespace oddfloor {

// What moves parts of a project in and out as files. Each asks what it needs to know, and says how it went.

/// With an empty `file`, these ask for one.
void importTemplateFile(QWidget* parent, Workspace& workspace, QString file = {});
void importAnomalyFile(QWidget* parent, Workspace& workspace, QString file = {});

void exportTemplateFile(QWidget* parent, Workspace& workspace);
void exportAnomalyFile(QWidget* parent, Workspace& workspace);
void exportStarterKit(QWidget* parent, Workspace& workspace);
void exportEngineScripts(QWidget* parent, Workspace& workspace, Engine engine);

}  // namespace oddfloor
