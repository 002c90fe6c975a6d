#pragma once

#include <QByteArray>
#include <map>

#include "core/base/cancellation.h"
#include "core/level/level.h"

namespace oddfloor {

/// The layout that resources/shaders/level.vert reads.
struct ShaderVertex {
    std::array<float, 3> position;
    std::array<float, 3> normal;
    std::array<float, 2> uv;
    std::array<float, 3> colour;
    /// Bits 0-3 shaded sides, 4-7 shaded corners, 8 covered, 9-10 anomaly, 11-13 pattern.
    float style;
};

struct DrawBatch {
    QByteArray vertices;
    QByteArray indices;

    bool operator==(const DrawBatch&) const = default;
};

struct BatchKey {
    std::string chunk;
    bool ceiling;

    auto operator<=>(const BatchKey&) const = default;
};

using DrawBatches = std::map<BatchKey, DrawBatch>;

/// One batch for each chunk and one for its ceilings: many small entities would make Qt 3D slow to swap.
DrawBatches makeDrawBatches(const Level& level, const Cancellation& cancellation);
/// A frame round the top of the room.
DrawBatch makeSelectionBatch(const Room& room);

}  // namespace oddfloor
