#include "widgets/render/draw_batches.h"

#include "core/level/laps.h"
#include "core/level/seams.h"
#include "core/nav/patrols.h"
#include "core/plan/door_figures.h"
#include "core/plan/figures.h"
#include "core/plan/plan.h"

namespace oddfloor {
namespace {

template <class From, class Convert>
void appendConverted(QByteArray& bytes, const std::vector<From>& values, Convert convert) {
    using To = decltype(convert(values.front()));
    const qsizetype start = bytes.size();
    bytes.resize(start + std::ssize(values) * qsizetype{sizeof(To)});
    std::ranges::transform(values, reinterpret_cast<To*>(bytes.data() + start), convert);
}

ShaderVertex forShader(const Vertex& vertex) {
    const auto unit = [](uint8_t channel) { return static_cast<float>(channel) / 255; };
    const bool hasGrid =
        vertex.signs.grid == GridLines::Everywhere || (vertex.signs.grid == GridLines::Floor && vertex.normal.z > 0.5F);
    const int style = vertex.shade.sides.bits() | vertex.shade.corners.bits() << 4 |
                      static_cast<int>(vertex.shade.covered) << 8 | static_cast<int>(vertex.anomaly) << 9 |
                      static_cast<int>(vertex.pattern) << 11 | static_cast<int>(vertex.signs.stars) << 14 |
                      static_cast<int>(hasGrid) << 16;
    return {{vertex.position.x, vertex.position.y, vertex.position.z},
            {vertex.normal.x, vertex.normal.y, vertex.normal.z},
            {vertex.uv.x, vertex.uv.y},
            {unit(vertex.colour.red), unit(vertex.colour.green), unit(vertex.colour.blue)},
            {static_cast<float>(style), static_cast<float>(vertex.signs.gridColour.hex())}};
}

void addFigures(DrawBatches& batches, const LevelMap& maps) {
    std::map<BatchKey, Mesh> meshes;
    const auto meshFor = [&](Guide guide, bool illusory, int storey) -> Mesh& {
        GuideSet needs{guide};
        if (illusory) needs.add(Guide::Illusions);
        return meshes[{.needs = needs, .storey = storey}];
    };
    for (const auto& marker : everyOf(maps.level(), &Storey::markers))
        addFigure(
            meshes[{.needs = maps[marker.storey].illusionAt(marker->at.tile) ? GuideSet{Guide::Illusions} : GuideSet(),
                    .storey = marker.storey}],
            maps[marker.storey], *marker);
    for (const auto& door : doorsOf(maps)) {
        if (door->latch.isPlain()) continue;
        Mesh& mesh = meshes[{.storey = door.storey}];
        addLeaves(mesh, maps[door.storey], *door, 0);
        addLatchSign(mesh, maps[door.storey], *door);
    }
    for (const Stretch& stretch : routeStretches(maps.level()))
        addRibbon(meshFor(Guide::Route, stretch.illusory, stretch.storey), stretch, kRouteInk);
    for (size_t ordinal = 0; const PatrolPath& patrol : patrolPathsOf(maps)) {
        for (const Stretch& stretch : stretchesOf(maps, patrol.path))
            addRibbon(meshFor(Guide::Patrols, stretch.illusory, stretch.storey), stretch, inkOfPatrol(ordinal), 0.1F);
        ++ordinal;
    }
    for (const TileMap& map : maps) {
        for (const Trigger& trigger : map.triggers())
            addFigure(
                meshFor(Guide::Triggers, map.illusionAt(trigger.from.tiles.origin()) != nullptr, map.storeyNumber()),
                map, trigger, 0.5F);
        for (const Stretch& link : linksOf(map))
            addArc(meshFor(Guide::Triggers, link.illusory, link.storey), link,
                   static_cast<float>(metres(map.level().corridorHeight)), kLinkInk);
    }
    for (const auto& [key, mesh] : meshes)
        if (!mesh.indices.empty()) batches[key].add(mesh);
}

}  // namespace

void DrawBatch::add(const Mesh& mesh) {
    const uint32_t first = vertexCount();
    appendConverted(vertices, mesh.vertices, forShader);
    appendConverted(indices, mesh.indices, [=](uint32_t index) { return first + index; });
}

void DrawBatch::add(const DrawBatch& batch) {
    const uint32_t first = vertexCount();
    const uint32_t before = indexCount();
    vertices += batch.vertices;
    indices += batch.indices;
    for (uint32_t& index : std::span(reinterpret_cast<uint32_t*>(indices.data()), indexCount()).subspan(before))
        index += first;
}

DrawBatches makeDrawBatches(const Level& level, const Cancellation& cancellation) {
    const LevelMap map(level);
    Scene scene = buildScene(map);
    // A ring is shown on its first lap, and a seam that hides itself stays hidden.
    std::erase_if(scene.pieces, [&](const Piece& piece) {
        const auto laps = scene.chunkLaps.find(piece.chunk);
        return (laps != scene.chunkLaps.end() && !isThereOn(laps->second, 1)) ||
               (piece.kind == PieceKind::Portal &&
                !map[piece.storey].triggerAt({piece.owner + piece.facing}, opposite(piece.facing))->recess);
    });
    if (cancellation.requested()) return {};
    std::vector<GuideSet> needs(scene.chunks.size());
    for (const Piece& piece : scene.pieces)
        if (map[piece.storey][piece.owner].inSeam() && level.illusionAt(piece.storey, piece.owner))
            needs[piece.chunk] = {Guide::Illusions};
    DrawBatches batches;
    forEachMesh(scene.pieces, level.catalog, [&](const Mesh& mesh) {
        batches[{scene.chunks[mesh.chunk], mesh.finish == Finish::Ceiling, needs[mesh.chunk],
                 scene.chunkStoreys[mesh.chunk]}]
            .add(mesh);
    });
    addFigures(batches, map);
    return batches;
}

DrawBatch makeSelectionBatch(const Room& room, int elevation) {
    Mesh outline;
    addOutline(outline, room.tiles.bounds(), elevation + room.height, kSelectionInk);
    DrawBatch batch;
    batch.add(outline);
    return batch;
}

}  // namespace oddfloor
