#include "widgets/walk/walk_scene.h"

#include "core/level/seams.h"
#include "core/plan/figures.h"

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
        if (isPickup(marker->kind))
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
    for (const auto& trigger : triggers_)
        if (trigger->seam->kind == SeamKind::Portal)
            recesses_[recessOf(*trigger)] = portalSurfaces_[recessOf(*trigger)] = {};

    const Grid<Contents>& cells = contents_.front();
    const int perStorey = cells.size().area();
    std::erase_if(scene.pieces, [](const Piece& piece) { return piece.outdoors; });
    for (Piece& piece : scene.pieces) piece.chunk = piece.storey * perStorey + cells.indexOf(cellOf(piece.owner));
    forEachMesh(scene.pieces, level_.catalog, [&](const Mesh& mesh) {
        const SeenCell cell{mesh.chunk / perStorey, cells.pointAt(mesh.chunk % perStorey)};
        if (recesses_.contains(cell))
            (mesh.finish == Finish::Portal ? portalSurfaces_ : recesses_)[cell].add(mesh);
        else
            addBatch(cell.storey, mesh);
    });
}

void WalkScene::addBatch(int storey, const Mesh& mesh) {
    if (mesh.indices.empty()) return;
    for (const Point cell : cellsUnder(mesh).clipped(contents_[storey].bounds()))
        contents_[storey][cell].batches.push_back(static_cast<int>(batches_.size()));
    batches_.emplace_back().add(mesh);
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
        if (const auto& found = terrain_->markers()[marker]; !progress.isTaken(marker))
            addFigure(changing, map_[found.storey], *found);
    });
    if (showTriggers)
        forEachSeen(&Contents::triggers, [&](int trigger) {
            addFigure(changing, map_[triggers_[trigger].storey], *triggers_[trigger], 0.04F);
        });
    DrawBatch batch;
    batch.add(changing);
    forEachSeen(&Contents::batches, [&](int index) { batch.add(batches_[index]); });
    for (const Trigger* portal : view.blankPortals) batch.add(portalSurfaces_.at(recessOf(*portal)));
    return batch;
}

DrawBatch WalkScene::masksIn(const View& view) const {
    DrawBatch batch;
    for (const Trigger* portal : view.openPortals) batch.add(recesses_.at(recessOf(*portal)));
    return batch;
}

}  // namespace oddfloor
