#pragma once

#include <Qt3DCore/QTransform>

#include "widgets/render/draw_batches.h"
#include "widgets/render/orbit_window.h"

namespace Qt3DRender {
class QMaterial;
}

namespace oddfloor {

/// Which storeys are drawn, and where.
struct StoreyView {
    /// Those above it are cut away.
    int highest = INT_MAX;
    /// Metres by which each is lifted off the one below.
    float gap = 0;
    /// Metres from the ground to the floor of the highest that is drawn, with the gaps.
    float top = 0;
};

/// Draws the batches of one level.
class LevelWindow : public OrbitWindow {
public:
    /// `onClick` gets the eye and the way that it looked.
    explicit LevelWindow(std::function<void(QVector3D, QVector3D)> onClick);

    /// Rebuilds only the batches that differ.
    void display(const DrawBatches& batches, Rect tiles);
    /// An empty batch shows none.
    void showSelection(const DrawBatch& batch, int storey);
    void showStoreys(StoreyView view);
    const StoreyView& storeys() const { return storeys_; }
    void showCeilings(bool shown);
    void showGuides(GuideSet guides);

protected:
    void clicked(QPointF pixel) override { std::apply(onClick_, rayThrough(pixel)); }

private:
    struct Drawn {
        DrawBatch batch;
        Qt3DCore::QEntity* entity;
        Qt3DCore::QTransform* lift;
    };

    Drawn draw(const DrawBatch& batch);
    void showChosen();

    std::function<void(QVector3D, QVector3D)> onClick_;
    Qt3DRender::QMaterial* material_;
    std::map<BatchKey, Drawn> drawn_;
    Drawn selection_{};
    int selectedStorey_ = 0;
    StoreyView storeys_;
    bool ceilings_ = false;
    GuideSet guides_ = kUsualGuides;
};

}  // namespace oddfloor
