#pragma once

#include <QWidget>

#include "widgets/document/preview.h"

namespace oddfloor {

/// Chooses the storey on show, steps the plan through the stages that made it, and colours its corridors by tag.
class StageBar : public QWidget {
    Q_OBJECT

public:
    StageBar(Workspace& workspace, Preview& preview);
};

}  // namespace oddfloor
