#pragma once

#include <QImage>
#include <span>

#include "widgets/render/entities.h"

namespace Qt3DRender {
class QFrameGraphNode;
class QParameter;
}  // namespace Qt3DRender

namespace oddfloor {

/// A picture laid over a 3D view, at a place in its window.
struct Overlay {
    QImage image;
    QPoint at;
};

/// A clear one, as sharp as the window.
QImage blankImage(QSize size, const QWindow& window);
/// White text on a dark plate, wrapped to `widest`.
QImage captionImage(const QString& text, int widest, const QWindow& window);

/// No widget can lie over a window that Qt 3D draws in, so this has it draw the pictures.
class OverlayLayer {
public:
    /// Adds its branch to `frameGraph`, to be drawn after those that are there.
    OverlayLayer(Qt3DRender::QFrameGraphNode* frameGraph, Qt3DCore::QEntity* root, size_t most);

    /// Null images are left out.
    void show(std::span<const Overlay> overlays, QSize window) const;

private:
    class Picture;

    struct Panel {
        Qt3DCore::QEntity* entity;
        Picture* picture;
        Qt3DRender::QParameter* corners;
    };

    std::vector<Panel> panels_;
};

}  // namespace oddfloor
