#include "core/scene/models.h"

namespace oddfloor {

Piece pieceOf(const Model& model) {
    return {.kind = model.kind, .objectKind = model.objectKind, .size = model.size};
}

std::string modelOf(const Piece& piece) {
    return Model{piece.kind, piece.objectKind, piece.size}.name();
}

std::string_view pivotOf(PieceKind kind) {
    switch (kind) {
        case PieceKind::Wall:
        case PieceKind::WallEnd:
        case PieceKind::DoorFrame:
            return "middle of the foot of its face, with its body behind";
        case PieceKind::Skirting:
        case PieceKind::PortalFrame:
            return "middle of the foot of its back, with its body in front";
        case PieceKind::Ceiling:
        case PieceKind::Soffit:
            return "middle of its face, which looks down";
        case PieceKind::Light:
            return "middle of its top";
        default:
            return usualSizeOf(kind).z == 0 && kind != PieceKind::Object ? "middle of its face, which looks up"
                                                                         : "middle of its base";
    }
}

}  // namespace oddfloor
