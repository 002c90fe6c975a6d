#include "core/scene/mesh.h"

#include <tuple>

#include "core/scene/mesh_pen.h"

namespace oddfloor {
namespace {

/// Tops that overlap at a corner are lifted by different multiples of this: coplanar faces render black in Cycles.
constexpr float kHair = 0.002F;

/// The colours of a theme under one anomaly.
struct Palette {
    Flooring flooring;
    Signs signs;
    std::array<Colour, kNames<Material>.size()> colours;
};

/// For each box of a kind of object, the faces that another box covers.
std::vector<BoxFaces> hiddenFacesOf(const ObjectKind& kind) {
    // Boxes are written for an object that faces south, and a piece faces east.
    using enum BoxFace;
    constexpr std::array<std::array<BoxFace, 2>, 3> kLowAndHigh{{{South, North}, {East, West}, {Bottom, Top}}};
    const auto covers = [](const Box& other, const Box& box, int axis, int plane) {
        const auto spans = [&](int along, int from, int length) {
            return other.at[along] <= from && from + length <= other.at[along] + other.size[along];
        };
        const auto spansFace = [&](int along) { return spans(along % 3, box.at[along % 3], box.size[along % 3]); };
        return other.material != Material::Glass && spans(axis, plane, 1) && spansFace(axis + 1) && spansFace(axis + 2);
    };

    std::vector<BoxFaces> hidden;
    for (const Box& box : kind.boxes) {
        BoxFaces& faces = hidden.emplace_back();
        for (const Box& other : kind.boxes) {
            for (int axis = 0; axis < 3; ++axis) {
                faces.addIf(covers(other, box, axis, box.at[axis] - 1), kLowAndHigh[axis][0]);
                faces.addIf(covers(other, box, axis, box.at[axis] + box.size[axis]), kLowAndHigh[axis][1]);
            }
        }
    }
    return hidden;
}

using HiddenFaces = std::map<std::string_view, std::vector<BoxFaces>>;

/// The meshes of one chunk: for each finish, the solid one and then the other.
using ChunkMeshes = std::array<Mesh, 2 * kNames<Finish>.size()>;

/// The greybox shape of each kind of piece.
class Modeller {
public:
    Modeller(const Piece& piece, const Catalog& catalog, const Palette& palette, HiddenFaces& hiddenFaces,
             ChunkMeshes& meshes)
        : piece_(piece),
          catalog_(catalog),
          meshes_(meshes),
          palette_(palette),
          hiddenFaces_(hiddenFaces),
          high_(piece.size.x / 2, piece.size.y / 2, piece.size.z),
          low_(-high_.x, -high_.y, 0) {}

