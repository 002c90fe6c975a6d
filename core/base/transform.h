#pragma once

#include "core/base/geometry.h"

namespace oddfloor {

/// The eight ways to lay a room down: an east-west mirror first, if any, then an anticlockwise turn.
enum class Transform : uint8_t { Turn0, Turn90, Turn180, Turn270, Mirror0, Mirror90, Mirror180, Mirror270 };
template <>
inline constexpr auto kNames<Transform> =
    nameList("0", "90", "180", "270", "mirror_0", "mirror_90", "mirror_180", "mirror_270");
inline constexpr auto kTransforms = valuesOf<Transform>();
using TransformSet = EnumSet<Transform>;

constexpr bool mirrors(Transform transform) {
    return transform >= Transform::Mirror0;
}
constexpr int quarterTurns(Transform transform) {
    return static_cast<int>(transform) & 3;
}

constexpr Size transformed(Size size, Transform transform) {
    return quarterTurns(transform) % 2 == 0 ? size : Size{size.height, size.width};
}

constexpr Dir transformed(Dir dir, Transform transform) {
    if (mirrors(transform) && !runsNorthSouth(dir)) dir = opposite(dir);
    return turnedRight(dir, 4 - quarterTurns(transform));
}

/// Moves `point` with the `box` that starts at the origin before and after. The point may lie outside the box.
constexpr Point transformed(Point point, Size box, Transform transform) {
    if (mirrors(transform)) point.x = box.width - 1 - point.x;
    switch (quarterTurns(transform)) {
        case 1:
            return {box.height - 1 - point.y, point.x};
        case 2:
            return {box.width - 1 - point.x, box.height - 1 - point.y};
        case 3:
            return {point.y, box.width - 1 - point.x};
        default:
            return point;
    }
}

/// About the origin.
constexpr Point transformed(Point point, Transform transform) {
    return transformed(point, Size{1, 1}, transform);
}

/// Doing `first` and then `second`.
constexpr Transform combined(Transform first, Transform second) {
    constexpr Point kProbe{1, 2};
    return *std::ranges::find(kTransforms, transformed(transformed(kProbe, first), second),
                              [&](Transform one) { return transformed(kProbe, one); });
}

constexpr Transform inverse(Transform transform) {
    return mirrors(transform) ? transform : static_cast<Transform>((4 - quarterTurns(transform)) & 3);
}

constexpr Rect transformed(Rect rect, Size box, Transform transform) {
    return Rect::spanning(transformed(rect.origin(), box, transform),
                          transformed(Point{rect.endX() - 1, rect.endY() - 1}, box, transform));
}

}  // namespace oddfloor
