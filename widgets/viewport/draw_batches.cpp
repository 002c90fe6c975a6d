#include "widgets/viewport/draw_batches.h"

#include "core/plan/plan.h"
#include "core/scene/mesh.h"

namespace oddfloor {
namespace {

template <class T>
void appendBytes(QByteArray& bytes, const T& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

ShaderVertex forShader(const Vertex& vertex) {
    const auto unit = [](uint8_t channel) { return static_cast<float>(channel) / 255; };
    const int style = vertex.shade.sides.bits() | vertex.shade.corners.bits() << 4 |
                      static_cast<int>(vertex.shade.covered) << 8 | static_cast<int>(vertex.anomaly) << 9 |
                      static_cast<int>(vertex.pattern) << 11;
    return {{vertex.position.x, vertex.position.y, vertex.position.z},
            {vertex.normal.x, vertex.normal.y, vertex.normal.z},
            {vertex.uv.x, vertex.uv.y},
            {unit(vertex.colour.red), unit(vertex.colour.green), unit(vertex.colour.blue)},
            static_cast<float>(style)};
}

void add(DrawBatch& batch, const Mesh& mesh) {
    const auto first = static_cast<uint32_t>(batch.vertices.size() / sizeof(ShaderVertex));
    for (const Vertex& vertex : mesh.vertices) appendBytes(batch.vertices, forShader(vertex));
    for (const uint32_t index : mesh.indices) appendBytes(batch.indices, first + index);
}

}  // namespace

DrawBatches makeDrawBatches(const Level& level, const Cancellation& cancellation) {
    const Scene scene = buildScene(level);
    if (cancellation.requested()) return {};
    DrawBatches batches;
    for (const Mesh& mesh : buildMeshes(scene, level.catalog))
        add(batches[{scene.chunks[mesh.chunk], mesh.finish == Finish::Ceiling}], mesh);
    if (const Mesh figures = buildMarkerFigures(level); !figures.indices.empty()) add(batches[{"", false}], figures);
    return batches;
}

DrawBatch makeSelectionBatch(const Room& room) {
    DrawBatch batch;
    add(batch, buildOutline(room.tiles.bounds(), room.height, kSelectionInk));
    return batch;
}

}  // namespace oddfloor