    void model() {
        switch (piece_.kind) {
            case PieceKind::Floor:
                return pen(Finish::Floor)
                    .quad(low_, {2 * high_.x, 0, 0}, {0, 2 * high_.y, 0}, look(Material::Floor), piece_.shade);
            case PieceKind::Ramp:
                return ramp();
            case PieceKind::Steps:
            case PieceKind::Flight:
                return steps();
            case PieceKind::Ceiling:
            case PieceKind::StepsCeiling:
                return pen(Finish::Ceiling)
                    .quad(low_, {0, 2 * high_.y, 0}, {2 * high_.x, 0, high_.z}, look(Material::Ceiling));
            case PieceKind::Light:
                return light();
            case PieceKind::PortalFrame:
                return portalFrame();
            case PieceKind::Portal:
                return pen(Finish::Portal, false)
                    .quad(low_, {0, 2 * high_.y, 0}, {0, 0, high_.z}, look(Material::Glass));
            case PieceKind::Soffit:
                return pen(Finish::Walls).quad(low_, {0, 2 * high_.y, 0}, {2 * high_.x, 0, 0}, look(Material::Wall));
            case PieceKind::Sill:
                return cap(Material::Enamel, 0);
            case PieceKind::Wall:
            case PieceKind::WallEnd:
                return pen(Finish::Walls)
                    .quad({0, low_.y, 0}, {0, 2 * high_.y, 0}, {0, 0, high_.z}, look(Material::Wall), piece_.shade);
            case PieceKind::ThinWallCap:
                return cap(Material::WallTop, runsNorthSouth(piece_.facing) ? 1 : 2);
            case PieceKind::WallCap:
                return cap(Material::WallTop, 0);
            case PieceKind::DoorCap:
                return cap(Material::Wood, 0);
            case PieceKind::WallCorner:
                return column(Material::Wall, 3);
            case PieceKind::CorridorPillar:
                return column(Material::Pillar, 3);
            case PieceKind::Pillar:
                return column(Material::Pillar, 0);
            case PieceKind::Skirting:
                return skirting();
            case PieceKind::Window:
                return window();
            case PieceKind::Blinds:
                return blinds();
            case PieceKind::RoofRim:
                return roofRim();
            case PieceKind::DoorFrame:
                return doorFrame();
            case PieceKind::Railing:
                return railing();
            case PieceKind::Object:
                return object();
        }
    }

private:
    /// Skirting and door frames stop nobody, so that they narrow no passage.
    MeshPen pen(Finish finish, bool solid = true) {
        solid = solid && finish != Finish::Trim;
        Mesh& mesh = meshes_[2 * static_cast<size_t>(finish) + (solid ? 0 : 1)];
        mesh.chunk = piece_.chunk;
        mesh.finish = finish;
        mesh.solid = solid;
        return {mesh, piece_.position, piece_.facing, piece_.anomaly, palette_.signs};
    }

    FaceLook look(Material material) const {
        FaceLook look{palette_.colours[static_cast<size_t>(material)]};
        if (material == Material::Floor)
            look.pattern = palette_.flooring == Flooring::Carpet ? Pattern::Carpet : Pattern::Tiles;
        if (material == Material::Wall || material == Material::Pillar) look.pattern = Pattern::Plaster;
        if (material == Material::Ceiling) look.pattern = Pattern::Tiles;
        if (material == Material::Glass || material == Material::Screen || material == Material::Light)
            look.pattern = Pattern::Glow;
        return look;
    }

    /// Halfway to the theme's enamel under an anomaly, so that it changes with its room.
    FaceLook ownLook(const ObjectKind& kind) const {
        if (piece_.anomaly == Anomaly::Plain) return {kind.colour};
        constexpr uint32_t kEvenChannels = 0xfefefe;
        return {Colour::fromHex(
            ((kind.colour.hex() & kEvenChannels) + (look(Material::Enamel).colour.hex() & kEvenChannels)) / 2)};
    }

    void cap(Material material, int hairs) {
        pen(Finish::Walls).lid(low_, high_ + glm::vec3(0, 0, kHair * static_cast<float>(hairs)), look(material));
    }

    void column(Material material, int hairs) {
        pen(Finish::Walls).sides(low_, high_, look(material), piece_.shade.sides.has(Dir::South));
        cap(Material::WallTop, hairs);
    }

    void ramp() {
        MeshPen floor = pen(Finish::Floor);
        const glm::vec3 up(0, 0, high_.z);
        floor.quad(low_, {1, 0, high_.z}, {0, 1, 0}, look(Material::Floor));

        floor.triangle({high_.x, low_.y, 0}, up, {-1, 0, 0}, look(Material::Trim));
        floor.triangle({high_.x, high_.y, 0}, {-1, 0, 0}, up, look(Material::Trim));
    }

    void steps() {
        constexpr int kStepsPerTile = 4;
        constexpr float kNosing = 0.03F;
        constexpr float kTread = 1.0F / kStepsPerTile;
        const float riser = high_.z / kStepsPerTile;
        MeshPen floor = pen(Finish::Floor);
        for (int i = 0; i < kStepsPerTile; ++i) {
            const glm::vec3 foot = low_ + glm::vec3(kTread, 0, riser) * static_cast<float>(i);
            floor.quad(foot + glm::vec3(0, 1, 0), {0, -1, 0}, {0, 0, riser - kNosing}, {look(Material::Wall).colour});
            floor.quad(foot + glm::vec3(0, 1, riser - kNosing), {0, -1, 0}, {0, 0, kNosing}, look(Material::Trim));
            floor.quad(foot + glm::vec3(0, 0, riser), {kTread, 0, 0}, {0, 1, 0}, look(Material::Floor));
            if (piece_.kind != PieceKind::Flight) continue;
            const glm::vec3 up(0, 0, foot.z + riser);
            floor.quad({foot.x, low_.y, 0}, {kTread, 0, 0}, up, look(Material::Trim));
            floor.quad({foot.x, high_.y, 0}, up, {kTread, 0, 0}, look(Material::Trim));
        }
    }

