#pragma once

#include <span>

#include "core/base/names.h"

namespace oddfloor {

enum class Method : uint8_t { Matrix, Grid, FigureEight, Growth, Sockets, Hallways, Boxes, Flow, Building };
template <>
inline constexpr auto kNames<Method> =
    nameList("matrix", "grid", "figure_eight", "growth", "sockets", "hallways", "boxes", "flow", "building");
inline constexpr Method kDefaultMethod = Method::Matrix;
using MethodSet = EnumSet<Method, uint16_t>;

/// What a method can do. Each method states its own beside its code; shared code reads these, and never asks which
/// method it is working for.
struct MethodTraits {
    /// The level's `size` bounds its layout.
    bool takesSize = false;
    /// Where `size` is left out, the level takes the room that it needs.
    bool sizesItself = false;
    /// The start is an entrance south of the matrix, at the anchor.
    bool hasAnchor = false;
    /// It can begin with the front or the back entrance.
    bool takesEntrance = false;
    /// It draws its rooms from the rules for each kind, and of those it heeds the count and the doors.
    bool takesRoomRules = false;
    bool takesRoomCounts = false;
    bool takesDoorCounts = false;
    /// It can build round pinned rooms.
    bool takesPins = false;
    /// Its rooms are the boxes that the designer drags out.
    bool takesBoxes = false;
    /// Its rooms and locks are those of the designer's graph, where a lock on a circuit is a shortcut that opens later.
    bool takesGraph = false;
    bool hasCorridors = false;
    /// Each door leads to one door of another room, so typed slots can meet their like.
    bool pairsDoors = false;
    /// Its corridors are routed or grown once the rooms stand, so they can be bent through the hairpins of seams.
    bool routesCorridors = false;
    /// Its walls are always thin, and its rooms and corridors are furnished in detail unless the rules say otherwise.
    bool finishesUnasked = false;
    /// The kinds of which it has one room without asking. If empty, those are an end, and a start unless an entrance
    /// takes its place.
    std::span<const std::string_view> unaskedKinds{};
};

}  // namespace oddfloor
