#include "core/generate/methods/flow/schedule.h"

#include <algorithm>
#include <climits>
#include <map>

namespace oddfloor {
namespace {

/// A link as it is walked, from a node.
struct DirectedLink {
    int node;
    int link;
};

/// Anticlockwise, with the face on the left.
using Face = std::vector<DirectedLink>;

/// The link by which the walk round a face comes to the node of its dart `index`.
int linkInto(const Face& face, size_t index) {
    return face[(index + face.size() - 1) % face.size()].link;
}

size_t indexIn(const Face& face, int node) {
    return std::ranges::find(face, node, &DirectedLink::node) - face.begin();
}

class Scheduler {
public:
    Scheduler(std::span<const Edge> links, const Embedding& embedding, Random& random)
        : links_(links),
          random_(random),
          blocks_(embedding.blocks),
          blocksAt_(embedding.around.size()),
          anchors_(blocksAt_.size(), -1),
          placedAt_(links.size(), -1),
          isPlaced_(blocksAt_.size()) {
        for (int node = 0; const std::vector<int>& around : embedding.around) {
            for (const int link : around) {
                std::vector<int>& own = blocks_[embedding.blockOf[link]][node];
                if (own.empty()) blocksAt_[node].push_back(embedding.blockOf[link]);
                own.push_back(link);
            }
            random.shuffle(blocksAt_[node++]);
        }
        for (Rotations& block : blocks_)
            if (random.below(2) == 0)
                for (auto& [node, around] : block) std::ranges::reverse(around);
        schedule_.around.resize(blocksAt_.size());
        schedule_.beyond.resize(blocksAt_.size());
    }

    Schedule run() && {
        if (blocks_.empty()) return std::move(schedule_);
        const auto merit = [&](const Rotations& block) {
            return std::pair{block.size(), blocksAt_[block.begin()->first].size()};
        };
        const auto first = static_cast<int>(std::ranges::max_element(blocks_, {}, merit) - blocks_.begin());
        for (const auto& [node, around] : blocks_[first]) weigh(node, first);
        if (blocks_[first].size() > 2) {
            growFrom(addCircuits(first, -1));
        } else {
            isPlaced_[schedule_.root = blocks_[first].begin()->first] = true;
            blocksAt_[schedule_.root].push_back(first);
            growFrom({schedule_.root});
        }
        return std::move(schedule_);
    }

private:
    /// Of one block: for each of its nodes, its links there in clockwise order.
    using Rotations = std::map<int, std::vector<int>>;

    /// Leaves each node with only the blocks that hang from it.
    void weigh(int first, int parent) {
        std::vector<std::pair<int, int>> hung{{first, -1}};
        std::erase(blocksAt_[first], parent);
        for (size_t i = 0; i < hung.size(); ++i) {
            const int node = hung[i].first;
            for (const int block : blocksAt_[node]) {
                for (const auto& [other, around] : blocks_[block]) {
                    if (other == node) continue;
                    std::erase(blocksAt_[other], block);
                    hung.emplace_back(other, node);
                }
            }
        }
        for (; hung.size() > 1; hung.pop_back())
            schedule_.beyond[hung.back().second] += 1 + schedule_.beyond[hung.back().first];
    }

    int weightOf(int block, int hook) const {
        int rooms = 0;
        for (const auto& [node, around] : blocks_[block]) rooms += node == hook ? 0 : 1 + schedule_.beyond[node];
        return rooms;
    }

    /// Depth first and the lightest branch first, so that few links wait at any time for a way out.
    void growFrom(const std::vector<int>& nodes) {
        std::vector<std::pair<int, int>> waiting;
        const auto wait = [&](const std::vector<int>& hooks) {
            const auto before = std::ssize(waiting);
            for (const int hook : hooks)
                for (const int block : blocksAt_[hook]) waiting.emplace_back(block, hook);
            std::ranges::stable_sort(waiting.begin() + before, waiting.end(), std::greater{},
                                     [&](const auto& one) { return weightOf(one.first, one.second); });
        };
        for (wait(nodes); !waiting.empty();) {
            const auto [block, hook] = waiting.back();
            waiting.pop_back();
            wait(blocks_[block].size() > 2 ? addCircuits(block, hook) : std::vector{addBridge(block, hook)});
        }
    }

    /// Returns the new node.
    int addBridge(int block, int hook) {
        const int link = blocks_[block].at(hook).front();
        const int next = links_[link].otherEnd(hook);
        hang(hook, {link});
        schedule_.around[next] = {anchors_[next] = link};
        addStep({hook, {link}, {next}});
        return next;
    }

    /// What hangs later comes to lie between these, so the heaviest branch leads straight on.
    void hang(int node, const std::vector<int>& links) {
        std::vector<int>& around = schedule_.around[node];
        const auto anchor = std::ranges::find(around, anchors_[node]);
        around.insert(anchor == around.end() ? anchor : anchor + 1, links.begin(), links.end());
        if (random_.below(2) == 0) anchors_[node] = links.back();
    }

    void addStep(Step step) {
        for (const int link : step.links) placedAt_[link] = static_cast<int>(schedule_.steps.size());
        for (const int room : step.rooms) isPlaced_[room] = true;
        schedule_.steps.push_back(std::move(step));
    }

