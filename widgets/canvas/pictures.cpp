#include "widgets/canvas/pictures.h"

#include <QGuiApplication>
#include <QPainter>

#include "core/rooms/room_form.h"
#include "widgets/canvas/drawing_shapes.h"
#include "widgets/canvas/sheet.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {

QImage plainImage(QSize size, double pixelRatio, Colour colour) {
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(toQColor(colour));
    return image;
}

QIcon untintedIcon(const QPixmap& picture) {
    QIcon untinted(picture);
    untinted.addPixmap(picture, QIcon::Selected);
    return untinted;
}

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
    QImage image = plainImage(size, pixelRatio, inkOf(Structure::Outside));
    if (const Rect painted = drawing.tiles.extent(); !painted.empty())
        drawFitted(image, shapesOf(drawing, catalog), painted.grown(1));
    return QPixmap::fromImage(image);
}

QIcon thumbnailOf(const RoomTemplate& room, const Catalog& catalog, QSize size) {
    Drawing drawing = room.recipe ? exampleOf(room, catalog, 0) : room.drawing;
    if (room.type == TemplateType::Layout) drawing.tiles = Grid<Structure>(room.cells.bounds());
    for (const Point cell : room.cells.bounds())
        if (room.cells[cell] != ' ')
            drawing.tiles[cell] = room.cells[cell] == kHallwayGlyph ? Structure::Wall : Structure::Floor;
    return untintedIcon(pictureOf(drawing, catalog, size, qGuiApp->devicePixelRatio()));
}

}  // namespace oddfloor
