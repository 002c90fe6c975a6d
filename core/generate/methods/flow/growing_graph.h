#pragma once

#include <map>

#include "core/level/flow_graph.h"

namespace oddfloor {

/// A graph with the changes that keep it flat. It never changes a link that was drawn.
class GrowingGraph {
public:
    /// Main and Side links lie on no circuit.
    enum class Role : uint8_t { Drawn, Main, Side, Arc };

    /// `doors` says how many links each drawn node can have, and `grownDoors` each new one.
    GrowingGraph(FlowGraph drawn, std::map<std::string, int> doors, int grownDoors);

    FlowGraph& graph() { return graph_; }
    int roomCount() const { return static_cast<int>(graph_.nodes.size()); }
    GraphNode& node(const std::string& id) { return graph_.nodes[graph_.indexOf(id)]; }
    GraphLink& link(size_t index) { return graph_.links[index]; }
    Role roleOf(size_t link) const { return roles_[link]; }
    void setRole(size_t link, Role role) { roles_[link] = role; }
    bool hasSpareDoor(const std::string& id) const { return linksOf(id) < doors_.at(id); }
    int linksOf(const std::string& id) const { return degrees_.at(id); }
    int spareDoorsOf(const std::vector<std::string>& ids) const;
    /// Its id stands in for the one that its kind gives it.
    static bool isGrown(const GraphNode& node) { return node.id.starts_with(kStandIn); }
    /// It is grown, and anybody can walk it both ways.
    bool canSplit(size_t link) const;

    std::string addRoom();
    /// `from` is nearer to the start.
    size_t join(const std::string& from, const std::string& to, Role role);
    /// Puts a new room into the link, which then ends there. Returns the link that leads on.
    size_t split(size_t link);
    /// Every grown node must have its kind.
    FlowGraph named() &&;

private:
    /// No name has it.
    static constexpr char kStandIn = '\n';

    FlowGraph graph_;
    std::vector<Role> roles_;
    std::map<std::string, int> doors_;
    std::map<std::string, int> degrees_;
    int grownDoors_;
};

}  // namespace oddfloor
