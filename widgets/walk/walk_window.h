#pragma once

#include <QWindow>

#include "widgets/render/overlay_layer.h"
#include "widgets/walk/walk_scene.h"

namespace Qt3DCore {
class QAspectEngine;
}

namespace oddfloor {

/// Draws a walk with Qt 3D, one frame for each call. Views through portals are painted first, straight into the window
/// and cut to their doorways, so that they are as sharp as the rest and cost only the pixels that they cover.
class WalkWindow : public QWindow {
public:
    WalkWindow();
    ~WalkWindow() override;

    /// In degrees, from the top of the window to its bottom.
    void setFieldOfView(double degrees) { fieldOfView_ = degrees; }
    void setOverlays(const std::vector<Overlay>& overlays) { overlays_->show(overlays, size()); }
    void draw(const WalkScene& walkScene, const WalkProgress& progress, const Pose& eye, bool showTriggers);

private:
    struct Pass {
        Qt3DRender::QFrameGraphNode* branch;
        BatchEntity masks;
        BatchEntity world;
        Qt3DRender::QParameter* viewProjection;
        Qt3DRender::QParameter* planes;
        Qt3DRender::QParameter* eye;
    };

    void addPasses(Qt3DRender::QFrameGraphNode* parent);

    std::unique_ptr<Qt3DCore::QAspectEngine> engine_;
    Qt3DCore::QEntity* root_;
    std::vector<Pass> passes_;
    std::optional<OverlayLayer> overlays_;
    double fieldOfView_ = 65;
};

}  // namespace oddfloor
