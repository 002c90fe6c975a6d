#include <QApplication>
#include <QMimeData>
#include <QMouseEvent>
#include <cmath>

#include "widgets/canvas/canvas.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

constexpr double kZoomPerNotch = 1.25;
constexpr double kNotch = 120;

}  // namespace

void Canvas::mousePressEvent(QMouseEvent* event) {
    ringed_.reset();
    pointer_ = event->position();
    if (stroke_) {
        if (event->button() == Qt::RightButton) {
            stroke_.reset();
            document_.cancelPreview();
        }
    } else if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && spaceHeld_)) {
        panFrom_ = event->position();
    } else if (event->button() == Qt::RightButton ||
               (event->button() == Qt::LeftButton && toolbox_->tool == Tool::Picker)) {
        subject_->pick(pointAtPixel(event->position(), subject_->tilesPerUnit()));
        if (subject_->hasStamps()) pickFrom_ = pointAtPixel(event->position(), 1);
    } else if (event->button() == Qt::LeftButton) {
        press(event->position(), event->modifiers().testFlag(Qt::ShiftModifier));
    }
    updateCursor();
    update();
}

void Canvas::press(QPointF pixel, bool joinToLast) {
    const Tool tool = toolbox_->tool;
    const bool paints =
        tool != Tool::Select && !subject_->paintable().empty() && (tool != Tool::Marquee || subject_->hasStamps());
    const bool grabs = !paints && subject_->select(pointAtPixel(pixel, 1)) && tool == Tool::Select;
    if (!paints && !grabs) {
        panFrom_ = pixel;
        return;
    }
    const Point point = pointAtPixel(pixel, subject_->tilesPerUnit());
    const bool joins = joinToLast && (tool == Tool::Brush || tool == Tool::Eraser);
    subject_->begin(point);
    stroke_ = strokeFrom(joins ? lastPainted_.value_or(point) : point);
    stroke_->moveTo(point);
    previewStroke();
}

Stroke Canvas::strokeFrom(Point point) const {
    return {toolbox_->tool, point, subject_->paintable(), [this](Point other) { return subject_->valueAt(other); },
            subject_->brushSize()};
}

std::vector<Displaced> Canvas::wouldBeDisplaced() const {
    if (stroke_) return subject_->displacedBy(*stroke_);
    if (!pointer_ || !putsDownInk(toolbox_->tool)) return {};
    const Point point = pointAtPixel(*pointer_, subject_->tilesPerUnit());
    return subject_->paintable().contains(point) ? subject_->displacedBy(strokeFrom(point)) : std::vector<Displaced>();
}

void Canvas::previewStroke() {
    // From the first stroke on the view holds still, whatever grows or shrinks.
    if (stroke_->tool() != Tool::Select || stroke_->start() != stroke_->end()) fitted_ = false;
    document_.preview(subject_->entry(), [this](Json& json) { subject_->apply(*stroke_, json); });
}

void Canvas::finishStroke() {
    if (!stroke_) return;
    lastPainted_ = stroke_->end();
    const std::vector<Displaced> gone = document_.isPreviewing() ? wouldBeDisplaced() : std::vector<Displaced>();
    const Stroke stroke = *std::exchange(stroke_, std::nullopt);
    const Tool tool = stroke.tool();
    const QString title = tool == Tool::Select || tool == Tool::Marquee
                              ? tr("move in %1")
                              : tr(tool == Tool::Eraser ? "erase in %1" : "paint %1");
    document_.commitPreview(title.arg(subject_->name()));
    subject_->end(stroke);
    if (!gone.empty()) Q_EMIT displaced(removalMessage(gone));
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && toolbox_->tool == Tool::Select)
        subject_->activate(pointAtPixel(event->position(), 1));
    else
        mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (panFrom_) panBy(*pointer_ - *std::exchange(panFrom_, pointer_));
    if (const Point point = pointAtPixel(*pointer_, subject_->tilesPerUnit()); stroke_ && point != stroke_->end()) {
        stroke_->moveTo(point);
        previewStroke();
    }
    update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    panFrom_.reset();
    if (const auto from = std::exchange(pickFrom_, std::nullopt); from && from != pointAtPixel(event->position(), 1))
        subject_->pickArea(Rect::spanning(*from, pointAtPixel(event->position(), 1)));
    if (event->button() == Qt::LeftButton) finishStroke();
    updateCursor();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    const QPointF turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ControlModifier) != toolbox_->wheelZooms)
        zoomAround(event->position(), view_.pixelsPerTile * std::pow(kZoomPerNotch, turn.y() / kNotch));
    else
        panBy((event->modifiers().testFlag(Qt::ShiftModifier) ? turn.transposed() : turn) / 2);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space) {
        spaceHeld_ = true;
        updateCursor();
    } else if (event->key() == Qt::Key_Escape && stroke_) {
        stroke_.reset();
        document_.cancelPreview();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space || event->isAutoRepeat()) return QWidget::keyReleaseEvent(event);
    spaceHeld_ = false;
    updateCursor();
}

void Canvas::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasFormat(kTemplateMimeType)) event->acceptProposedAction();
}

void Canvas::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    subject_->drop(event->mimeData()->data(kTemplateMimeType).toStdString(), pointAtPixel(event->position(), 1));
}

void Canvas::enterEvent(QEnterEvent* /*event*/) {
    // So that Space pans at once; but never take the keyboard from someone who is typing.
    const QWidget* focused = QApplication::focusWidget();
    if (isActiveWindow() && !(focused && focused->testAttribute(Qt::WA_InputMethodEnabled))) setFocus();
}

void Canvas::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

// A dialog that opens in mid-stroke swallows the release.
void Canvas::focusOutEvent(QFocusEvent* /*event*/) {
    pickFrom_.reset();
    spaceHeld_ = false;
    panFrom_.reset();
    finishStroke();
    updateCursor();
}

void Canvas::updateCursor() {
    if (panFrom_ || spaceHeld_)
        setCursor(panFrom_ ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    else
        setCursor(toolbox_->tool == Tool::Select ? Qt::ArrowCursor : Qt::CrossCursor);
}

}  // namespace oddfloor
