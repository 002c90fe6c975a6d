#include "core/edit/methods/graph_edits.h"

#include <algorithm>
#include <map>

#include "core/base/text.h"
#include "core/base/text_rows.h"
#include "core/generate/methods/flow/graph_checks.h"
#include "core/level/storeys.h"
#include "core/project/project_json.h"

namespace oddfloor {
namespace {

constexpr Point kPitch{170, 90};

JsonPath linksPath(const std::string& level) {
    return below(levelPath(level), "graph.links");
}

void setPlace(Json& document, const std::string& level, const std::string& id, Point at) {
    setAt(document, nodePath(level, id) / "at",
          toJson(
              Point{std::clamp(at.x, -kFarthestNode, kFarthestNode), std::clamp(at.y, -kFarthestNode, kFarthestNode)}));
}

/// Or those that are arranged would jump at the next change.
Project pinPlaces(Json& document, const std::string& level) {
    Project project = readProject(document);
    const FlowGraph& graph = project.findLevel(level)->graph;
    for (size_t i = 0; const Point at : placesOf(project, graph)) setPlace(document, level, graph.nodes[i++].id, at);
    return project;
}

template <class Change>
void changeLinks(Json& document, const std::string& level, Change change) {
    const Json* held = find(document, linksPath(level));
    auto links = held && held->is_array() ? held->get<std::vector<Json>>() : std::vector<Json>();
    change(links);
    setAt(document, linksPath(level), links);
}

bool endsAt(const Json& link, const char* end, const std::string& id) {
    const Json* node = find(link, {end});
    return node && *node == id;
}

/// With a letter, as the plan takes an id such as room_2 for a generated one and shows the template instead.
std::string freeId(const std::vector<std::string>& taken, const std::string& name) {
    std::string id = name;
    for (char letter = 'b'; letter <= 'z' && std::ranges::count(taken, id) > 0; ++letter) id = name + '_' + letter;
    return freeName(taken, id);
}

std::string usualKind(Json& document, const Project& project, const FlowGraph& graph) {
    std::map<std::string, std::pair<int64_t, int>> counts;
    for (const RoomTemplate& room : project.templates) {
        if (!room.isRoom() || room.weight == 0 || isUnaskedKind(room.kind)) continue;
        counts[room.kind].first = std::ranges::count(graph.nodes, room.kind, &GraphNode::kind);
        ++counts[room.kind].second;
    }
    if (!counts.empty())
        return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    std::vector<std::string> taken = project.templateNames();
    std::ranges::copy(project.kinds(), std::back_inserter(taken));
    std::string kind = freeName(taken, "room");
    setAt(
        document, templatePath(kind),
        {{"kind", kind},
         {"tiles", {"#DD##DD#", "D......D", "D......D", "#......#", "#......#", "D......D", "D......D", "#DD##DD#"}}});
    return kind;
}

}  // namespace

std::vector<Point> placesOf(const Project& project, const FlowGraph& graph) {
    std::vector<Point> places(graph.nodes.size());
    if (places.empty()) return places;
    std::vector<int> depths(places.size(), -1);
    std::vector<int> order{startOf(project, graph)};
    depths[order.front()] = 0;
    std::multimap<int, int> neighbours;
    for (const GraphLink& link : graph.links)
        if (const int from = graph.indexOf(link.from), to = graph.indexOf(link.to); from >= 0 && to >= 0)
            neighbours.insert({{from, to}, {to, from}});
    for (size_t i = 0; i < order.size(); ++i) {
        for (auto [next, last] = neighbours.equal_range(order[i]); next != last; ++next) {
            if (depths[next->second] >= 0) continue;
            depths[next->second] = depths[order[i]] + 1;
            order.push_back(next->second);
        }
    }
    for (int node = 0; node < std::ssize(places); ++node)
        if (depths[node] < 0) order.push_back(node);
    // A chain is folded, so that it fills a view that is about as high as it is wide.
    const bool isChain = depths[order.back()] + 1 == std::ssize(order);
    constexpr int kChainRow = 4;
    std::map<int, int> filled;
    for (const int node : order) {
        const int depth = depths[node];
        const int row = isChain ? depth / kChainRow : filled[depth]++;
        const int along = row % 2 == 0 ? depth % kChainRow : kChainRow - 1 - depth % kChainRow;
        places[node] = graph.nodes[node].at.value_or(Point{(isChain ? along : depth) * kPitch.x, row * kPitch.y});
    }
    return places;
}

std::string addNode(Json& document, const std::string& level, Point at, const std::string& templateName) {
    const Project project = pinPlaces(document, level);
    const FlowGraph& graph = project.findLevel(level)->graph;
    std::string name = templateName;
    if (name.empty()) name = graph.nodes.empty() ? kStartKind : usualKind(document, project, graph);
    std::string id = freeId(keysAt(document, below(levelPath(level), "graph.nodes")), name);
    setAt(document, nodePath(level, id) / (templateName.empty() ? "kind" : "template"), name);
    setPlace(document, level, id, at);
    return id;
}

void moveNode(Json& document, const std::string& level, const std::string& id, Point to) {
    pinPlaces(document, level);
    setPlace(document, level, id, to);
}

void removeNode(Json& document, const std::string& level, const std::string& id) {
    pinPlaces(document, level);
    eraseAt(document, nodePath(level, id));
    changeLinks(document, level, [&](std::vector<Json>& links) {
        std::erase_if(links, [&](const Json& link) { return endsAt(link, "from", id) || endsAt(link, "to", id); });
    });
}

void renameNode(Json& document, const std::string& level, const std::string& id, const std::string& newId) {
    const Project project = pinPlaces(document, level);
    renameKey(*find(document, below(levelPath(level), "graph.nodes")), id, newId);
    changeLinks(document, level, [&](std::vector<Json>& links) {
        for (Json& link : links)
            for (const char* end : {"from", "to"})
                if (endsAt(link, end, id)) link[end] = newId;
    });
    // A name that is also a kind goes on to mean that.
    if (std::ranges::count(project.kinds(), id) > 0) return;
    for (Quest quest : project.quests) {
        if (std::ranges::count(project.findLevel(level)->quests, quest.name) == 0 ||
            std::ranges::count(quest.rooms, id) == 0)
            continue;
        std::ranges::replace(quest.rooms, id, newId);
        setAt(document, {"quests", quest.name, "rooms"}, quest.rooms);
    }
}

void setNodeRoom(Json& document, const std::string& level, const std::string& id, const std::string& key,
                 const Json& value) {
    const Project project = pinPlaces(document, level);
    const FlowGraph& graph = project.findLevel(level)->graph;
    const std::string kind = kindOf(project, graph.nodes[graph.indexOf(id)]);
    if (value.is_null() && kind.empty()) return;
    for (const char* either : {"kind", "template"}) eraseAt(document, nodePath(level, id) / either);
    setAt(document, nodePath(level, id) / (value.is_null() ? "kind" : key), value.is_null() ? Json(kind) : value);
}

int linkNodes(Json& document, const std::string& level, const std::string& from, const std::string& to) {
    pinPlaces(document, level);
    int index = 0;
    changeLinks(document, level, [&](std::vector<Json>& links) {
        const auto same = std::ranges::find_if(links, [&](const Json& link) {
            return (endsAt(link, "from", from) && endsAt(link, "to", to)) ||
                   (endsAt(link, "from", to) && endsAt(link, "to", from));
        });
        index = static_cast<int>(same - links.begin());
        if (same == links.end()) links.push_back({{"from", from}, {"to", to}});
    });
    return index;
}

void removeLink(Json& document, const std::string& level, int index) {
    pinPlaces(document, level);
    changeLinks(document, level, [&](std::vector<Json>& links) { links.erase(links.begin() + index); });
}

std::vector<Point> placesLike(const Level& laidOut) {
    constexpr Point kPerTile{16, -9};
    std::vector<Point> places(laidOut.graph.nodes.size());
    for (const auto& room : everyOf(laidOut, &Storey::rooms)) {
        const Point middle = room->tiles.bounds().middle();
        if (const int node = laidOut.graph.indexOf(room->id); node >= 0)
            places[node] = {middle.x * kPerTile.x, middle.y * kPerTile.y};
    }
    return places;
}

void drawMission(Json& document, const std::string& level, const Level& laidOut) {
    setAt(document, levelPath(level) / "graph", toJson(laidOut.graph));
    // A flow has no other rule under "locks" than the chance of a switch, which only a mission draws.
    for (const char* group : {"mission", "locks"}) eraseAt(document, levelPath(level) / group);
    arrangeLike(document, level, laidOut);
}

void arrangeLike(Json& document, const std::string& level, const Level& laidOut) {
    for (size_t node = 0; const Point at : placesLike(laidOut))
        if (const std::string& id = laidOut.graph.nodes[node++].id; find(document, nodePath(level, id)))
            setPlace(document, level, id, at);
}

}  // namespace oddfloor
