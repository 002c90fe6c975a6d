#include "core/scene/joining.h"

#include <boost/container_hash/hash.hpp>
#include <unordered_map>

#include "core/scene/positions.h"

namespace oddfloor {
namespace {

/// Of the piece's own axes: 0 is its depth, 1 its width and 2 its height.
bool joinsAlong(PieceKind kind, int axis) {
    switch (kind) {
        case PieceKind::Floor:
        case PieceKind::Ceiling:
        case PieceKind::Soffit:
        case PieceKind::Sill:
        case PieceKind::WallCap:
        case PieceKind::DoorCap:
            return axis != 2;
        case PieceKind::Wall:
            return axis != 0;
        case PieceKind::Skirting:
        case PieceKind::ThinWallCap:
            return axis == 1;
        default:
            return false;
    }
}

/// What two pieces must share to be joined: their look, and their place and size across the joint.
using Row = std::array<int, 6>;

/// The pieces of a scene come from the south-west and from below, so each can only continue the last of its row.
void joinAlong(int axis, std::vector<Piece>& pieces, const LevelMap& map) {
    std::unordered_map<Row, size_t, boost::hash<Row>> lastOfRow;
    size_t kept = 0;
    for (const Piece& piece : pieces) {
        if (!joinsAlong(piece.kind, axis) || map[piece.storey][piece.owner].inSeam()) {
            pieces[kept++] = piece;
            continue;
        }

        const int along = axis == 2 || !runsNorthSouth(piece.facing) ? axis : 1 - axis;
        // An upright piece has its position at its foot, and otherwise in its middle.
        const double share = axis == 2 ? 0 : 0.5;
        const int look = static_cast<int>(piece.kind) << 8 | static_cast<int>(piece.facing) << 4 |
                         static_cast<int>(piece.anomaly) << 1 | static_cast<int>(piece.outdoors);
        const Row row{look,
                      piece.chunk,
                      millimetres(piece.position[(along + 1) % 3]),
                      millimetres(piece.position[(along + 2) % 3]),
                      millimetres(piece.size[(axis + 1) % 3]),
                      millimetres(piece.size[(axis + 2) % 3])};
        const auto [entry, isNew] = lastOfRow.try_emplace(row, kept);
        if (Piece& last = pieces[entry->second];
            !isNew && millimetres(last.position[along] + last.size[axis] * (1 - share)) ==
                          millimetres(piece.position[along] - piece.size[axis] * share)) {
            last.position[along] += piece.size[axis] * share;
            last.size[axis] += piece.size[axis];
        } else {
            pieces[entry->second = kept++] = piece;
        }
    }
    pieces.resize(kept);
}

}  // namespace

void joinPieces(std::vector<Piece>& pieces, const LevelMap& map) {
    for (const int axis : {1, 0, 2}) joinAlong(axis, pieces, map);
}

}  // namespace oddfloor
