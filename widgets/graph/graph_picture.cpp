#include "widgets/graph/graph_picture.h"

#include <QFontMetrics>
#include <QGraphicsItem>
#include <QPainterPath>

#include "core/generate/methods/flow/graph_checks.h"
#include "core/plan/plan.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

constexpr QSizeF kNodeSize(128, 44);
constexpr int kKindKey = 0;
constexpr int kIndexKey = 1;

QPointF toScene(Point place) {
    return {1.0 * place.x, 1.0 * place.y};
}

void standFor(QGraphicsItem* item, GraphPart::Kind kind, int index, const QString& tip = {}) {
    item->setData(kKindKey, static_cast<int>(kind));
    item->setData(kIndexKey, index);
    if (!tip.isEmpty()) item->setToolTip(asTooltip(tip));
}

const Problem* problemAt(const GraphMarks& marks, const JsonPath& path) {
    const auto found =
        std::ranges::find_if(marks.problems, [&](const Problem& problem) { return problem.place.isWithin(path); });
    return found == marks.problems.end() ? nullptr : &*found;
}

QPen penFor(const Problem* problem) {
    return problem ? QPen(colourOf(problem->severity), 3.5) : QPen(toQColor(inkOf(Structure::Wall)), 1.6);
}

/// It goes under the outline, so that a fault still shows.
QPen selectionPen() {
    return {toQColor(kSelectionInk, 0.6), 11};
}

QGraphicsItem* addWords(QGraphicsScene& scene, const QString& text, QPointF middle, bool bold, const QColor& colour) {
    QFont font = scene.font();
    font.setPixelSize(bold ? 13 : 12);
    font.setBold(bold);
    QGraphicsSimpleTextItem* words =
        scene.addSimpleText(QFontMetrics(font).elidedText(text, Qt::ElideMiddle, qRound(kNodeSize.width()) - 14), font);
    words->setBrush(colour);
    words->setPos(middle - words->boundingRect().center());
    return words;
}

/// In the colour of the lock.
void addBadge(QGraphicsScene& scene, const std::string& lock, const QString& noun, QPointF middle, GraphPart part) {
    QGraphicsItem* words = addWords(scene, qs(lock) + ' ' + noun, middle, false, Qt::white);
    QPainterPath shape;
    shape.addRoundedRect(words->sceneBoundingRect().adjusted(-4, -1, 4, 1), 5, 5);
    QGraphicsItem* back = scene.addPath(shape, Qt::NoPen, toQColor(inkOfLock(lock)).darker(115));
    back->setZValue(1);
    words->setZValue(2);
    standFor(back, part.kind, part.index);
}

void addLink(QGraphicsScene& scene, const LevelRules& rules, int index, const GraphMarks& marks) {
    constexpr double kReach = 14;
    const GraphLink& link = rules.graph.links[index];
    const int from = rules.graph.indexOf(link.from);
    const int to = rules.graph.indexOf(link.to);
    if (from < 0 || to < 0) return;
    const QLineF line(toScene(marks.places[from]), toScene(marks.places[to]));
    const Problem* problem = problemAt(marks, linkPath(rules.name, index));
    if (marks.selectedLink == index) scene.addLine(line, selectionPen());
    QPen pen = penFor(problem);
    if (link.portal) pen = QPen(problem ? pen.color() : toQColor(kLinkInk), 2.5, Qt::DashLine);
    scene.addLine(line, pen);
    standFor(scene.addLine(line, QPen(Qt::transparent, kReach)), GraphPart::Kind::Link, index,
             problem ? sentencesOf(*problem) : QString());
    if (!link.lock.empty()) addBadge(scene, link.lock, tr("lock"), line.center(), {GraphPart::Kind::Link, index});
}

/// The start and the exit, whether or not they are of those kinds.
struct Ends {
    int start;
    int exit;
};

void addNode(QGraphicsScene& scene, const Project& project, const LevelRules& rules, int index, Ends ends,
             const GraphMarks& marks) {
    constexpr double kHandle = 7;
    const GraphNode& node = rules.graph.nodes[index];
    const QPointF middle = toScene(marks.places[index]);
    const Problem* problem = problemAt(marks, nodePath(rules.name, node.id));
    QRectF box({}, kNodeSize);
    box.moveCenter(middle);
    QPainterPath shape;
    shape.addRoundedRect(box, 7, 7);
    QColor fill = toQColor(inkOf(Structure::Floor));
    const auto mark = [&](MarkerKind kind, double side, int lighter) {
        fill = toQColor(inkOf(kind)).lighter(lighter);
        addWords(scene, qs(nameOf(kind)), {middle.x() + side * 40, box.top() - 9}, true, toQColor(inkOf(kind)));
    };
    if (index == ends.exit || kindOf(project, node) == kEndKind) mark(MarkerKind::Exit, 1, 185);
    if (index == ends.start) mark(MarkerKind::Start, -1, 260);
    if (marks.selectedNode == node.id) scene.addPath(shape, selectionPen());
    standFor(scene.addPath(shape, penFor(problem), fill), GraphPart::Kind::Node, index,
             problem ? sentencesOf(*problem) : qs(node.id));
    addWords(scene, qs(node.id), middle - QPointF(0, 9), true, toQColor(kLabelInk));
    addWords(scene, node.templateName.empty() ? tr("any %1").arg(qs(node.kind)) : qs(node.templateName),
             middle + QPointF(0, 9), false, toQColor(kLabelInk));
    standFor(
        scene.addEllipse(QRectF(handleOf(marks.places[index]), QSizeF()).adjusted(-kHandle, -kHandle, kHandle, kHandle),
                         QPen(Qt::white, 1.5), toQColor(kSelectionInk)),
        GraphPart::Kind::Handle, index, tr("Drag to another node to link them, or into the open for a new one."));
    if (!node.key.empty())
        addBadge(scene, node.key, tr("key"), {middle.x(), box.bottom() + 5}, {GraphPart::Kind::Node, index});
}

}  // namespace

void drawGraph(QGraphicsScene& scene, const Project& project, const LevelRules& rules, const GraphMarks& marks) {
    scene.clear();
    if (rules.graph.nodes.empty()) return;
    const Ends ends{startOf(project, rules.graph), fallbackExitOf(project, rules.graph)};
    for (int link = 0; link < std::ssize(rules.graph.links); ++link) addLink(scene, rules, link, marks);
    for (int node = 0; node < std::ssize(rules.graph.nodes); ++node) addNode(scene, project, rules, node, ends, marks);
}

GraphPart partAt(const QGraphicsScene& scene, QPointF point) {
    for (const QGraphicsItem* item : scene.items(point))
        if (item->data(kKindKey).isValid())
            return {static_cast<GraphPart::Kind>(item->data(kKindKey).toInt()), item->data(kIndexKey).toInt()};
    return {};
}

QPointF handleOf(Point place) {
    return toScene(place) + QPointF(kNodeSize.width() / 2, 0);
}

}  // namespace oddfloor
