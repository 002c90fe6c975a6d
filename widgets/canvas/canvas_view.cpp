#include <cmath>

#include "widgets/canvas/canvas.h"
#include "widgets/common/qt_glue.h"

// How the canvas shows its subject; canvas_input.cpp has how it is handled.
namespace oddfloor {
namespace {

constexpr double kFewestPixelsPerTile = 0.15;
constexpr double kMostPixelsPerTile = 128;
constexpr double kMostFittedPixelsPerTile = 56;
constexpr double kUsualPixelsPerTile = 32;
constexpr int kMarginPixels = 20;

}  // namespace

Canvas::Canvas(Document& document, const Toolbox& toolbox, QWidget* parent)
    : QWidget(parent), document_(document), toolbox_(toolbox) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 160);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&toolbox, &Toolbox::changed, this, [this] {
        updateCursor();
        update();
    });
    // An undo or another edit in mid-stroke takes the stroke's ground away.
    connect(&document, &Document::changed, this, [this] {
        if (!document_.isPreviewing()) stroke_.reset();
    });
}

void Canvas::setSubject(Subject& subject) {
    if (std::exchange(subject_, &subject) != &subject) fit();
}

void Canvas::refresh() {
    const Rect bounds = subject_->bounds();
    if (fitted_ && !stroke_ && !bounds.empty()) {
        const double scale = std::min(1.0 * (width() - 2 * kMarginPixels) / bounds.width,
                                      1.0 * (height() - 2 * kMarginPixels) / bounds.height);
        view_.pixelsPerTile = std::clamp(scale, kFewestPixelsPerTile, kMostFittedPixelsPerTile);
        view_.origin += QRectF(rect()).center() - view_.toPixels(bounds).center();
    }
    update();
}

// Not by the last mouse event, as none comes when the canvas appears under a pointer that rests.
std::optional<Point> Canvas::hoveredTile() const {
    const QPoint pixel = mapFromGlobal(QCursor::pos());
    return rect().contains(pixel) ? std::optional(pointAtPixel(pixel, 1)) : std::nullopt;
}

void Canvas::fit() {
    fitted_ = true;
    ringed_.reset();
    lastPainted_.reset();
    refresh();
}

void Canvas::zoomBy(double factor) {
    zoomAround(pointer_.value_or(QRectF(rect()).center()), view_.pixelsPerTile * factor);
}

void Canvas::resetZoom() {
    zoomAround(QRectF(rect()).center(), kUsualPixelsPerTile / subject_->tilesPerUnit());
}

void Canvas::pointAt(Rect tiles) {
    ringed_ = tiles;
    if (const QRectF pixels = view_.toPixels(tiles); !QRectF(rect()).contains(pixels))
        panBy(QRectF(rect()).center() - pixels.center());
    update();
}

Point Canvas::pointAtPixel(QPointF pixel, int tilesPerUnit) const {
    const QPointF point = view_.toGrid(pixel) / tilesPerUnit;
    return {static_cast<int>(std::floor(point.x())), static_cast<int>(std::floor(point.y()))};
}

void Canvas::zoomAround(QPointF pixel, double pixelsPerTile) {
    const QPointF fixed = view_.toGrid(pixel);
    view_.pixelsPerTile = std::clamp(pixelsPerTile, kFewestPixelsPerTile, kMostPixelsPerTile);
    panBy(pixel - view_.toPixel(fixed.x(), fixed.y()));
}

void Canvas::panBy(QPointF pixels) {
    view_.origin += pixels;
    fitted_ = false;
    update();
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), toQColor(kPaperInk).darker(135));
    Sheet sheet(painter, view_, rect());
    subject_->draw(sheet, pointer_ ? std::optional(pointAtPixel(*pointer_, 1)) : std::nullopt);
    if (stroke_) subject_->drawStroke(sheet, *stroke_);
    if (ringed_) sheet.outline(ringed_->grown(1), colourOf(Severity::Error), 3);
    if (!pointer_) return;
    const std::vector<Displaced> doomed = wouldBeDisplaced();
    for (const Displaced& object : doomed) sheet.crossOut(object.tiles, colourOf(Severity::Error));
    if (pickFrom_)
        sheet.outline(Rect::spanning(*pickFrom_, pointAtPixel(*pointer_, 1)), palette().highlight().color(), 3);
    const int unit = subject_->tilesPerUnit();
    if (const Point point = pointAtPixel(*pointer_, unit);
        toolbox_->tool != Tool::Select && subject_->paintable().contains(point))
        for (const Point covered : brushAround(point, subject_->brushSize()))
            sheet.outline(Rect::at(covered * unit, {unit, unit}), palette().highlight().color());
    drawDetails(painter, doomed);
}

void Canvas::drawDetails(QPainter& painter, const std::vector<Displaced>& doomed) const {
    QString text = subject_->describe(pointAtPixel(*pointer_, 1));
    if (stroke_ && (stroke_->tool() == Tool::Rectangle || stroke_->tool() == Tool::Line)) {
        const Rect drawn = Rect::spanning(stroke_->start(), stroke_->end());
        text = QString("%1 x %2").arg(drawn.width).arg(drawn.height);
    }
    if (!doomed.empty()) text += '\n' + tr("Removes %1").arg(qs(toText(doomed)));
    if (text.isEmpty()) return;
    // At whichever end of the canvas the pointer is not.
    const int flags =
        Qt::TextWordWrap | Qt::AlignLeft | (pointer_->y() > height() / 2.0 ? Qt::AlignTop : Qt::AlignBottom);
    const QRect area = fontMetrics().boundingRect(rect().adjusted(14, 11, -14, -11), flags, text);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(24, 28, 36, 225));
    painter.drawRoundedRect(area.adjusted(-8, -5, 8, 5), 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(area, flags, text);
}

}  // namespace oddfloor
