#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/geometry.h"
#include "core/base/json_fwd.h"
#include "core/level/latch.h"

namespace oddfloor {

/// A room of the Flow Method.
struct GraphNode {
    std::string id{};
    std::string kind{};
    std::string templateName{};
    /// Both are by the names of their locks.
    std::vector<std::string> keys{};
    std::vector<std::string> switches{};
    std::optional<int> storey{};
    /// Where the graph editor shows it.
    std::optional<Point> at{};

    bool operator==(const GraphNode&) const = default;
};

enum class LinkEnd : uint8_t { Either, From, To };
template <>
inline constexpr auto kNames<LinkEnd> = nameList("either", "from", "to");

struct GraphLink {
    std::string from{};
    std::string to{};
    std::vector<std::string> locks{};
    bool oneWay = false;
    LinkEnd opensFrom = LinkEnd::Either;
    bool secret = false;
    /// Between two storeys: a lift in place of stairs.
    bool lift = false;
    /// A portal between its two rooms, in place of a corridor.
    bool portal = false;

    /// Of that portal.
    std::string seamId() const { return "link_" + from + '_' + to; }
    /// Of its door into `to`.
    Latch latch() const;

    bool operator==(const GraphLink&) const = default;
};

struct FlowGraph {
    /// In order of id.
    std::vector<GraphNode> nodes{};
    /// In the order of the file.
    std::vector<GraphLink> links{};

    /// -1 if there is none.
    int indexOf(std::string_view id) const;

    bool operator==(const FlowGraph&) const = default;
};

inline constexpr int kMostNodes = 500;
inline constexpr int kFarthestNode = 100'000;

/// As a project has it.
Json toJson(const FlowGraph& graph);

}  // namespace oddfloor
