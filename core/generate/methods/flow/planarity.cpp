#include "core/generate/methods/flow/planarity.h"

#include <algorithm>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/biconnected_components.hpp>
#include <boost/graph/boyer_myrvold_planar_test.hpp>
#include <numeric>

namespace oddfloor {
namespace {

using Graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                    boost::property<boost::edge_index_t, int>>;

Graph graphOf(int nodes, std::span<const Edge> links, std::span<const int> chosen) {
    Graph graph(nodes);
    for (int index = 0; const int link : chosen) add_edge(links[link].from, links[link].to, index++, graph);
    return graph;
}

std::vector<int> firstNumbers(size_t count) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

}  // namespace

std::optional<Embedding> embed(int nodes, std::span<const Edge> links, Random& random) {
    std::vector<int> order = firstNumbers(links.size());
    random.shuffle(order);
    const Graph graph = graphOf(nodes, links, order);
    std::vector<std::vector<Graph::edge_descriptor>> rotations(nodes);
    namespace named = boost::boyer_myrvold_params;
    const bool liesFlat =
        boost::boyer_myrvold_planarity_test(named::graph = graph, named::embedding = rotations.data());
    if (!liesFlat) return {};

    const auto indexOf = get(boost::edge_index, graph);
    Embedding embedding{std::vector<std::vector<int>>(nodes), std::vector<int>(links.size())};
    for (int node = 0; node < nodes; ++node)
        for (const Graph::edge_descriptor edge : rotations[node])
            embedding.around[node].push_back(order[get(indexOf, edge)]);
    std::vector<int> blocks(links.size());
    embedding.blocks =
        static_cast<int>(biconnected_components(graph, boost::make_iterator_property_map(blocks.begin(), indexOf)));
    for (size_t i = 0; i < order.size(); ++i) embedding.blockOf[order[i]] = blocks[i];
    return embedding;
}

// Each round finds by bisection the earliest link that the ones found so far need, which takes few tests.
std::vector<int> crossingLinks(int nodes, std::span<const Edge> links) {
    std::vector<int> found;
    const auto liesFlatWithFirst = [&](int count) {
        std::vector<int> chosen = firstNumbers(count);
        chosen.insert(chosen.end(), found.begin(), found.end());
        return boost::boyer_myrvold_planarity_test(graphOf(nodes, links, chosen));
    };
    for (auto candidates = static_cast<int>(links.size()); liesFlatWithFirst(0); candidates = found.back()) {
        const std::vector<int> counts = firstNumbers(candidates + 1);
        found.push_back(*std::ranges::partition_point(counts, liesFlatWithFirst) - 1);
    }
    std::ranges::reverse(found);
    return found;
}

}  // namespace oddfloor
