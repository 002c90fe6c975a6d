#include "widgets/compare/compare_plans.h"

#include <QMouseEvent>
#include <cmath>

#include "widgets/common/qt_glue.h"

namespace oddfloor {

void ComparePlans::display(std::shared_ptr<const Comparison> comparison) {
    if (std::exchange(comparison_, std::move(comparison))->cells != comparison_->cells) frameAll();
    update();
}

void ComparePlans::frameAll() {
    zoom_ = 1;
    pan_ = {};
    update();
}

QRect ComparePlans::cellAt(size_t index) const {
    const Size cells = comparison_->cells;
    const QSize each(width() / cells.width, height() / cells.height);
    const auto [row, column] = std::div(static_cast<int>(index), cells.width);
    return QRect(QPoint(column * each.width(), row * each.height()), each).adjusted(1, 1, -1, -1);
}

std::optional<size_t> ComparePlans::entryAt(QPointF pixel) const {
    for (size_t i = 0; i < comparison_->entries.size(); ++i)
        if (cellAt(i).contains(pixel.toPoint())) return i;
    return {};
}

ViewTransform ComparePlans::viewIn(QRect cell) const {
    ViewTransform view =
        ViewTransform::fitting(comparison_->sheets.grown(1), cell.adjusted(0, fontMetrics().height() + 4, 0, 0));
    view.origin = cell.center() + (view.origin - cell.center()) * zoom_ + pan_;
    view.pixelsPerTile *= zoom_;
    return view;
}

void ComparePlans::paintEvent(QPaintEvent* /*event*/) {
    constexpr size_t kFewMarks = 200;
    constexpr double kMarkPixels = 3;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (size_t i = 0; const Comparison::Entry& entry : comparison_->entries) {
        const QRect cell = cellAt(i++);
        const Plan& plan = entry.sheet;
        const ViewTransform view = viewIn(cell);
        painter.setClipRect(cell);
        painter.fillRect(cell, toQColor(kPaperInk));
        Sheet sheet(painter, view, cell);
        sheet.fill(plan.matrix, toQColor(kMatrixInk));
        sheet.draw(plan.shapes);
        for (const Label& label : plan.labels) sheet.draw(label);
        for (const auto& [storey, spot] : entry.differing) {
            const Point tile = spot.tile + (plan.shifts.empty() ? Point() : plan.shifts[storey]);
            // A few marks must stand out even on a small plan.
            const double reach =
                entry.differing.size() < kFewMarks ? std::max(0.5, kMarkPixels / view.pixelsPerTile) : 0.5;
            sheet.draw({Shape::Form::Box, tile.x + 0.5 - reach, tile.y + 0.5 - reach, 2 * reach, 2 * reach,
                        kDifferenceInk, 0.55});
        }
        const QRect text = fontMetrics().boundingRect(cell.adjusted(6, 2, -2, 0), Qt::TextWordWrap, entry.caption());
        painter.fillRect(QRect(cell.topLeft(), QSize(cell.width(), text.height() + 4)),
                         entry.report.failure ? colourOf(Severity::Error).darker(180) : palette().button().color());
        painter.setPen(palette().text().color());
        painter.drawText(text, Qt::TextWordWrap, entry.caption());
    }
}

void ComparePlans::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
}

void ComparePlans::mouseMoveEvent(QMouseEvent* event) {
    pan_ += event->position() - std::exchange(pointer_, event->position());
    update();
}

void ComparePlans::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const auto entry = entryAt(event->position())) Q_EMIT opened(comparison_->entries[*entry].report.seed);
}

void ComparePlans::wheelEvent(QWheelEvent* event) {
    const auto entry = entryAt(event->position());
    if (!entry) return;
    const double before =
        std::exchange(zoom_, std::clamp(zoom_ * std::pow(1.25, event->angleDelta().y() / 120.0), 1.0, 200.0));
    const QPointF anchor = event->position() - cellAt(*entry).center();
    pan_ = zoom_ == 1 ? QPointF() : anchor + (pan_ - anchor) * (zoom_ / before);
    update();
}

}  // namespace oddfloor
