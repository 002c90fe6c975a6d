#include "widgets/graph/graph_picture.h"

#include <QFontMetrics>
#include <QGraphicsItem>
#include <QPainterPath>

#include "core/generate/methods/flow/graph_checks.h"
#include "core/plan/latch_shapes.h"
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

void addBadge(QGraphicsScene& scene, const QString& text, Colour colour, QPointF middle, GraphPart part) {
    QGraphicsItem* words = addWords(scene, text, middle, false, Qt::white);
    QPainterPath shape;
    shape.addRoundedRect(words->sceneBoundingRect().adjusted(-4, -1, 4, 1), 5, 5);
    QGraphicsItem* back = scene.addPath(shape, Qt::NoPen, toQColor(colour).darker(115));
    back->setZValue(1);
    words->setZValue(2);
    standFor(back, part.kind, part.index);
}

/// On the line, at the edge of the node that it points to.
void addArrow(QGraphicsScene& scene, const QLineF& line, const QColor& colour) {
    constexpr double kLength = 15;
    if (line.length() < 1) return;
    const QPointF ahead = QPointF(line.dx(), line.dy()) / line.length();
    const double toEdge =
        std::min(kNodeSize.width() / 2 / std::abs(ahead.x()), kNodeSize.height() / 2 / std::abs(ahead.y()));
    const QPointF tip = line.p2() - ahead * toEdge;
    const QPointF aside = QPointF(-ahead.y(), ahead.x()) * kLength / 2;
    scene.addPolygon(QPolygonF{tip, tip - ahead * kLength + aside, tip - ahead * kLength - aside}, Qt::NoPen, colour)
        ->setZValue(1);
}

void addLink(QGraphicsScene& scene, const LevelRules& rules, const FlowGraph& graph, int index,
             const GraphMarks& marks) {
    constexpr double kReach = 14;
    const GraphLink& link = graph.links[index];
    const int from = graph.indexOf(link.from);
    const int to = graph.indexOf(link.to);
    if (from < 0 || to < 0) return;
    const QLineF line(toScene(marks.places[from]), toScene(marks.places[to]));
    const Problem* problem = problemAt(marks, linkPath(rules.name, index));
    if (marks.selectedLink == index) scene.addLine(line, selectionPen());
    QPen pen = penFor(problem);
    if (link.portal) pen = QPen(problem ? pen.color() : toQColor(kLinkInk), 2.5, Qt::DashLine);
    if (link.secret) pen.setStyle(Qt::DotLine);
    scene.addLine(line, pen);
    standFor(scene.addLine(line, QPen(Qt::transparent, kReach)), GraphPart::Kind::Link, index,
             problem ? sentencesOf(*problem) : QString());

    const Latch latch = link.latch();
    if (latch.opensFrom != OpensFrom::Either)
        addArrow(scene, latch.opensFor(false) ? line : QLineF(line.p2(), line.p1()),
                 toQColor(inkOf(Latch{.opensFrom = latch.opensFrom, .oneWay = latch.oneWay})));
    if (!latch.isPlain())
        addBadge(scene, qs(toText(latch)), inkOf(latch), line.center(), {GraphPart::Kind::Link, index});
}

/// A band under the links by which a player gets stuck, and at each node the numbers of the steps that end there.
void addWay(QGraphicsScene& scene, const FlowGraph& graph, std::span<const Stop> way, const GraphMarks& marks) {
    std::vector<int> nodes;
    for (const Stop& stop : way)
        if (const int node = graph.indexOf(stop.room); node >= 0 && (nodes.empty() || nodes.back() != node))
            nodes.push_back(node);
    std::map<int, QStringList> steps;
    for (size_t i = 0; i < nodes.size(); ++i) {
        steps[nodes[i]] << QString::number(i + 1) + (i + 1 == nodes.size() ? ": " + tr("stuck") : "");
        if (i > 0)
            scene.addLine({toScene(marks.places[nodes[i - 1]]), toScene(marks.places[nodes[i]])},
                          QPen(toQColor(inkOf(MarkerKind::Enemy), 0.3), 14));
    }
    for (const auto& [node, numbers] : steps)
        addBadge(scene, numbers.join(", "), inkOf(MarkerKind::Enemy),
                 toScene(marks.places[node]) - QPointF(-10, kNodeSize.height() / 2 + 5), {GraphPart::Kind::Node, node});
}

/// The start and the exit, whether or not they are of those kinds.
struct Ends {
    int start;
    int exit;
};

void addNode(QGraphicsScene& scene, const Project& project, const LevelRules& rules, const FlowGraph& graph, int index,
             Ends ends, const GraphMarks& marks) {
    constexpr double kHandle = 7;
    const GraphNode& node = graph.nodes[index];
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
    if (&graph == &rules.graph)
        standFor(scene.addEllipse(
                     QRectF(handleOf(marks.places[index]), QSizeF()).adjusted(-kHandle, -kHandle, kHandle, kHandle),
                     QPen(Qt::white, 1.5), toQColor(kSelectionInk)),
                 GraphPart::Kind::Handle, index,
                 tr("Drag to another node to link them, or into the open for a new one."));
    double below = box.bottom() + 5;
    for (const auto& [names, noun] : {std::pair{&node.keys, tr("key")}, {&node.switches, tr("switch")}}) {
        if (names->empty()) continue;
        addBadge(scene, qs(toText(Locks(names->begin(), names->end()))) + ' ' + noun, inkOfLock(names->front()),
                 {middle.x(), below}, {GraphPart::Kind::Node, index});
        below += 18;
    }
}

}  // namespace

void drawGraph(QGraphicsScene& scene, const Project& project, const LevelRules& rules, const GraphMarks& marks,
               const FlowGraph* grown) {
    scene.clear();
    const FlowGraph& graph = grown ? *grown : rules.graph;
    if (graph.nodes.empty()) return;
    // A mission adds a start and an end unless they are drawn.
    const bool isWhole = grown || !rules.mission.isOn();
    const int start = startOf(project, graph);
    const Ends ends{isWhole || kindOf(project, graph.nodes[start]) == kStartKind ? start : -1,
                    isWhole ? fallbackExitOf(project, graph) : -1};
    for (const Problem& problem : marks.problems)
        if (problem.place.isWithin(levelPath(rules.name))) addWay(scene, graph, problem.way, marks);
    for (int link = 0; link < std::ssize(graph.links); ++link) addLink(scene, rules, graph, link, marks);
    for (int node = 0; node < std::ssize(graph.nodes); ++node) addNode(scene, project, rules, graph, node, ends, marks);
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
