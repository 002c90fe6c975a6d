#include "widgets/graph/graph_view.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QScrollBar>
#include <QSplitter>
#include <QToolButton>

#include "core/edit/methods/graph_edits.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

constexpr int kSnap = 10;
constexpr double kMargin = 24;

bool isDeleteKey(const QKeyEvent& event) {
    return event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace;
}

}  // namespace

bool GraphView::Drag::hasMoved() const {
    return (to - from).manhattanLength() >= QApplication::startDragDistance();
}

GraphView::GraphView(Workspace& workspace, const Preview& preview) : workspace_(workspace), preview_(preview) {
    setObjectName("graph");
    setScene(new QGraphicsScene(this));
    setSceneRect(-kFarthestNode, -kFarthestNode, 2 * kFarthestNode, 2 * kFarthestNode);
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setBackgroundBrush(toQColor(kMatrixInk));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(AnchorUnderMouse);
    setMinimumHeight(fontMetrics().height() * 6);

    addButtons();

    connect(&workspace, &Workspace::changed, this, &GraphView::display);
    connect(&preview, &Preview::updated, this, &GraphView::display);
    connect(&workspace, &Workspace::opened, this, [this](Section section) {
        if (section == Section::Levels) fit();
    });
    display();
}

void GraphView::addButtons() {
    const auto changeLikePlan = [this](const QString& title, void (*change)(Json&, const std::string&, const Level&)) {
        if (!preview_.shown()) return;
        workspace_.document().edit(
            title, [&](Json& document) { change(document, workspace_.level()->name, preview_.shown()->level); });
        fit();
    };
    switchGraph_ = makeAction(this,
                              {"switch_graph",
                               tr("Draw a Part"),
                               {},
                               tr("Switches between the graph that the mission has grown for this seed and the part "
                                  "that you draw for every seed.")},
                              [this] {
                                  showsGrown_ = !showsGrown_;
                                  display();
                                  fit();
                              });
    makeDrawn_ = makeAction(
        this,
        {"draw_mission", tr("Make Drawn"), {}, tr("Makes this seed's graph the drawn one, in place of the mission.")},
        [=] { changeLikePlan(tr("make the graph drawn"), drawMission); });

    auto* row = new QHBoxLayout;
    for (QAction* action :
         {makeAction(
              this,
              {"fit_graph", tr("Fit"), {}, tr("Shows the whole graph. The middle button pans, and the wheel zooms.")},
              [this] { fit(); }),
          makeAction(this, {"arrange_graph", tr("Arrange"), {}, tr("Puts each node where its room lies on the plan.")},
                     [=] { changeLikePlan(tr("arrange the graph"), arrangeLike); }),
          switchGraph_, makeDrawn_}) {
        auto* button = new QToolButton(this);
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::NoFocus);
        connect(action, &QAction::visibleChanged, button, [=] { button->setVisible(action->isVisible()); });
        row->addWidget(button);
    }
    row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 2, 2, 2);
    column->setSpacing(2);
    column->addLayout(row);
    column->addStretch();
}

const FlowGraph* GraphView::grownGraph() const {
    const LevelRules* level = workspace_.level();
    const auto shown = preview_.shown();
    const bool isGrown =
        level && level->mission.isOn() && shown && shown->level.name == level->name && !preview_.isStale();
    return isGrown && showsGrown_ && !shown->level.graph.nodes.empty() ? &shown->level.graph : nullptr;
}

QPoint GraphView::pixelOf(const std::string& node) const {
    const Point place = places_.at(graph().indexOf(node));
    return mapFromScene(place.x, place.y);
}

QPoint GraphView::handlePixelOf(const std::string& node) const {
    return mapFromScene(handleOf(places_.at(graph().indexOf(node))));
}

Point GraphView::placeAt(QPoint pixel) const {
    const QPointF point = mapToScene(pixel) / kSnap;
    return {qRound(point.x()) * kSnap, qRound(point.y()) * kSnap};
}

Point GraphView::droppedPlace(const Drag& drag) const {
    return placeAt(pixelOf(drag.node) + drag.to - drag.from);
}

