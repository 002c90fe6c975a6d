#pragma once

#include <QDialog>

#include "core/base/geometry.h"

class QButtonGroup;

namespace oddfloor {

class NumberBox;

/// Asks for a template's new size, and which side or corner stays put.
class ResizeDialog : public QDialog {
    Q_OBJECT

public:
    ResizeDialog(Size size, Rect painted, QWidget* parent);

    Size chosenSize() const;
    /// How far what is painted moves.
    Point offset() const;

private:
    Size before_;
    NumberBox* width_;
    NumberBox* height_;
    QButtonGroup* anchors_;
};

}  // namespace oddfloor
