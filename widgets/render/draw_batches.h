#pragma once

#include <QByteArray>
#include <map>

#include "core/base/cancellation.h"
#include "core/level/extent.h"
#include "core/plan/guides.h"
#include "core/scene/mesh.h"

namespace oddfloor {

/// The layout that resources/shaders/level.vert reads.
struct ShaderVertex {
    std::array<float, 3> position;
    std::array<float, 3> normal;
    std::array<float, 2> uv;
    std::array<float, 3> colour;
    /// Bits 0-3 shaded sides, 4-7 shaded corners, 8 covered, 9-10 anomaly, 11-13 pattern, 14-15 stars, 16 grid;
    /// and then the colour of that grid.
    std::array<float, 2> style;
};

struct DrawBatch {
    QByteArray vertices;
    QByteArray indices;

    void add(const Mesh& mesh);
    void add(const DrawBatch& batch);
    uint32_t vertexCount() const { return vertices.size() / sizeof(ShaderVertex); }
    uint32_t indexCount() const { return indices.size() / sizeof(uint32_t); }
    bool operator==(const DrawBatch&) const = default;
};

struct BatchKey {
    std::string chunk{};
    bool ceiling = false;
    /// It is hidden unless all of these are shown.
    GuideSet needs{};
    int storey = 0;

    auto operator<=>(const BatchKey&) const = default;
};

using DrawBatches = std::map<BatchKey, DrawBatch>;

/// About a thousand small offices with their corridors, and 1 GB of triangles.
inline constexpr int64_t kMostTilesShown = 120'000;

/// One batch for each chunk and one for its ceilings: many small entities would make Qt 3D slow to swap.
DrawBatches makeDrawBatches(const Level& level, const Cancellation& cancellation);
/// A frame round the top of the room.
DrawBatch makeSelectionBatch(const Room& room, int elevation);

}  // namespace oddfloor
