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
    if (piece.kind == PieceKind::Object) return catalog.kindNamed(piece.objectKind).colour;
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

template <int Axis, class Bounds>
void mergeAlong(std::vector<Bounds>& boxes) {
    const auto pack = [](int first, int second) { return (int64_t{first} << 32) + second; };
    const auto section = [&](const Bounds& box) {
        return std::pair{pack(box[0][(Axis + 1) % 3], box[1][(Axis + 1) % 3]),
                         pack(box[0][(Axis + 2) % 3], box[1][(Axis + 2) % 3])};
    };
    std::ranges::sort(boxes, {}, [&](const Bounds& box) {
        return std::pair{section(box), pack(box[0][Axis], box[1][Axis])};
    });

    size_t kept = 0;
    for (const Bounds& box : boxes) {
        if (kept > 0 && section(boxes[kept - 1]) == section(box) && boxes[kept - 1][1][Axis] >= box[0][Axis])
            boxes[kept - 1][1][Axis] = std::max(boxes[kept - 1][1][Axis], box[1][Axis]);
        else
            boxes[kept++] = box;
    }
    boxes.resize(kept);
}

}  // namespace

void SolidSet::add(const Piece& piece, bool shown) {
    const auto colour = [&] { return shown ? std::optional(colourOf(piece, catalog_)) : std::nullopt; };
    const int side = sideOfBody(piece.kind);
    if (side != 0 && piece.size.z > 0 && piece.kind != PieceKind::RoofRim) {
        slopes_.emplace_back(slopeOf(piece)).colour = colour();
        return;
    }
    const auto box = side == 0 ? colliderOf(piece, catalog_)
                               : boxAround(piece.position + glm::dvec3(0, 0, std::min(side, 0) * kSlab), piece.facing,
                                           {piece.size.x, piece.size.y, kSlab});
    if (!box) return;
    const auto rounded = [](glm::dvec3 at) {
        return std::array{millimetres(at.x), millimetres(at.y), millimetres(at.z)};
    };
    const Bounds bounds{rounded(box->low), rounded(box->high)};
    const std::optional<Colour> own = colour();
    upright_[{piece.chunk, own ? std::optional(own->hex()) : std::nullopt}].push_back(bounds);
}

std::vector<Solid> SolidSet::merged() const {
    std::vector<Solid> solids = slopes_;
    for (auto [key, boxes] : upright_) {
        mergeAlong<2>(boxes);
        mergeAlong<0>(boxes);
        mergeAlong<1>(boxes);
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
