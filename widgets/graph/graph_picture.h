#pragma once

#include <QGraphicsScene>

#include "core/rules/project.h"

namespace oddfloor {

/// What is drawn of a graph besides its rules.
struct GraphMarks {
    std::vector<Point> places{};
    std::string selectedNode{};
    std::optional<int> selectedLink{};
    Problems problems{};
};

/// What an item of the scene stands for.
struct GraphPart {
    /// A handle is the dot on a node from which a link is dragged.
    enum class Kind : uint8_t { Nothing, Node, Handle, Link };

    Kind kind = Kind::Nothing;
    int index = 0;
};

/// In place of what the scene has. A `grown` graph is shown in place of the drawn one, and cannot be edited.
void drawGraph(QGraphicsScene& scene, const Project& project, const LevelRules& rules, const GraphMarks& marks,
               const FlowGraph* grown = nullptr);

/// The topmost at that point of the scene.
GraphPart partAt(const QGraphicsScene& scene, QPointF point);

QPointF handleOf(Point place);

}  // namespace oddfloor
