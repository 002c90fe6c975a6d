#pragma once

#include <glm/vec3.hpp>

#include "core/level/appearance.h"

namespace oddfloor {

// The modular pieces that a kit can have assets for.

enum class PieceKind : uint8_t {
    Floor,
    Ramp,
    Ceiling,
    Wall,
    WallCorner,
    WallCap,
    ThinWallCap,
    DoorCap,
    Soffit,
    Sill,
    Skirting,
    Pillar,
    CorridorPillar,
    Window,
    DoorFrame,
    Railing,
    Steps,
    StepsCeiling,
    WallEnd,
    Light,
    PortalFrame,
    Portal,
    Blinds,
    RoofRim,
    Flight,
    Object
};
template <>
inline constexpr auto kNames<PieceKind> =
    nameList("floor", "ramp", "ceiling", "wall", "wall_corner", "wall_cap", "thin_wall_cap", "door_cap", "soffit",
             "sill", "skirting", "pillar", "corridor_pillar", "window", "door_frame", "railing", "steps",
             "steps_ceiling", "wall_end", "light", "portal_frame", "portal", "blinds", "roof_rim", "flight", "object");

/// A kind of piece in one size: what an artist makes one asset for.
struct Model {
    PieceKind kind = PieceKind::Floor;
    /// For an object, its kind in the catalog.
    std::string_view objectKind{};
    /// Depth, width and height in metres.
    glm::dvec3 size{};

    /// The kind, then the depth, width and height in centimetres wherever they are not the usual: "wall", "wall_h80".
    std::string name() const;
};

/// The size that goes by the kind's bare name.
glm::dvec3 usualSizeOf(PieceKind kind);
/// `name` must outlive the result.
Model objectModel(const std::string& name, const ObjectKind& kind);
/// Empty if the name is no model's.
std::optional<Model> modelNamed(const std::string& model, const Catalog& catalog);
/// Each kind of piece in its usual size, and each kind of object that is built as a piece.
std::vector<std::string> usualModels(const Catalog& catalog);

}  // namespace oddfloor
