#pragma once

#include "core/base/problem.h"
#include "core/rules/hand_edits.h"
#include "core/rules/room_template.h"

namespace oddfloor {

/// A room that no seed moves. Its doors and edits are in the tiles of its template, so they turn with it.
struct Pin {
    std::string id{};
    std::string templateName{};
    /// The level tile on which the template's tile [0, 0] lies.
    Point at{};
    int storey = 0;
    Transform turn = Transform::Turn0;
    /// The south-west slot of each.
    std::vector<Point> doors{};
    Seed seed = 0;
    int attempt = 0;
    std::optional<int> order{};
    std::optional<Seed> fallbackFor{};
    Point bays{};
    HandEdits edits{};

    /// It was pinned from a generated level, and nothing in it has been edited since.
    bool isAsGenerated() const { return order && edits == HandEdits{}; }
    Point toTemplate(Point levelTile) const { return transformed(levelTile - at, inverse(turn)); }
    bool operator==(const Pin&) const = default;
};

JsonPath pinPath(std::string_view level, std::string_view id);

}  // namespace oddfloor
