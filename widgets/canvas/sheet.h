#pragma once

#include <QPainter>

#include "core/plan/plan.h"

namespace oddfloor {

/// Where the tile grid lies in a widget: y runs north on the grid and down in the widget.
struct ViewTransform {
    /// The pixel of the grid's origin.
    QPointF origin;
    double pixelsPerTile = 16;

    static ViewTransform fitting(Rect tiles, const QRectF& area) {
        ViewTransform view{{}, std::min(area.width() / tiles.width, area.height() / tiles.height)};
        view.origin = area.center() - view.toPixels(tiles).center();
        return view;
    }

    QPointF toPixel(double x, double y) const { return origin + QPointF(x, -y) * pixelsPerTile; }
    QPointF toGrid(QPointF pixel) const {
        return QPointF(pixel.x() - origin.x(), origin.y() - pixel.y()) / pixelsPerTile;
    }
    QRectF toPixels(Rect tiles) const { return {toPixel(tiles.x, tiles.endY()), toPixel(tiles.endX(), tiles.y)}; }
};

/// Draws in tiles onto a widget.
class Sheet {
public:
    Sheet(QPainter& painter, const ViewTransform& view, QRect visible)
        : painter_(painter), view_(view), visible_(visible) {}

    double pixelsPerTile() const { return view_.pixelsPerTile; }

    void draw(const Shape& shape);
    void draw(const Shapes& shapes);
    void fill(Rect tiles, const QColor& colour);
    void outline(Rect tiles, const QColor& colour, double pixels = 2);
    void crossOut(Rect tiles, const QColor& colour);
    /// Left out when the lines would crowd.
    void grid(Rect tiles, int spacing);
    /// Centred, in letters `height` tiles high or as large as fit. Left out when too small to read.
    void text(Rect tiles, const QString& text, const QColor& colour, double height, bool plated = false);
    void draw(const Label& label);

    /// White on a plate of `colour`, over the top edge of the tiles, and of one size at any zoom.
    void tag(Rect tiles, const QString& text, const QColor& colour);

private:
    QPainter& painter_;
    const ViewTransform& view_;
    QRectF visible_;
};

}  // namespace oddfloor
