#pragma once

#include <QColor>
#include <QString>
#include <QSurfaceFormat>

namespace oddfloor {

inline constexpr QColor kBackdrop(0x1c, 0x20, 0x28);

struct OpenGl {
    /// Why Qt 3D cannot draw here; empty if it can.
    QString fault;
    bool inSoftware = false;
};

/// Looks only once. Call it before making any window that Qt 3D draws in.
const OpenGl& probeOpenGl();
/// The same with the version that the shaders need.
QSurfaceFormat neededFormat(QSurfaceFormat format = {});

}  // namespace oddfloor
