#pragma once

#include "widgets/render/draw_batches.h"
#include "widgets/render/orbit_window.h"

namespace Qt3DRender {
class QMaterial;
}

namespace oddfloor {

/// Draws the batches of one level.
class LevelWindow : public OrbitWindow {
public:
    /// `onClick` gets the eye and the way that it looked.
    explicit LevelWindow(std::function<void(QVector3D, QVector3D)> onClick);

    /// Rebuilds only the batches that differ.
    void display(const DrawBatches& batches, Rect tiles);
    /// An empty batch shows none.
    void showSelection(const DrawBatch& batch);
    void showCeilings(bool shown);
    void showGuides(GuideSet guides);

protected:
    void clicked(QPointF pixel) override { std::apply(onClick_, rayThrough(pixel)); }

private:
    struct Drawn {
        DrawBatch batch;
        Qt3DCore::QEntity* entity;
    };

    Drawn draw(const DrawBatch& batch);
    void showChosen();

    std::function<void(QVector3D, QVector3D)> onClick_;
    Qt3DRender::QMaterial* material_;
    std::map<BatchKey, Drawn> drawn_;
    Drawn selection_{};
    bool ceilings_ = false;
    GuideSet guides_ = kAllGuides;
};

}  // namespace oddfloor
