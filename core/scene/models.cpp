#include "core/scene/models.h"

#include <charconv>
#include <cmath>
#include <fmt/format.h>

#include "core/base/text.h"

namespace oddfloor {
namespace {

constexpr std::string_view kAxisLetters = "dwh";

long centimetres(double length) {
    return std::lround(length * kCentimetresPerTile);
}

/// Takes a last part such as "_h80" off the name.
std::optional<int> takeMeasure(std::string& name, char letter) {
    const size_t start = name.rfind(std::string{'_', letter});
    if (start == std::string::npos) return {};
    int measure = 0;
    const char* end = name.data() + name.size();
    const auto [stop, fault] = std::from_chars(name.data() + start + 2, end, measure);
    if (fault != std::errc() || stop != end || measure <= 0) return {};
    name.resize(start);
    return measure;
}

}  // namespace

glm::dvec3 usualSizeOf(PieceKind kind) {
    switch (kind) {
        case PieceKind::Wall:
            return {0.1, 1, 3};
        case PieceKind::WallCorner:
            return {0.1, 0.1, 3};
        case PieceKind::WallEnd:
            return {0.1, 0.2, 3};
        case PieceKind::Pillar:
            return {1, 1, 3};
        case PieceKind::CorridorPillar:
            return {0.4, 0.4, 3};
        case PieceKind::ThinWallCap:
            return {0.2, 1, 0};
        case PieceKind::Skirting:
            return {0.015, 1, 0.12};
        case PieceKind::Window:
            return {0.1, 1, 1.2};
        case PieceKind::Blinds:
            return {0.06, 1, 1.2};
        case PieceKind::DoorFrame:
            return {0.2, 2, 2.2};
        case PieceKind::Railing:
            return {0.06, 1, 1};
        case PieceKind::Ramp:
        case PieceKind::Steps:
        case PieceKind::StepsCeiling:
        case PieceKind::Flight:
            return {1, 1, 0.8};
        case PieceKind::Light:
            return {0.6, 0.6, 0};
        case PieceKind::PortalFrame:
            return {0.14, 2, 2.2};
        case PieceKind::Portal:
            return {0, 2, 2.2};
        case PieceKind::RoofRim:
            return {1, 1, 0.15};
        default:
            return {1, 1, 0};
    }
}

std::string modelOf(const Piece& piece) {
    std::string model(piece.kindName());
    if (piece.kind == PieceKind::Object) return model;
    const glm::dvec3 usual = usualSizeOf(piece.kind);
    for (int axis = 0; axis < 3; ++axis)
        if (centimetres(piece.size[axis]) != centimetres(usual[axis]))
            model += fmt::format("_{}{}", kAxisLetters[axis], centimetres(piece.size[axis]));
    return model;
}

Piece objectPiece(const std::string& name, const ObjectKind& kind) {
    return {.kind = PieceKind::Object,
            .objectKind = name,
            .size = {kind.footprint.height, kind.footprint.width, metres(kind.height())}};
}

std::optional<Piece> pieceOfModel(const std::string& model, const Catalog& catalog) {
    if (const auto object = catalog.objects.find(model); object != catalog.objects.end())
        return isDeckRole(object->second.role) ? std::nullopt : std::optional(objectPiece(model, object->second));
    std::string name = model;
    std::array<std::optional<int>, 3> measures;
    for (int axis = 2; axis >= 0; --axis) measures.at(axis) = takeMeasure(name, kAxisLetters[axis]);
    const auto kind = valueNamed<PieceKind>(name);
    if (!kind || kind == PieceKind::Object) return {};
    Piece piece{.kind = *kind, .size = usualSizeOf(*kind)};
    for (int axis = 0; axis < 3; ++axis)
        if (measures.at(axis)) piece.size[axis] = metres(*measures.at(axis));
    return piece;
}

std::vector<std::string> usualModels(const Catalog& catalog) {
    std::vector<std::string> models = namesOf<PieceKind>();
    std::erase_if(models, [&](const std::string& name) {
        return name == nameOf(PieceKind::Object) || catalog.objects.contains(name);
    });
    for (const auto& [name, kind] : catalog.objects)
        if (!isDeckRole(kind.role)) models.push_back(name);
    return models;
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
