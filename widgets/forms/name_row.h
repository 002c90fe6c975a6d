#pragma once

#include "widgets/document/workspace.h"

class QGridLayout;

namespace oddfloor {

/// The next row of a form: it renames the selected room, whose entry is at `owner`, unless the name is taken.
void addNameRow(QGridLayout& grid, const QString& name, Workspace& workspace, std::function<JsonPath()> owner,
                std::function<void(Json& document, const std::string& newId)> rename);

}  // namespace oddfloor
