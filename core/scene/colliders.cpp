#include "core/scene/colliders.h"

#include <glm/common.hpp>

#include "core/nav/movement.h"
#include "core/scene/positions.h"

namespace oddfloor {

Collider boxAround(glm::dvec3 base, Dir facing, glm::dvec3 size) {
    const glm::dvec3 half = glm::abs(towards(facing, size.x) + towards(turnedLeft(facing), size.y)) / 2.0;
    return {base - half, base + half + glm::dvec3(0, 0, size.z)};
}

std::optional<Collider> colliderOf(const Piece& piece, const Catalog& catalog) {
    if (piece.outdoors) return {};
    const Collider box = boxAround(piece.position, piece.facing, piece.size);
    switch (piece.kind) {
        case PieceKind::Wall:
        case PieceKind::WallEnd:
            return boxAround(piece.position - towards(piece.facing, piece.size.x / 2), piece.facing, piece.size);
        case PieceKind::WallCorner:
        case PieceKind::Pillar:
        case PieceKind::CorridorPillar:
        case PieceKind::Railing:
            return box;
        case PieceKind::Window:
            // One that is as deep as a thin wall fills its opening, and any other stands in the middle of a tile.
            return piece.size.x == 2 * kHalfWall ? box : boxAround(piece.position, piece.facing, {1, 1, piece.size.z});
        case PieceKind::Object: {
            const ObjectKind& kind = catalog.kindNamed(piece.objectKind);
            if (kind.role == ObjectRole::Crouch)
                return Collider{box.low + glm::dvec3(0, 0, metres(kCrawlHeight)), box.high};
            return kind.solid ? std::optional(box) : std::nullopt;
        }
        default:
            return {};
    }
}

}  // namespace oddfloor