    void light() {
        constexpr float kDepth = 0.04F;
        MeshPen fitting = pen(Finish::Ceiling);
        const glm::vec3 low(low_.x, low_.y, -kDepth);
        fitting.sides(low, high_, look(Material::Trim));
        fitting.quad(low, {0, 2 * high_.y, 0}, {2 * high_.x, 0, 0}, look(Material::Light));
    }

    /// All on the corridor's side of the plane, so that the frames of the two ends meet back to back.
    void portalFrame() {
        constexpr float kLip = 0.01F;
        constexpr float kBoard = 0.13F;
        MeshPen trim = pen(Finish::Trim);
        const auto depth = static_cast<float>(piece_.size.x);
        const float head = high_.z - kLip;
        for (const float y : {low_.y + kLip, high_.y - kLip - kBoard})
            trim.sides({0, y, 0}, {depth, y + kBoard, head}, look(Material::Light));
        trim.box({0, low_.y + kLip, head}, {depth, high_.y - kLip, head + kBoard}, look(Material::Light));
    }

    void skirting() {
        MeshPen trim = pen(Finish::Trim);
        const auto depth = static_cast<float>(piece_.size.x);
        trim.quad({depth, low_.y, 0}, {0, 2 * high_.y, 0}, {0, 0, high_.z}, look(Material::Trim));
        trim.lid({0, low_.y, 0}, {depth, high_.y, high_.z}, look(Material::Trim));
    }

    void window() {
        constexpr float kBar = 0.05F;
        constexpr BoxFaces kEnds{BoxFace::North, BoxFace::South};
        MeshPen frame = pen(Finish::Walls);
        for (const float y : {low_.y, high_.y - kBar})
            frame.sides({low_.x, y, 0}, {high_.x, y + kBar, high_.z}, look(Material::Trim));
        for (const float z : {0.0F, high_.z - kBar})
            frame.box({low_.x, low_.y + kBar, z}, {high_.x, high_.y - kBar, z + kBar}, look(Material::Trim), false,
                      kEnds);
        pen(Finish::Glass)
            .sides({-0.01F, low_.y + kBar, kBar}, {0.01F, high_.y - kBar, high_.z - kBar}, look(Material::Glass), false,
                   kEnds);
    }

    /// Let down most of the way, and open.
    void blinds() {
        constexpr int kSlats = 9;
        MeshPen trim = pen(Finish::Trim);
        for (int i = 0; i < kSlats; ++i) {
            const float top = high_.z * (1 - static_cast<float>(i) / (kSlats + 3));
            trim.box({low_.x, low_.y + 0.02F, top - high_.z / 22}, {high_.x, high_.y - 0.02F, top - kHair},
                     look(Material::Enamel));
        }
    }

    void roofRim() {
        MeshPen roof = pen(Finish::Walls);
        roof.quad(low_, {0, 1, 0}, {1, 0, 0}, look(Material::Ceiling));
        roof.sides(low_, high_, look(Material::Trim));
        cap(Material::WallTop, 0);
    }

    void doorFrame() {
        constexpr float kBoard = 0.14F;
        constexpr float kProud = 0.04F;
        constexpr float kLip = 0.01F;
        MeshPen trim = pen(Finish::Trim);
        const float back = kProud - static_cast<float>(piece_.size.x);
        const float head = high_.z - kLip;
        for (const float y : {low_.y - kBoard + kLip, high_.y - kLip})
            trim.sides({back, y, 0}, {kProud, y + kBoard, head}, look(Material::Wood));
        trim.box({back, low_.y - kBoard + kLip, head}, {kProud, high_.y + kBoard - kLip, head + kBoard},
                 look(Material::Wood));
    }

