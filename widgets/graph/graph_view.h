#pragma once

#include <QGraphicsView>

#include "widgets/document/preview.h"
#include "widgets/graph/graph_picture.h"

namespace oddfloor {

/// Edits the graph of the workspace's flow level. Its selected node is the workspace's selected room.
class GraphView : public QGraphicsView {
    Q_OBJECT

public:
    GraphView(Workspace& workspace, const Preview& preview);

    /// In the viewport.
    QPoint pixelOf(const std::string& node) const;
    QPoint handlePixelOf(const std::string& node) const;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    struct Drag {
        enum class Purpose : uint8_t { Move, Link, Pan };

        Purpose purpose;
        std::string node;
        QPoint from;
        QPoint to;

        bool hasMoved() const;
    };

    const FlowGraph& graph() const { return workspace_.level()->graph; }
    /// That of the seed on show, while it takes the place of the drawn one. Otherwise null.
    const FlowGraph* grownGraph() const;
    void addButtons();
    Point placeAt(QPoint pixel) const;
    Point droppedPlace(const Drag& drag) const;
    void display();
    void fit();
    void add(QPoint pixel, const std::string& templateName, const std::string& linkedFrom = {});
    void finishLink(const Drag& drag);
    void removeSelected();

    Workspace& workspace_;
    const Preview& preview_;
    QAction* switchGraph_ = nullptr;
    QAction* makeDrawn_ = nullptr;
    bool showsGrown_ = true;
    std::vector<Point> places_;
    std::optional<Drag> drag_;
    /// Since it was last fitted.
    bool touched_ = false;
};

}  // namespace oddfloor
