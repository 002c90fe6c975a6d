#pragma once

#include <QWidget>

#include "widgets/document/preview.h"

namespace oddfloor {

/// Every rule of the workspace's level, laid out from the rule table. The seed has a box of its own.
class RulesForm : public QWidget {
    Q_OBJECT

public:
    RulesForm(Workspace& workspace, const Preview& preview);
};

}  // namespace oddfloor
