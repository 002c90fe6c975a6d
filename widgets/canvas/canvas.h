#pragma once

#include <QWidget>

#include "widgets/canvas/subject.h"
#include "widgets/canvas/toolbox.h"
#include "widgets/document/document.h"

namespace oddfloor {

/// Pans and zooms over a subject, and turns the mouse into strokes on it. One stroke is one undo step.
class Canvas : public QWidget {
    Q_OBJECT

public:
    Canvas(Document& document, const Toolbox& toolbox, QWidget* parent = nullptr);

    /// Must outlive the canvas, or be replaced first.
    void setSubject(Subject& subject);
    /// Repaints, and keeps the subject fitted until the designer pans, zooms or paints.
    void refresh();

    void fit();
    void zoomBy(double factor);
    void resetZoom();
    /// Brings the tiles into view and rings them until the next click.
    void pointAt(Rect tiles);
    std::optional<Point> hoveredTile() const;
    QPointF centreOf(Point tile) const { return view_.toPixels(Rect::at(tile)).center(); }

Q_SIGNALS:
    /// Says which objects a stroke has put something over.
    void displaced(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    Point pointAtPixel(QPointF pixel, int tilesPerUnit) const;
    void zoomAround(QPointF pixel, double pixelsPerTile);
    void panBy(QPointF pixels);
    void press(QPointF pixel, bool joinToLast);
    void previewStroke();
    void finishStroke();
    void updateCursor();
    Stroke strokeFrom(Point point) const;
    /// By the stroke that is under way, or else by a click where the pointer is.
    std::vector<Displaced> wouldBeDisplaced() const;
    void drawDetails(QPainter& painter, const std::vector<Displaced>& doomed) const;

    Document& document_;
    const Toolbox& toolbox_;
    Subject* subject_ = nullptr;
    ViewTransform view_;
    bool fitted_ = true;
    bool spaceHeld_ = false;
    std::optional<QPointF> pointer_;
    std::optional<QPointF> panFrom_;
    std::optional<Point> pickFrom_;
    std::optional<Stroke> stroke_;
    std::optional<Point> lastPainted_;
    std::optional<Rect> ringed_;
};

}  // namespace oddfloor