    std::vector<Face> facesOf(const Rotations& block) const {
        std::vector<Face> faces;
        std::map<std::pair<int, int>, bool> walked;
        for (const auto& [first, around] : block) {
            for (const int link : around) {
                Face face;
                for (DirectedLink dart{first, link}; !std::exchange(walked[{dart.node, dart.link}], true);) {
                    face.push_back(dart);
                    dart.node = links_[dart.link].otherEnd(dart.node);
                    const std::vector<int>& there = block.at(dart.node);
                    dart.link = there[(std::ranges::find(there, dart.link) - there.begin() + 1) % there.size()];
                }
                if (!face.empty()) faces.push_back(std::move(face));
            }
        }
        random_.shuffle(faces);
        return faces;
    }

    /// The face that has most rooms on it and hanging from it. It must reach the node that the block hangs from.
    Face takeOuterFace(std::vector<Face>& faces, int hook) const {
        const auto outer = std::ranges::max_element(faces, {}, [&](const Face& face) {
            int rooms = 0;
            for (const DirectedLink dart : face) rooms += 1 + (dart.node == hook ? 0 : schedule_.beyond[dart.node]);
            return std::pair{hook < 0 || indexIn(face, hook) < face.size(), rooms};
        });
        Face taken = std::move(*outer);
        faces.erase(outer);
        return taken;
    }

    /// The farthest in, so that the others are built round it.
    static const Face& innermostOf(const std::vector<Face>& faces, const Face& outer) {
        std::map<int, bool> reached;
        std::vector<const Face*> order{&outer};
        std::vector<bool> listed(faces.size());
        for (size_t done = 0; done < order.size();) {
            for (; done < order.size(); ++done)
                for (const DirectedLink dart : *order[done]) reached[dart.link] = true;
            for (size_t i = 0; i < faces.size(); ++i) {
                if (listed[i] ||
                    std::ranges::none_of(faces[i], [&](DirectedLink dart) { return reached.contains(dart.link); }))
                    continue;
                listed[i] = true;
                order.push_back(&faces[i]);
            }
        }
        return *order.back();
    }

    /// What it takes to close the face, if that is one chain.
    std::optional<Step> earOf(const Face& face) const {
        std::optional<Step> ear;
        for (size_t i = 0; i < face.size(); ++i) {
            if (placedAt_[face[i].link] >= 0 || !isPlaced_[face[i].node]) continue;
            if (ear) return {};
            ear = Step{face[i].node, {face[i].link}};
            for (size_t next = (i + 1) % face.size(); !isPlaced_[face[next].node]; next = (next + 1) % face.size()) {
                ear->rooms.push_back(face[next].node);
                ear->links.push_back(face[next].link);
            }
        }
        return ear;
    }

    /// `hook` is the placed node that the block hangs from, or -1 for the first block. Returns the other nodes of its
    /// outline.
    std::vector<int> addCircuits(int block, int hook) {
        std::vector<int> open;
        const Rotations& rotations = blocks_[block];
        std::vector<Face> faces = facesOf(rotations);
        const Face outer = takeOuterFace(faces, hook);
        std::map<int, size_t> facesLeft;
        for (const auto& [node, around] : rotations) {
            facesLeft[node] = around.size();
            if (node != hook) schedule_.around[node] = around;
        }
        for (size_t i = 0; i < outer.size(); ++i) {
            if (outer[i].node == hook) {
                std::vector<int> around = rotations.at(hook);
                std::ranges::rotate(around, std::ranges::find(around, outer[i].link));
                hang(hook, around);
            } else {
                anchors_[outer[i].node] = linkInto(outer, i);
                open.push_back(outer[i].node);
            }
        }

        const auto hasHook = [&](const Face& face) { return indexIn(face, hook) < face.size(); };
        const Face& first = hook < 0 ? innermostOf(faces, outer) : *std::ranges::find_if(faces, hasHook);
        const DirectedLink entry = first[hook < 0 ? 0 : indexIn(first, hook)];
        if (hook < 0) isPlaced_[schedule_.root = entry.node] = true;
        addStep({entry.node, {entry.link}, {links_[entry.link].otherEnd(entry.node)}});
        std::swap(faces.front(), faces[&first - faces.data()]);
        for (auto face = faces.begin(); !faces.empty(); face = nextFace(faces)) {
            closeFace(*face, facesLeft);
            faces.erase(face);
        }
        return open;
    }

    /// The one on the oldest stretch of outline, which keeps what is built round.
    std::vector<Face>::iterator nextFace(std::vector<Face>& faces) const {
        return std::ranges::min_element(faces, {}, [&](const Face& face) {
            int oldest = INT_MAX;
            for (const DirectedLink dart : face)
                if (placedAt_[dart.link] >= 0) oldest = std::min(oldest, placedAt_[dart.link]);
            return oldest < INT_MAX && earOf(face) ? oldest : INT_MAX;
        });
    }

    /// What hangs from a node that this shuts in goes inside it, and so comes first.
    void closeFace(const Face& face, std::map<int, size_t>& facesLeft) {
        for (size_t i = 0; i < face.size(); ++i) {
            if (--facesLeft[face[i].node] > 0) continue;
            anchors_[face[i].node] = linkInto(face, i);
            growFrom({face[i].node});
        }
        addStep(*earOf(face));
    }

    std::span<const Edge> links_;
    Random& random_;
    std::vector<Rotations> blocks_;
    std::vector<std::vector<int>> blocksAt_;
    /// For each node, the link after which, clockwise, its hanging blocks go.
    std::vector<int> anchors_;
    /// For each link, its step, or -1.
    std::vector<int> placedAt_;
    std::vector<bool> isPlaced_;
    Schedule schedule_;
};

}  // namespace

Schedule drawSchedule(std::span<const Edge> links, const Embedding& embedding, Random& random) {
    return Scheduler(links, embedding, random).run();
}

}  // namespace oddfloor
