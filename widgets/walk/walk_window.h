#pragma once

#include <QImage>
#include <QWindow>

#include "widgets/viewport/entities.h"
#include "widgets/walk/scenery.h"

namespace Qt3DCore {
class QAspectEngine;
}
namespace Qt3DRender {
class QFrameGraphNode;
class QLayer;
class QParameter;
}  // namespace Qt3DRender

namespace oddfloor {

/// A picture laid over the view, at a place in the window.
struct Overlay {
    QImage image;
    QPoint at;
};

inline constexpr size_t kMostOverlays = 4;

/// Draws a walk with Qt 3D, one frame for each call. Views through portals are painted first, straight into the window
/// and cut to their doorways, so that they are as sharp as the rest and cost only the pixels that they cover.
class WalkWindow : public QWindow {
public:
    WalkWindow();
    ~WalkWindow() override;

    /// In degrees, from the top of the window to its bottom.
    void setFieldOfView(double degrees) { fieldOfView_ = degrees; }
    /// Null images are left out.
    void setOverlays(const std::array<Overlay, kMostOverlays>& overlays);
    void draw(const Scenery& scenery, const Belongings& belongings, const Pose& eye, bool showTriggers);

private:
    class Picture;

    struct Pass {
        Qt3DRender::QFrameGraphNode* branch;
        BatchEntity masks;
        BatchEntity world;
        Qt3DRender::QParameter* viewProjection;
        Qt3DRender::QParameter* planes;
    };
    struct Panel {
        Qt3DCore::QEntity* entity;
        Picture* picture;
        Qt3DRender::QParameter* corners;
    };

    void addPasses(Qt3DRender::QFrameGraphNode* parent);
    void addPanels(Qt3DRender::QFrameGraphNode* parent);

    std::unique_ptr<Qt3DCore::QAspectEngine> engine_;
    Qt3DCore::QEntity* root_;
    std::vector<Pass> passes_;
    std::vector<Panel> panels_;
    double fieldOfView_ = 65;
};

}  // namespace oddfloor
