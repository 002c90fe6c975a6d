#include "widgets/canvas/pictures.h"

#include <QPainter>

#include "widgets/canvas/drawing_shapes.h"
#include "widgets/canvas/sheet.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {

void drawFitted(QImage& image, const Shapes& shapes, Rect tiles) {
    // At twice the size and then shrunk, or thin walls would come and go.
    QImage large = image.scaled(image.size() * 2);
    large.setDevicePixelRatio(1);
    QPainter painter(&large);
    painter.setRenderHint(QPainter::Antialiasing);
    const ViewTransform view = ViewTransform::fitting(tiles, large.rect());
    Sheet(painter, view, large.rect()).draw(shapes);
    painter.end();
    const double ratio = image.devicePixelRatio();
    image = large.scaled(image.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(ratio);
}

QPixmap pictureOf(const Drawing& drawing, const Catalog& catalog, QSize size, double pixelRatio) {
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(toQColor(inkOf(Structure::Outside)));
    if (const Rect painted = drawing.tiles.extent(); !painted.empty())
        drawFitted(image, shapesOf(drawing, catalog), painted.grown(1));
    return QPixmap::fromImage(image);
}

}  // namespace oddfloor