void GraphView::display() {
    const LevelRules* level = workspace_.level();
    const bool wanted = level && level->method == Method::Flow && !level->kept;
    const bool appears = wanted && isHidden();
    if (!wanted || parentWidget()) setVisible(wanted);
    if (auto* splitter = qobject_cast<QSplitter*>(parentWidget()); splitter && appears)
        splitter->setSizes({4'000, 6'000});
    if (!wanted || (drag_ && !drag_->node.empty() && graph().indexOf(drag_->node) < 0)) drag_.reset();
    if (!wanted) return scene()->clear();
    const FlowGraph* grown = grownGraph();
    switchGraph_->setVisible(level->mission.isOn());
    switchGraph_->setText(showsGrown_ ? tr("Draw a Part") : tr("Show Grown"));
    makeDrawn_->setVisible(level->mission.isOn());
    makeDrawn_->setEnabled(grown && !preview_.isBusy());
    places_ = placesOf(workspace_.project(), graph());
    if (grown) {
        drawGraph(*scene(), workspace_.project(), *level,
                  {placesLike(preview_.shown()->level), workspace_.selectedRoom(), {}, preview_.problems()}, grown);
        if (!touched_) fit();
        return;
    }
    GraphMarks marks{places_, workspace_.selectedRoom(), workspace_.selectedLink(), preview_.problems()};
    if (drag_ && drag_->purpose == Drag::Purpose::Move && drag_->hasMoved())
        marks.places[graph().indexOf(drag_->node)] = droppedPlace(*drag_);
    drawGraph(*scene(), workspace_.project(), *level, marks);
}

void GraphView::fit() {
    const QRectF all = scene()->itemsBoundingRect().adjusted(-kMargin, -2 * kMargin, kMargin, 2 * kMargin);
    const double zoom = std::min({1.0, viewport()->width() / all.width(), viewport()->height() / all.height()});
    setTransform(QTransform::fromScale(zoom, zoom));
    centerOn(all.center());
    touched_ = false;
}

void GraphView::add(QPoint pixel, const std::string& templateName, const std::string& linkedFrom) {
    if (std::ssize(graph().nodes) >= kMostNodes)
        return Q_EMIT workspace_.announced(tr("A graph has at most %1 nodes.").arg(kMostNodes));
    if (grownGraph()) return switchGraph_->trigger();
    touched_ = true;
    const std::string level = workspace_.level()->name;
    const size_t templates = workspace_.project().templates.size();
    std::string id;
    workspace_.document().edit(tr("add node"), [&](Json& document) {
        id = addNode(document, level, placeAt(pixel), templateName);
        if (!linkedFrom.empty()) linkNodes(document, level, linkedFrom, id);
    });
    workspace_.selectRoom(id);
    if (workspace_.project().templates.size() > templates)
        Q_EMIT workspace_.announced(tr("Added the plain template %1 for it, to paint over.")
                                        .arg(qs(workspace_.project().templateNames().back())));
}

void GraphView::finishLink(const Drag& drag) {
    const GraphPart target = partAt(*scene(), mapToScene(drag.to));
    if (target.kind == GraphPart::Kind::Nothing || target.kind == GraphPart::Kind::Link) {
        if (viewport()->rect().contains(drag.to)) add(drag.to, {}, drag.node);
        return;
    }
    const std::string other = graph().nodes[target.index].id;
    if (other == drag.node) return;
    int index = 0;
    workspace_.document().edit(tr("link nodes"), [&](Json& document) {
        index = linkNodes(document, workspace_.level()->name, drag.node, other);
    });
    workspace_.selectLink(index);
}

void GraphView::removeSelected() {
    const std::string level = workspace_.level()->name;
    if (const std::optional<int> link = workspace_.selectedLink())
        workspace_.document().edit(tr("delete link"), [&](Json& document) { removeLink(document, level, *link); });
    else if (const GraphNode* node = workspace_.selectedNode())
        workspace_.document().edit(tr("delete node"),
                                   [&, id = node->id](Json& document) { removeNode(document, level, id); });
}

