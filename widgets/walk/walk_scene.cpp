#include "widgets/walk/walk_scene.h"

#include <glm/geometric.hpp>

#include "core/level/laps.h"
#include "core/level/seams.h"
#include "core/plan/door_figures.h"
#include "core/plan/figures.h"
#include "core/scene/mesh_pen.h"
#include "core/scene/positions.h"

namespace oddfloor {
namespace {

/// A face on the edge of a cell belongs to the cell that it faces.
Rect cellsUnder(const Mesh& mesh) {
    constexpr float kInward = 0.005F;
    Rect cells;
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](size_t which) -> const Vertex& { return mesh.vertices[mesh.indices[i + which]]; };
        const glm::vec3 middle = (corner(0).position + corner(1).position + corner(2).position) / 3.0F;
        for (size_t which = 0; which < 3; ++which) {
            const glm::vec3 at = corner(which).position;
            cells = cells.united(Rect::at(cellOf(tileAt(at + (middle - at + corner(which).normal) * kInward))));
        }
    }
    return cells;
}

}  // namespace

WalkScene::WalkScene(Level level)
    : level_(std::move(level)),
      map_(level_),
      plans_(drawStoreys(map_, {.guides = {}})),
      guidedPlans_(drawStoreys(map_, {.guides = {Guide::Route, Guide::Triggers, Guide::Illusions, Guide::Patrols}})),
      contents_(level_.storeys.size(), Grid<Contents>(cellsAround(map_.bounds().grown(1)))) {
    Scene scene = buildScene(map_);
    terrain_.emplace(map_, scene);
    for (const TileMap& map : map_) {
        for (const Trigger& trigger : map.triggers()) {
            note(map.storeyNumber(), trigger.from.tiles.united(trigger.from.reversed().tiles), &Contents::triggers,
                 triggers_.size());
            triggers_.push_back({map.storeyNumber(), &trigger});
        }
    }
    addPieces(std::move(scene));

    for (size_t i = 0; const auto& door : terrain_->doors()) note(door.storey, door->doorway(), &Contents::doors, i++);
    for (size_t i = 0; const auto& marker : terrain_->markers()) {
        Mesh figure;
        if (isUsable(marker->kind))
            note(marker.storey, Rect::at(marker->at.tile), &Contents::pickups, i);
        else if (marker->kind != MarkerKind::Start)
            addFigure(figure, map_[marker.storey], *marker);
        addBatch(marker.storey, figure);
        ++i;
    }
    for (const auto& room : everyOf(level_, &Storey::rooms)) {
        Mesh sky;
        addSky(sky, map_[room.storey], *room);
        addBatch(room.storey, sky);
    }
}

void WalkScene::note(int storey, Rect tiles, std::vector<int> Contents::*list, size_t index) {
    for (const Point tile : tiles.clipped(map_.bounds()))
        (contents_[storey][cellOf(tile)].*list).push_back(static_cast<int>(index));
}

void WalkScene::addPieces(Scene scene) {
    const Grid<Contents>& cells = contents_.front();
    const int perStorey = cells.size().area();
    std::vector<Piece> changing;
    std::erase_if(scene.pieces, [&](const Piece& piece) {
        if (scene.chunkLaps.contains(piece.chunk)) changing.push_back(piece);
        return piece.outdoors || piece.kind == PieceKind::Portal || scene.chunkLaps.contains(piece.chunk);
    });
    forEachMesh(changing, level_.catalog, [&](const Mesh& mesh) {
        addBatch(scene.chunkStoreys[mesh.chunk], mesh, scene.chunkLaps.at(mesh.chunk));
    });
    for (Piece& piece : scene.pieces) piece.chunk = piece.storey * perStorey + cells.indexOf(cellOf(piece.owner));
    forEachMesh(scene.pieces, level_.catalog, [&](const Mesh& mesh) { addBatch(mesh.chunk / perStorey, mesh); });
}

void WalkScene::addPlane(Mesh& mesh, const Trigger& portal, glm::dvec3 eye, glm::dvec3 origin) const {
    const Gate& gate = portal.from;
    const double distance = std::abs(gate.beyond(eye));
    // So that what lies in the plane itself still shows, and the eye is never in it. From close by, more would be a
    // crack.
    const double setBack = 1e-6 + 1e-4 * std::min(distance, 10.0);
    const auto addQuad = [&](glm::dvec3 foot, double width, double height) {
        MeshPen(mesh, foot + towards(gate.heading, setBack) - origin, opposite(gate.heading), Anomaly::Plain)
            .quad({0, -width / 2, 0}, {0, width, 0}, {0, 0, height}, {Colour::fromHex(0x16181c)});
    };
    addQuad(gate.middle(), gate.width(), heightOf(map_[gate.storey], portal));
    // From a hair's breadth away, floats cut so large a quad short of the picture's edge. A small one fills in.
    const double reach = 100 * (distance + setBack);
    if (reach < 0.1 && glm::distance(glm::dvec2(eye), glm::dvec2(gate.middle())) < gate.width() / 2 - reach)
        addQuad(eye + towards(gate.heading, distance) - glm::dvec3(0, 0, reach), 2 * reach, 2 * reach);
}

void WalkScene::addBatch(int storey, const Mesh& mesh, std::vector<int> laps) {
    if (mesh.indices.empty()) return;
    for (const Point cell : cellsUnder(mesh).clipped(contents_[storey].bounds()))
        contents_[storey][cell].batches.push_back(static_cast<int>(batches_.size()));
    batches_.emplace_back().add(mesh);
    lapsOfBatches_.push_back(std::move(laps));
}

DrawBatch WalkScene::seenIn(const View& view, const WalkProgress& progress, bool showTriggers) const {
    const auto forEachSeen = [&](std::vector<int> Contents::*list, auto visit) {
        std::set<int> seen;
        for (const auto& [storey, cell] : view.cells)
            if (contents_[storey].contains(cell))
                for (const int index : contents_[storey][cell].*list)
                    if (seen.insert(index).second) visit(index);
    };
    Mesh changing;
    forEachSeen(&Contents::doors, [&](int door) {
        const auto& found = terrain_->doors()[door];
        addLeaves(changing, map_[found.storey], *found, static_cast<float>(progress.opennessOf(door)));
    });
    forEachSeen(&Contents::pickups, [&](int marker) {
        if (const auto& found = terrain_->markers()[marker]; !progress.isTaken(marker) || !isPickup(found->kind))
            addFigure(changing, map_[found.storey], *found, progress.isTaken(marker));
    });
    if (showTriggers)
        forEachSeen(&Contents::triggers, [&](int trigger) {
            addFigure(changing, map_[triggers_[trigger].storey], *triggers_[trigger], 0.04F);
        });
    for (const Trigger* portal : view.blankPortals) addPlane(changing, *portal, view.eye.position, {});
    DrawBatch batch;
    batch.add(changing);
    forEachSeen(&Contents::batches, [&](int index) {
        if (isThereOn(lapsOfBatches_[index], progress.lap())) batch.add(batches_[index]);
    });
    return batch;
}

DrawBatch WalkScene::masksIn(const View& view) const {
    Mesh planes;
    for (const Trigger* portal : view.openPortals) addPlane(planes, *portal, view.eye.position, view.eye.position);
    DrawBatch batch;
    batch.add(planes);
    return batch;
}

}  // namespace oddfloor
