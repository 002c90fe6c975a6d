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
      plan_(drawPlan(level_, {.guides = {}})),
      guidedPlan_(drawPlan(level_, {.guides = {Guide::Route, Guide::Triggers, Guide::Illusions, Guide::Patrols}})),
      contents_(Rect::spanning(cellOf(map_.bounds().origin()), cellOf({map_.bounds().endX(), map_.bounds().endY()}))) {
    Scene scene = buildScene(level_);
    terrain_.emplace(map_, scene);
    addPieces(std::move(scene));
    const auto note = [&](Rect tiles, std::vector<int> Contents::*list, size_t index) {
        for (const Point tile : tiles.clipped(map_.bounds()))
            (contents_[cellOf(tile)].*list).push_back(static_cast<int>(index));
    };
    for (size_t i = 0; i < level_.doors.size(); ++i) note(level_.doors[i].tiles, &Contents::doors, i);
    for (size_t i = 0; i < map_.triggers().size(); ++i) {
        const Gate& gate = map_.triggers()[i].from;
        note(gate.tiles.united(gate.reversed().tiles), &Contents::triggers, i);
    }
    for (size_t i = 0; i < level_.markers.size(); ++i) {
        const Marker& marker = level_.markers[i];
        Mesh figure;
        if (isPickup(marker.kind))
            note(Rect::at(marker.at.tile), &Contents::pickups, i);
        else if (marker.kind != MarkerKind::Start)
            addFigure(figure, map_, marker);
        addBatch(figure);
    }
    for (const Room& room : level_.rooms) {
        Mesh sky;
        addSky(sky, map_, room);
        addBatch(sky);
    }
}

void WalkScene::addPieces(Scene scene) {
    for (const Trigger& trigger : map_.triggers())
        if (trigger.seam->kind == SeamKind::Portal)
            recesses_[trigger.recess()] = portalSurfaces_[trigger.recess()] = {};
    std::erase_if(scene.pieces, [](const Piece& piece) { return piece.outdoors; });
    for (Piece& piece : scene.pieces) piece.chunk = contents_.indexOf(cellOf(piece.owner));
    for (const Mesh& mesh : buildMeshes(scene, level_.catalog)) {
        const Point cell = contents_.pointAt(mesh.chunk);
        if (recesses_.contains(cell))
            (mesh.finish == Finish::Portal ? portalSurfaces_ : recesses_)[cell].add(mesh);
        else
            addBatch(mesh);
    }
}

void WalkScene::addBatch(const Mesh& mesh) {
    if (mesh.indices.empty()) return;
    for (const Point cell : cellsUnder(mesh).clipped(contents_.bounds()))
        contents_[cell].batches.push_back(static_cast<int>(batches_.size()));
    batches_.emplace_back().add(mesh);
}

DrawBatch WalkScene::seenIn(const View& view, const WalkProgress& progress, bool showTriggers) const {
    const auto forEachSeen = [&](std::vector<int> Contents::*list, auto visit) {
        std::set<int> seen;
        for (const Point cell : view.cells)
            if (contents_.contains(cell))
                for (const int index : contents_[cell].*list)
                    if (seen.insert(index).second) visit(index);
    };
    Mesh changing;
    forEachSeen(&Contents::doors, [&](int door) {
        addLeaves(changing, map_, level_.doors[door], static_cast<float>(progress.opennessOf(door)));
    });
    forEachSeen(&Contents::pickups, [&](int marker) {
        if (!progress.isTaken(marker)) addFigure(changing, map_, level_.markers[marker]);
    });
    if (showTriggers)
        forEachSeen(&Contents::triggers,
                    [&](int trigger) { addFigure(changing, map_, map_.triggers()[trigger], 0.04F); });
    DrawBatch batch;
    batch.add(changing);
    forEachSeen(&Contents::batches, [&](int index) { batch.add(batches_[index]); });
    for (const Trigger* portal : view.blankPortals) batch.add(portalSurfaces_.at(portal->recess()));
    return batch;
}

DrawBatch WalkScene::masksIn(const View& view) const {
    DrawBatch batch;
    for (const Trigger* portal : view.openPortals) batch.add(recesses_.at(portal->recess()));
    return batch;
}

}  // namespace oddfloor
