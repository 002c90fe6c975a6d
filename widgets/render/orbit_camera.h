#pragma once

#include <QPointF>
#include <QSizeF>
#include <QVector3D>

#include "core/base/geometry.h"

namespace oddfloor {

/// Looks at a point on the ground, in the level's own axes (z up). Needs no window.
class OrbitCamera {
public:
    static constexpr float kFieldOfView = 35;

    QVector3D target() const { return target_; }
    QVector3D eye() const { return target_ + backward() * distance_; }
    float distance() const { return distance_; }

    /// A unit vector from the eye through that pixel.
    QVector3D rayThrough(QPointF pixel, QSizeF view) const;

    void orbit(QPointF pixels);
    /// The ground follows the pointer.
    void pan(QPointF pixels, QSizeF view);
    /// Towards the ground under `pixel`; a factor below 1 moves closer.
    void zoom(float factor, QPointF pixel, QSizeF view);
    /// Comes as close as it can with all of `tiles`, up to `height` metres, in view.
    void frame(Rect tiles, float top, float height, QSizeF view);

private:
    QVector3D backward() const;
    QVector3D right() const;
    QVector3D up() const { return QVector3D::crossProduct(backward(), right()); }

    QVector3D target_;
    /// Degrees: anticlockwise from looking north, and down from the horizon.
    float yaw_ = -9;
    float pitch_ = 62;
    float distance_ = 100;
};

}  // namespace oddfloor
