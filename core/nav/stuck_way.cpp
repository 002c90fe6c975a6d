#include "core/nav/stuck_way.h"

#include <algorithm>
#include <deque>
#include <optional>
#include <set>
#include <tuple>
#include <unordered_set>

namespace oddfloor {
namespace {

class StuckWaySearch {
public:
    /// With a `guide`, it takes and opens only what that has, and never goes back on doing so unless it must.
    StuckWaySearch(const PlayState& start, const LockGraph::Progress* guide) : graph_(*start.graph), guide_(guide) {
        offer({start, LockGraph::kNone, {}, 0, 0});
    }

    std::optional<std::vector<Deed>> run() {
        const auto cost = std::ssize(graph_.places()) + std::ssize(graph_.ways());
        for (int64_t work = 0; !frontier_.empty() && work < kMostProofWork / 12; work += cost) {
            const int index = std::get<2>(frontier_.extract(frontier_.begin()).value());
            if (!nodes_[index].state.isLost()) {
                expand(index);
                continue;
            }
            std::vector<Deed> deeds;
            for (int at = index; at > 0; at = nodes_[at].before) deeds.push_back(nodes_[at].deed);
            std::ranges::reverse(deeds);
            return deeds;
        }
        return {};
    }

private:
    struct Node {
        PlayState state;
        int before;
        Deed deed;
        int deeds;
        /// Keys taken and doors opened.
        int changes;
    };

    void offer(Node node) {
        if (!seen_.insert(node.state.fingerprint()).second) return;
        frontier_.emplace(guide_ ? -node.changes : 0, node.deeds, static_cast<int>(nodes_.size()));
        nodes_.push_back(std::move(node));
    }

    void offer(int before, Deed deed) {
        const Node& from = nodes_[before];
        Node next{from.state, before, deed, from.deeds + 1, from.changes + (deed.kind == Deed::Kind::Walk ? 0 : 1)};
        next.state.apply(deed);
        offer(std::move(next));
    }

    void expand(int index) {
        const PlayState& state = nodes_[index].state;
        const LockGraph::Place& place = graph_.places()[state.place];
        // Keys of one lock in one place are alike.
        std::set<int> locks;
        for (const int key : place.keys)
            if (state.progress.taken[key] == 0 && (!guide_ || guide_->taken[key] != 0) &&
                locks.insert(graph_.keys()[key].lock).second)
                offer(index, {Deed::Kind::Take, key});
        for (const int number : place.ways) {
            const LockGraph::Way& way = graph_.ways()[number];
            if (state.canWalk(way))
                offer(index, {Deed::Kind::Walk, number});
            else if (state.canOpen(way) && (!guide_ || guide_->opened[way.door] != 0))
                offer(index, {Deed::Kind::Open, number});
        }
    }

    const LockGraph& graph_;
    const LockGraph::Progress* guide_;
    std::deque<Node> nodes_;
    std::unordered_set<std::string> seen_;
    std::set<std::tuple<int, int, int>> frontier_;
};

}  // namespace

std::vector<Deed> wayToGetStuck(const PlayState& start, const PlayState& lost) {
    if (auto shortest = StuckWaySearch(start, nullptr).run()) return std::move(*shortest);
    return StuckWaySearch(start, &lost.progress).run().value_or(std::vector<Deed>());
}

}  // namespace oddfloor
