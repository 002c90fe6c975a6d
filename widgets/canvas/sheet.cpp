#include "widgets/canvas/sheet.h"

#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

constexpr double kFinestGridPixels = 7;
constexpr int kSmallestTextPixels = 7;
constexpr int kLargestTextPixels = 16;

/// Rounding the edges, not the size, leaves no seam between neighbours.
QRect snapped(const QRectF& area) {
    const QPoint first = area.topLeft().toPoint();
    const QPoint size = area.bottomRight().toPoint() - first;
    return {first, QSize(std::max(size.x(), 1), std::max(size.y(), 1))};
}

}  // namespace

void Sheet::draw(const Shape& shape) {
    const QRectF area(view_.toPixel(shape.x, shape.y + shape.height), view_.toPixel(shape.x + shape.width, shape.y));
    const double stroke = shape.thickness * view_.pixelsPerTile;
    if (!visible_.intersects(area.normalized().adjusted(-stroke, -stroke, stroke, stroke))) return;
    const QColor colour = toQColor(shape.colour, shape.opacity);
    if (shape.form == Shape::Form::Line) {
        painter_.setPen(QPen(colour, std::max(stroke, 1.0), Qt::SolidLine, Qt::RoundCap));
        return painter_.drawLine(area.bottomLeft(), area.topRight());
    }
    if (shape.form == Shape::Form::Box) return painter_.fillRect(snapped(area), colour);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colour);
    if (shape.form == Shape::Form::Disc) return painter_.drawEllipse(area);
    QPolygonF arrow;
    for (const auto& [x, y] : shape.arrowCorners()) arrow << view_.toPixel(x, y);
    painter_.drawPolygon(arrow);
}

void Sheet::draw(const Shapes& shapes) {
    for (const Shape& shape : shapes) draw(shape);
}

void Sheet::fill(Rect tiles, const QColor& colour) {
    if (!tiles.empty()) painter_.fillRect(snapped(view_.toPixels(tiles)), colour);
}

void Sheet::outline(Rect tiles, const QColor& colour, double pixels) {
    painter_.setPen(QPen(colour, pixels, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawRect(
        QRectF(snapped(view_.toPixels(tiles))).adjusted(pixels / 2, pixels / 2, -pixels / 2, -pixels / 2));
}

void Sheet::crossOut(Rect tiles, const QColor& colour) {
    constexpr double kPixels = 3;
    outline(tiles, colour, kPixels);
    const QRectF area = view_.toPixels(tiles);
    painter_.setPen(QPen(colour, kPixels));
    painter_.drawLines({QLineF(area.topLeft(), area.bottomRight()), QLineF(area.topRight(), area.bottomLeft())});
}

void Sheet::grid(Rect tiles, int spacing) {
    if (spacing * view_.pixelsPerTile < kFinestGridPixels) return;
    const QColor ink(20, 30, 50, 26);
    const QRect area = snapped(view_.toPixels(tiles).intersected(visible_));
    for (int x = tiles.x; x <= tiles.endX(); x += spacing)
        painter_.fillRect(qRound(view_.toPixel(x, 0).x()), area.top(), 1, area.height(), ink);
    for (int y = tiles.y; y <= tiles.endY(); y += spacing)
        painter_.fillRect(area.left(), qRound(view_.toPixel(0, y).y()), area.width(), 1, ink);
}

void Sheet::text(Rect tiles, const QString& text, const QColor& colour, double height, bool plated) {
    const QRectF area = view_.toPixels(tiles);
    int pixels = std::min(qRound(height * view_.pixelsPerTile), kLargestTextPixels);
    if (pixels < kSmallestTextPixels || !visible_.intersects(area)) return;
    QFont font = painter_.font();
    font.setPixelSize(pixels);
    if (const double width = QFontMetricsF(font).horizontalAdvance(text); width > area.width())
        pixels = std::max(static_cast<int>(pixels * area.width() / width), kSmallestTextPixels);
    font.setPixelSize(pixels);
    painter_.save();
    painter_.setFont(font);
    painter_.setPen(colour);
    const QString shown = QFontMetricsF(font).elidedText(text, Qt::ElideRight, area.width() + 2);
    if (plated) painter_.fillRect(painter_.boundingRect(area, Qt::AlignCenter, shown), QColor(255, 255, 255, 215));
    painter_.drawText(area, Qt::AlignCenter | Qt::TextDontClip, shown);
    painter_.restore();
}

void Sheet::draw(const Label& label) {
    text(label.tiles, QString::fromStdString(label.text), toQColor(kLabelInk), 0.9 * label.scale, label.plated);
}

void Sheet::tag(Rect tiles, const QString& text, const QColor& colour) {
    const QRectF area = view_.toPixels(tiles);
    QRectF plate({}, painter_.fontMetrics().size(0, text).grownBy({4, 1, 4, 1}));
    plate.moveCenter({area.center().x(), area.top() - plate.height() / 2 - 2});
    painter_.fillRect(plate, colour);
    painter_.setPen(Qt::white);
    painter_.drawText(plate, Qt::AlignCenter, text);
}

}  // namespace oddfloor
