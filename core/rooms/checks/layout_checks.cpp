#include "core/rooms/checks/layout_checks.h"

#include <fmt/format.h>

#include "core/rooms/layout_plan.h"

namespace oddfloor {

Problems checkLayout(const RoomTemplate& layout) {
    const Grid<char>& cells = layout.cells;
    const JsonPath path = templatePath(layout.name);
    const auto at = [&](Point cell) { return Place{.path = path, .tile = tilesOf(cell).origin()}; };
    const auto hallways = regionsOf(cells.bounds(), [&](Point cell) { return cells[cell] == kHallwayGlyph; });
    if (hallways.empty())
        return {error("no_hallway", {path}, "The layout has no hallway.", "Paint one, with sockets along it.")};

    Problems problems;
    for (const std::vector<Point>& apart : std::span(hallways).subspan(1))
        problems.push_back(error("hallway_cut_off", at(apart.front()), "This hallway is cut off from the rest.",
                                 "Join it edge to edge, or erase it."));
    const LayoutPlan plan = planLayout(cells, Transform::Turn0);
    for (const Socket& socket : plan.sockets) {
        if (socket.hallways.empty())
            problems.push_back(error("socket_cut_off", at(socket.painted), "No hallway runs beside this socket.",
                                     "Lead one to it, or erase it."));
    }
    for (const auto& [glyph, kind] : {std::pair{kStartGlyph, kStartKind}, {kEndGlyph, kEndKind}})
        if (const auto count = std::ranges::count(plan.sockets, glyph, &Socket::glyph); count != 1)
            problems.push_back(error("start_and_end_sockets", {path},
                                     fmt::format("The layout has {} {} sockets.", count, kind),
                                     fmt::format("Paint exactly one, with the letter {} in a file.", glyph)));
    return problems;
}

}  // namespace oddfloor
