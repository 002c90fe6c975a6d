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

/// Searches for few links to take out of a graph, within an amount of work that is counted and not timed.
class Flattener {
public:
    Flattener(int nodes, std::span<const Edge> links) : nodes_(nodes), links_(links) {}

    bool hasWorkLeft() const { return work_ > 0; }

    /// Keeps each link, in that order, that those kept before it leave room for. Returns the others.
    std::vector<int> leftOutOf(std::span<const int> order) {
        std::vector<int> kept;
        std::vector<int> leftOut;
        // Strides double while links fit, as most of them do.
        for (size_t stride = 1; !order.empty();) {
            const std::span next = order.first(std::min(stride, order.size()));
            kept.insert(kept.end(), next.begin(), next.end());
            const bool fits = liesFlat(kept);
            if (!fits) kept.resize(kept.size() - next.size());
            if (!fits && next.size() == 1) leftOut.push_back(next.front());
            if (fits || next.size() == 1) order = order.subspan(next.size());
            stride = fits ? 2 * stride : 1;
        }
        return leftOut;
    }

    /// Whether taking out at most `more` further links does it. One of each set that must cross has to go.
    bool takeOut(size_t more, std::vector<int>& out) {
        std::vector<int> kept = firstNumbers(links_.size());
        std::erase_if(kept, [&](int link) { return std::ranges::count(out, link) > 0; });
        if (liesFlat(kept)) return true;
        if (more == 0) return false;
        std::vector<Edge> rest(kept.size());
        std::ranges::transform(kept, rest.begin(), [&](int link) { return links_[link]; });
        const std::vector<int> crossing = crossingLinks(nodes_, rest);
        work_ -= std::ssize(crossing) * std::ssize(kept) * std::bit_width(kept.size());
        for (auto link = crossing.rbegin(); link != crossing.rend() && hasWorkLeft(); ++link) {
            out.push_back(kept[*link]);
            if (takeOut(more - 1, out)) return true;
            out.pop_back();
        }
        return false;
    }

private:
    bool liesFlat(std::span<const int> chosen) {
        work_ -= nodes_ + std::ssize(chosen);
        return boost::boyer_myrvold_planarity_test(graphOf(nodes_, links_, chosen));
    }

    int nodes_;
    std::span<const Edge> links_;
    int64_t work_ = 300'000;
};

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

std::vector<int> linksThatHelpAlone(int nodes, std::span<const Edge> links) {
    std::vector<int> found = crossingLinks(nodes, links);
    std::erase_if(found, [&](int link) {
        std::vector<int> others = firstNumbers(links.size());
        others.erase(others.begin() + link);
        return !boost::boyer_myrvold_planarity_test(graphOf(nodes, links, others));
    });
    return found;
}

std::vector<int> linksInTheWay(int nodes, std::span<const Edge> links) {
    constexpr int kOrdersTried = 24;
    Flattener flattener(nodes, links);
    Random random(StreamKey(0) / "flatten");
    std::vector<int> order = firstNumbers(links.size());
    std::vector<int> fewest = flattener.leftOutOf(order);
    for (int i = 0; i < kOrdersTried && fewest.size() > 1 && flattener.hasWorkLeft(); ++i) {
        random.shuffle(order);
        if (std::vector<int> other = flattener.leftOutOf(order); other.size() < fewest.size())
            fewest = std::move(other);
    }
    for (std::vector<int> fewer;
         fewest.size() > 1 && flattener.hasWorkLeft() && flattener.takeOut(fewest.size() - 1, fewer);)
        fewest = std::exchange(fewer, {});
    std::ranges::sort(fewest);
    return fewest;
}

}  // namespace oddfloor