    void railing() {
        constexpr float kBar = 0.06F;
        MeshPen bars = pen(Finish::Furniture);
        for (const float z : {high_.z / 2 - kBar, high_.z - kBar})
            bars.box({low_.x, low_.y, z}, {high_.x, high_.y, z + kBar}, look(Material::Metal));
        bars.sides({low_.x / 2, -kBar / 2, 0}, {high_.x / 2, kBar / 2, high_.z - kBar}, look(Material::Metal));
    }

    void object() {
        const ObjectKind& kind = catalog_.kindNamed(piece_.objectKind);
        MeshPen furniture =
            pen(isObstacleRole(kind.role) ? *valueNamed<Finish>(nameOf(kind.role)) : Finish::Furniture, kind.solid);
        std::vector<BoxFaces>& hidden = hiddenFaces_[piece_.objectKind];
        if (hidden.empty()) hidden = hiddenFacesOf(kind);

        for (size_t index = 0; const Box& box : kind.boxes) {
            // Boxes are written for an object that faces south, and a piece faces along its x.
            const glm::vec3 at = glm::vec3(box.at[0], box.at[1], box.at[2]) / 100.0F;
            const glm::vec3 size = glm::vec3(box.size[0], box.size[1], box.size[2]) / 100.0F;
            const glm::vec3 corner(high_.x - at.y - size.y, low_.y + at.x, at.z);
            const FaceLook own = box.material == Material::Own ? ownLook(kind) : look(box.material);
            furniture.box(corner, corner + glm::vec3(size.y, size.x, size.z), own, !kind.overhead, hidden[index++]);
            if (kind.overhead && box.at[2] == 0) furniture.quad(corner, {0, size.x, 0}, {size.y, 0, 0}, own);
        }
    }

    const Piece& piece_;
    const Catalog& catalog_;
    ChunkMeshes& meshes_;
    const Palette& palette_;
    HiddenFaces& hiddenFaces_;
    glm::vec3 high_;
    glm::vec3 low_;
};

}  // namespace

void forEachMesh(std::span<const Piece> pieces, const Catalog& catalog, const std::function<void(const Mesh&)>& visit) {
    std::vector<std::vector<const Piece*>> byChunk;
    for (const Piece& piece : pieces) {
        if (piece.chunk >= std::ssize(byChunk)) byChunk.resize(piece.chunk + 1);
        byChunk[piece.chunk].push_back(&piece);
    }

    std::map<std::pair<std::string_view, Anomaly>, Palette> palettes;
    const auto paletteOf = [&](const Piece& piece) -> const Palette& {
        const auto [entry, isNew] = palettes.try_emplace({piece.theme, piece.anomaly});
        if (isNew) {
            const Theme& theme = catalog.themeNamed(piece.theme);
            entry->second.flooring = theme.flooring;
            entry->second.signs = theme.signs;
            std::ranges::transform(valuesOf<Material>(), entry->second.colours.begin(),
                                   [&](Material material) { return theme.colourOf(material, piece.anomaly); });
        }
        return entry->second;
    };

    HiddenFaces hiddenFaces;
    ChunkMeshes meshes;
    for (const std::vector<const Piece*>& chunk : byChunk) {
        for (const Piece* piece : chunk) Modeller(*piece, catalog, paletteOf(*piece), hiddenFaces, meshes).model();
        for (Mesh& mesh : meshes) {
            if (!mesh.indices.empty()) visit(mesh);
            mesh.vertices.clear();
            mesh.indices.clear();
        }
    }
}

std::vector<Mesh> buildMeshes(const Scene& scene, const Catalog& catalog) {
    std::vector<Mesh> meshes;
    forEachMesh(scene.pieces, catalog, [&](const Mesh& mesh) { meshes.push_back(mesh); });
    return meshes;
}

}  // namespace oddfloor
