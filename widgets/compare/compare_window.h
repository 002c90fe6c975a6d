#pragma once

#include "widgets/compare/comparison.h"
#include "widgets/render/orbit_window.h"
#include "widgets/render/overlay_layer.h"

namespace Qt3DRender {
class QRenderCapture;
class QViewport;
}  // namespace Qt3DRender

namespace oddfloor {

/// One batch for each entry, without ceilings and with what differs marked.
std::vector<DrawBatch> makeComparedBatches(const Comparison& comparison, const Cancellation& cancellation);

/// The levels of a comparison in 3D: one window, and one camera for all.
class CompareWindow : public OrbitWindow {
public:
    CompareWindow();

    void display(const Comparison& comparison, const std::vector<DrawBatch>& batches);
    /// Of the next frame.
    void capture(const std::function<void(const QImage&)>& deliver);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Cell {
        Qt3DRender::QFrameGraphNode* branch;
        Qt3DRender::QViewport* viewport;
        BatchEntity level;
    };

    void placeCaptions();

    std::vector<Cell> cells_;
    std::optional<OverlayLayer> overlays_;
    Qt3DRender::QRenderCapture* capture_;
    QStringList captions_;
};

}  // namespace oddfloor
