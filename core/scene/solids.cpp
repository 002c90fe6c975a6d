#include "core/scene/solids.h"

#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>

#include "core/scene/positions.h"

namespace oddfloor {
namespace {

constexpr double kSlab = 0.1;
constexpr double kMillimetres = 1000;

Material materialOf(PieceKind kind) {
    switch (kind) {
        case PieceKind::Floor:
        case PieceKind::Ramp:
        case PieceKind::Steps:
        case PieceKind::Flight:
            return Material::Floor;
        case PieceKind::Ceiling:
        case PieceKind::StepsCeiling:
        case PieceKind::RoofRim:
            return Material::Ceiling;
        case PieceKind::Pillar:
        case PieceKind::CorridorPillar:
            return Material::Pillar;
        case PieceKind::Window:
            return Material::Glass;
        case PieceKind::Railing:
            return Material::Metal;
        default:
            return Material::Wall;
    }
}

Colour colourOf(const Piece& piece, const Catalog& catalog) {
    if (piece.kind == PieceKind::Object) return catalog.objects.at(piece.objectKind).colour;
    return catalog.colourOf(piece.theme, materialOf(piece.kind), piece.anomaly);
}

/// -1 for a piece that is stood on, 1 for one overhead, and 0 for any other.
int sideOfBody(PieceKind kind) {
    if (materialOf(kind) == Material::Floor) return -1;
    return materialOf(kind) == Material::Ceiling || kind == PieceKind::Soffit ? 1 : 0;
}

Solid slopeOf(const Piece& piece) {
    const double pitch = std::atan(piece.size.z);
    const glm::dvec3 up = towards(piece.facing, -std::sin(pitch)) + glm::dvec3(0, 0, std::cos(pitch));
    return {piece.chunk,
            piece.position + glm::dvec3(0, 0, piece.size.z / 2) + up * (sideOfBody(piece.kind) * kSlab / 2),
            {std::hypot(1, piece.size.z), 1, kSlab},
            piece.facing,
            glm::degrees(pitch)};
}

template <class Bounds>
void mergeAlong(std::vector<Bounds>& boxes, int axis) {
    const auto section = [=](const Bounds& box) {
        const int first = (axis + 1) % 3;
        const int second = (axis + 2) % 3;
        return std::array{box[0][first], box[1][first], box[0][second], box[1][second]};
    };
    std::ranges::sort(boxes, {}, [&](const Bounds& box) { return std::pair{section(box), box}; });
    std::vector<Bounds> joined;
    for (const Bounds& box : boxes) {
        if (!joined.empty() && section(joined.back()) == section(box) && joined.back()[1][axis] >= box[0][axis])
            joined.back()[1][axis] = std::max(joined.back()[1][axis], box[1][axis]);
        else
            joined.push_back(box);
    }
    boxes = std::move(joined);
}

}  // namespace

void SolidSet::add(const Piece& piece, bool shown) {
    const auto colour = shown ? std::optional(colourOf(piece, catalog_)) : std::nullopt;
    const int side = sideOfBody(piece.kind);
    if (side != 0 && piece.size.z > 0 && piece.kind != PieceKind::RoofRim) {
        slopes_.emplace_back(slopeOf(piece)).colour = colour;
        return;
    }
    const auto box = side == 0 ? colliderOf(piece, catalog_)
                               : boxAround(piece.position + glm::dvec3(0, 0, std::min(side, 0) * kSlab), piece.facing,
                                           {1, 1, kSlab});
    if (!box) return;
    const auto rounded = [](glm::dvec3 at) {
        return std::array{std::lround(at.x * kMillimetres), std::lround(at.y * kMillimetres),
                          std::lround(at.z * kMillimetres)};
    };
    upright_[{piece.chunk, colour ? std::optional(colour->hex()) : std::nullopt}].push_back(
        {rounded(box->low), rounded(box->high)});
}

std::vector<Solid> SolidSet::merged() const {
    std::vector<Solid> solids = slopes_;
    for (auto [key, boxes] : upright_) {
        for (const int axis : {2, 0, 1}) mergeAlong(boxes, axis);
        for (const auto& [from, to] : boxes) {
            const glm::dvec3 low = glm::dvec3(from[0], from[1], from[2]) / kMillimetres;
            const glm::dvec3 high = glm::dvec3(to[0], to[1], to[2]) / kMillimetres;
            solids.push_back({.chunk = key.first,
                              .centre = (low + high) / 2.0,
                              .size = high - low,
                              .colour = key.second ? std::optional(Colour::fromHex(*key.second)) : std::nullopt});
        }
    }
    return solids;
}

}  // namespace oddfloor
