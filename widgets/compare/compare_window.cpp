#include "widgets/compare/compare_window.h"

#include <Qt3DCore/QEntity>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QSubtreeEnabler>
#include <Qt3DRender/QViewport>

#include "core/scene/mesh_pen.h"

namespace oddfloor {

using namespace Qt3DRender;

std::vector<DrawBatch> makeComparedBatches(const Comparison& comparison, const Cancellation& cancellation) {
    std::vector<DrawBatch> batches;
    for (const Comparison::Entry& entry : comparison.entries) {
        DrawBatch& whole = batches.emplace_back();
        for (const auto& [key, batch] : makeDrawBatches(entry.shown->level, cancellation))
            if (!key.ceiling && !key.needs.has(Guide::Illusions)) whole.add(batch);
        Mesh marks;
        for (const auto& [storey, spot] : entry.differing) {
            const Point tile = spot.tile;
            const TileMap& map = entry.shown->map[storey];
            const bool onTop = isBarrier(map[tile].structure);
            MeshPen(marks, {tile.x, tile.y, metres(map.storey().elevation + (onTop ? map.topAt(tile) : 0)) + 0.1},
                    Dir::East, Anomaly::Plain)
                .quad({0.15F, 0.15F, 0}, {0.7F, 0, 0}, {0, 0.7F, 0}, {kDifferenceInk, Pattern::Glow});
        }
        whole.add(marks);
    }
    return batches;
}

CompareWindow::CompareWindow() : capture_(new QRenderCapture) {
    auto* surface = new QRenderSurfaceSelector;
    surface->setSurface(this);
    auto* whole = new QViewport(surface);
    addClearing(whole, true);
    QMaterial* material = makeMaterial(makeEffect("level"), root());
    for (size_t i = 0; i < kMostCompared; ++i) {
        auto* branch = new QSubtreeEnabler(whole);
        auto* viewport = new QViewport(branch);
        auto* selector = new QCameraSelector(viewport);
        selector->setCamera(camera());
        cells_.push_back({branch, viewport, BatchEntity(material, root())});
        cells_.back().level.entity()->addComponent(addLayer(selector, root()));
        branch->setEnabled(false);
    }
    overlays_.emplace(whole, root(), kMostCompared);
    capture_->setParent(whole);
    new QNoDraw(capture_);
    setActiveFrameGraph(surface);
}

void CompareWindow::display(const Comparison& comparison, const std::vector<DrawBatch>& batches) {
    const QSizeF each(1.0 / comparison.cells.width, 1.0 / comparison.cells.height);
    captions_.clear();
    for (size_t i = 0; i < cells_.size(); ++i) {
        cells_[i].branch->setEnabled(i < batches.size());
        cells_[i].level.fill(i < batches.size() ? batches[i] : DrawBatch());
        if (i >= batches.size()) continue;
        const auto [row, column] = std::div(static_cast<int>(i), comparison.cells.width);
        cells_[i].viewport->setNormalizedRect({QPointF(column * each.width(), row * each.height()), each});
        captions_ << comparison.entries[i].caption();
    }
    lookAt(comparison.bounds, comparison.cells);
    placeCaptions();
}

void CompareWindow::capture(const std::function<void(const QImage&)>& deliver) {
    QRenderCaptureReply* reply = capture_->requestCapture();
    connect(
        reply, &QRenderCaptureReply::completed, this,
        [=] {
            deliver(reply->image());
            reply->deleteLater();
        },
        Qt::QueuedConnection);
}

void CompareWindow::resizeEvent(QResizeEvent* event) {
    OrbitWindow::resizeEvent(event);
    placeCaptions();
}

void CompareWindow::placeCaptions() {
    constexpr int kMargin = 4;
    std::vector<Overlay> overlays;
    for (const QString& caption : captions_) {
        const QPointF corner = cells_[overlays.size()].viewport->normalizedRect().topLeft();
        overlays.push_back({captionImage(caption, qRound(viewSize().width()) - 2 * kMargin, *this),
                            QPointF(corner.x() * width() + kMargin, corner.y() * height() + kMargin).toPoint()});
    }
    overlays_->show(overlays, size());
}

}  // namespace oddfloor