// Or the window's own Delete, F2 and Escape would have them.
bool GraphView::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride) return QGraphicsView::event(event);
    const auto& key = *static_cast<QKeyEvent*>(event);
    event->setAccepted(isDeleteKey(key) || (key.key() == Qt::Key_F2 && workspace_.selectedNode()) ||
                       (drag_ && key.key() == Qt::Key_Escape));
    return true;
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    if (auto* name = event->key() == Qt::Key_F2 ? window()->findChild<QLineEdit*>("node_name") : nullptr)
        return name->setFocus(Qt::ShortcutFocusReason);
    if (!isDeleteKey(*event) && event->key() != Qt::Key_Escape) return QGraphicsView::keyPressEvent(event);
    drag_.reset();
    if (isDeleteKey(*event)) removeSelected();
    display();
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    using enum GraphPart::Kind;
    touched_ = true;
    const GraphPart part = event->button() == Qt::LeftButton ? partAt(*scene(), mapToScene(event->pos())) : GraphPart{};
    if (const FlowGraph* grown = grownGraph()) {
        drag_ = Drag{Drag::Purpose::Pan, {}, event->pos(), event->pos()};
        if (part.kind == Node) workspace_.selectRoom(std::string(grown->nodes[part.index].id));
        return;
    }
    const std::string node = part.kind == Node || part.kind == Handle ? graph().nodes[part.index].id : "";
    const bool links = part.kind == Handle || event->modifiers().testFlag(Qt::ShiftModifier);
    drag_ = Drag{links ? Drag::Purpose::Link : Drag::Purpose::Move, node, event->pos(), event->pos()};
    if (node.empty()) drag_->purpose = Drag::Purpose::Pan;
    if (event->button() != Qt::LeftButton) return;
    workspace_.selectRoom(node);
    workspace_.selectLink(part.kind == Link ? std::optional(part.index) : std::nullopt);
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    QGraphicsView::mouseMoveEvent(event);
    if (!drag_) return;
    const QPoint moved = event->pos() - std::exchange(drag_->to, event->pos());
    if (drag_->purpose == Drag::Purpose::Move) return display();
    if (drag_->purpose == Drag::Purpose::Link) return viewport()->update();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - moved.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - moved.y());
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    std::optional<Drag> drag = std::exchange(drag_, {});
    if (!drag) return;
    drag->to = event->pos();
    if (drag->purpose == Drag::Purpose::Link && drag->hasMoved()) finishLink(*drag);
    if (drag->purpose == Drag::Purpose::Move && drag->hasMoved())
        workspace_.document().edit(tr("move node"), [&](Json& document) {
            moveNode(document, workspace_.level()->name, drag->node, droppedPlace(*drag));
        });
    display();
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton &&
        partAt(*scene(), mapToScene(event->pos())).kind == GraphPart::Kind::Nothing)
        add(event->pos(), {});
    else
        mousePressEvent(event);
}

void GraphView::wheelEvent(QWheelEvent* event) {
    const double zoom = transform().m11();
    const double factor = std::clamp(zoom * std::pow(1.2, event->angleDelta().y() / 120.0), 0.05, 3.0) / zoom;
    scale(factor, factor);
    touched_ = true;
}

void GraphView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    // The banner under the plan comes and goes with each mistake, and the graph must not move under the pointer then.
    if (!touched_) fit();
}

void GraphView::dragEnterEvent(QDragEnterEvent* event) {
    dragMoveEvent(event);
}

void GraphView::dragMoveEvent(QDragMoveEvent* event) {
    event->setAccepted(event->mimeData()->hasFormat(kTemplateMimeType));
}

void GraphView::dropEvent(QDropEvent* event) {
    add(event->position().toPoint(), event->mimeData()->data(kTemplateMimeType).toStdString());
}

void GraphView::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    painter->resetTransform();
    if (drag_ && drag_->purpose == Drag::Purpose::Link) {
        painter->setPen(QPen(toQColor(kSelectionInk), 2, Qt::DashLine));
        painter->drawLine(handlePixelOf(drag_->node), drag_->to);
    }
    painter->setPen(toQColor(kLabelInk, 0.7));
    painter->drawText(viewport()->rect().adjusted(6, 0, -6, -3), Qt::AlignBottom | Qt::TextWordWrap,
                      grownGraph() ? tr("Grown for this seed. Double-click to draw the part that every seed has.")
                                   : tr("Double-click adds a node. Drag from a blue dot to link. Delete removes."));
}

}  // namespace oddfloor
