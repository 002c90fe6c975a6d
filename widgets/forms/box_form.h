#pragma once

#include <QWidget>

#include "widgets/document/preview.h"
#include "widgets/document/workspace.h"

namespace oddfloor {

/// The name and the settings of the selected box. Hidden while there is none.
class BoxForm : public QWidget {
    Q_OBJECT

public:
    BoxForm(Workspace& workspace, const Preview& preview);
};

}  // namespace oddfloor
