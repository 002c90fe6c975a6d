#include "core/project/flow_graph_json.h"

#include <fmt/format.h>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/level/level.h"
#include "core/project/field_table.h"
#include "core/rules/level_rules.h"

namespace oddfloor {
namespace {

constexpr int kMostNames = 100;

const FieldTable<GraphNode>& nodeTable() {
    static const auto table = [] {
        FieldTable<GraphNode> t;
        t.add(&GraphNode::kind,
              {.key = "kind",
               .label = "Kind",
               .type = FieldType::Name,
               .whenAbsent = "its template's",
               .help = "Its room is drawn by weight from the templates of this kind that have enough doors."});
        t.add(&GraphNode::templateName, {.key = "template",
                                         .label = "Template",
                                         .type = FieldType::Reference,
                                         .refersTo = Referent::Template,
                                         .whenAbsent = "any of its kind",
                                         .help = "Its room on every seed."});
        t.add(&GraphNode::keys,
              {.key = "key",
               .label = "Keys",
               .type = FieldType::NameOrNames,
               .most = kMostNames,
               .fallback = "[]",
               .help = "The keys that lie in its room, by the names of their locks. A name may come several times."});
        t.add(&GraphNode::switches, {.key = "switch",
                                     .label = "Switches",
                                     .type = FieldType::NameOrNames,
                                     .most = kMostNames,
                                     .fallback = "[]",
                                     .help = "A switch in its room opens the locks of its name, wherever they are."});
        t.add(&GraphNode::storey, {.key = "storey",
                                   .label = "Storey",
                                   .most = kMostStoreys - 1,
                                   .whenAbsent = "automatic",
                                   .help = "From 0, the ground. Left out, it is that of the node before it; if no node "
                                           "has one, they climb from the start to the exit."});
        t.add(&GraphNode::at, {.key = "at",
                               .label = "Place",
                               .type = FieldType::Tile,
                               .least = -kFarthestNode,
                               .most = kFarthestNode,
                               .whenAbsent = "arranged",
                               .help = "Where the graph editor shows it. This decides nothing in the level."});
        return t;
    }();
    return table;
}

const FieldTable<GraphLink>& linkTable() {
    static const auto table = [] {
        FieldTable<GraphLink> t;
        t.add(&GraphLink::from, {.key = "from", .label = "From", .type = FieldType::Name, .help = "A node."});
        t.add(&GraphLink::to, {.key = "to", .label = "To", .type = FieldType::Name, .help = "Another node."});
        t.add(&GraphLink::locks, {.key = "lock",
                                  .label = "Locks",
                                  .type = FieldType::NameOrNames,
                                  .most = kMostNames,
                                  .fallback = "[]",
                                  .help = "Its door at the second node needs a key or a switch of each name, and two "
                                          "for a name that comes twice."});
        t.add(&GraphLink::oneWay, {.key = "one_way",
                                   .label = "One way",
                                   .type = FieldType::Flag,
                                   .fallback = "false",
                                   .help = "It is passed from the first node to the second, and never back."});
        t.add(&GraphLink::opensFrom,
              {.key = "opens_from",
               .label = "Shortcut from",
               .type = FieldType::Choice,
               .choices = namesOf<LinkEnd>(),
               .fallback = R"("either")",
               .help = "A shortcut opens only from the side of that node, and then stays open."});
        t.add(&GraphLink::secret, {.key = "secret",
                                   .label = "Secret",
                                   .type = FieldType::Flag,
                                   .fallback = "false",
                                   .help = "Its doors look like wall until the player pushes them."});
        t.add(&GraphLink::lift, {.key = "lift",
                                 .label = "Lift",
                                 .type = FieldType::Flag,
                                 .fallback = "false",
                                 .help = "Between two storeys it is a lift, and not stairs."});
        t.add(&GraphLink::portal,
              {.key = "portal",
               .label = "Portal",
               .type = FieldType::Flag,
               .fallback = "false",
               .help = "A doorway in each room leads straight into the other, so the link crosses nothing."});
        return t;
    }();
    return table;
}

}  // namespace

Fields nodeFields() {
    return nodeTable().fields();
}

Fields linkFields() {
    return linkTable().fields();
}

FlowGraph readGraph(const Json& level, const JsonPath& path, Problems& problems) {
    const Json* json = find(level, {"graph"});
    if (!json) return {};
    FlowGraph graph;
    std::vector<std::string> ids = keysAt(*json, {"nodes"});
    if (std::ssize(ids) > kMostNodes) {
        problems.push_back(error("past_limit", {path / "graph"},
                                 fmt::format("The graph has {} nodes, and may have {}.", ids.size(), kMostNodes),
                                 "Split it into several levels."));
        return {};
    }
    std::ranges::sort(ids);
    for (const std::string& id : ids) {
        const JsonPath own = path / "graph" / "nodes" / id;
        if (!isUsableName(id))
            problems.push_back(
                error("bad_name", {own}, excerpt(id) + " cannot be a name.", "Use some text on one line."));
        graph.nodes.emplace_back(nodeTable().read(*find(*json, {"nodes", id}), own, problems)).id = id;
    }
    graph.links = linkTable().readList(*json, path / "graph", "links", problems);
    return graph;
}

}  // namespace oddfloor
