#pragma once

#include "core/walk/walker.h"

class QWidget;

namespace oddfloor {

/// The designer's own, kept from one run to the next and in no project.
struct WalkSettings : Player {
    /// In degrees.
    double fieldOfView = 65;
    double turnPerPixel = 0.15;
};

WalkSettings loadWalkSettings();
/// Asks, and stores the answer.
void editWalkSettings(QWidget* parent);

}  // namespace oddfloor
