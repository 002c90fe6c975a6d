#pragma once

#include <Qt3DExtras/Qt3DWindow>

#include "widgets/render/orbit_camera.h"

namespace oddfloor {

/// A Qt 3D window with a camera that the mouse orbits, pans and zooms.
class OrbitWindow : public Qt3DExtras::Qt3DWindow {
public:
    void frameAll();
    /// The eye, and the way that it looks through a pixel.
    std::pair<QVector3D, QVector3D> rayThrough(QPointF pixel) const;

protected:
    OrbitWindow();

    Qt3DCore::QEntity* root() const { return root_; }
    /// Keeps `tiles` framed until the designer moves the camera. With more than one view, each has the same camera.
    void lookAt(Rect tiles, Size views = {1, 1});
    /// Metres from the ground to the highest floor that is to be framed.
    void setTop(float top);
    QSizeF viewSize() const { return {1.0 * width() / views_.width, 1.0 * height() / views_.height}; }
    virtual void clicked(QPointF /*pixel*/) {}

    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QPointF withinView(QPointF pixel) const;
    void placeCamera();

    Qt3DCore::QEntity* root_;
    OrbitCamera orbit_;
    Rect tiles_;
    Size views_{1, 1};
    float top_ = 0;
    QPointF pointer_;
    bool dragged_ = false;
    bool framed_ = true;
};

}  // namespace oddfloor
