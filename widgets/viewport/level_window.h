#pragma once

#include <Qt3DExtras/Qt3DWindow>

#include "widgets/viewport/draw_batches.h"
#include "widgets/viewport/orbit_camera.h"

namespace Qt3DRender {
class QMaterial;
}

namespace oddfloor {

/// Draws batches with Qt 3D, under a camera that the mouse orbits, pans and zooms.
class LevelWindow : public Qt3DExtras::Qt3DWindow {
public:
    /// `onClick` gets the eye and the way that it looked.
    explicit LevelWindow(std::function<void(QVector3D, QVector3D)> onClick);

    /// Rebuilds only the batches that differ. Keeps `tiles` framed until the designer moves the camera.
    void display(const DrawBatches& batches, Rect tiles);
    /// An empty batch shows none.
    void showSelection(const DrawBatch& batch);
    void showCeilings(bool shown);
    void showGuides(GuideSet guides);
    /// The eye, and the way that it looks through a pixel.
    std::pair<QVector3D, QVector3D> rayThrough(QPointF pixel) const {
        return {orbit_.eye(), orbit_.rayThrough(pixel, size())};
    }
    void frameAll();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Drawn {
        DrawBatch batch;
        Qt3DCore::QEntity* entity;
    };

    Drawn draw(const DrawBatch& batch);
    void showChosen();
    void placeCamera();

    std::function<void(QVector3D, QVector3D)> onClick_;
    Qt3DCore::QEntity* root_;
    Qt3DRender::QMaterial* material_;
    std::map<BatchKey, Drawn> drawn_;
    Drawn selection_{};
    bool dragged_ = false;
    OrbitCamera orbit_;
    Rect tiles_;
    QPointF pointer_;
    bool framed_ = true;
    bool ceilings_ = false;
    GuideSet guides_ = kAllGuides;
};

}  // namespace oddfloor
