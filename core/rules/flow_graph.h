#pragma once

#include "core/base/problem.h"

namespace oddfloor {

/// A room of the Flow Method.
struct GraphNode {
    std::string id{};
    std::string kind{};
    std::string templateName{};
    std::string key{};
    std::optional<int> storey{};
    /// Where the graph editor shows it.
    std::optional<Point> at{};
};

struct GraphLink {
    std::string from{};
    std::string to{};
    std::string lock{};
    /// Between two storeys: a lift in place of stairs.
    bool lift = false;
    /// A portal between its two rooms, in place of a corridor.
    bool portal = false;

    /// Of that portal.
    std::string seamId() const { return "link_" + from + '_' + to; }
};

struct FlowGraph {
    /// In order of id.
    std::vector<GraphNode> nodes{};
    /// In the order of the file.
    std::vector<GraphLink> links{};

    /// -1 if there is none.
    int indexOf(std::string_view id) const;
};

inline constexpr int kMostNodes = 500;
inline constexpr int kFarthestNode = 100'000;

JsonPath nodePath(std::string_view level, std::string_view id);
JsonPath linkPath(std::string_view level, size_t index);

}  // namespace oddfloor
