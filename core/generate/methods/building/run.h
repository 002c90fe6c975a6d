#pragma once

#include "core/generate/methods/building/packing.h"

namespace oddfloor {

/// The doors of the room that open onto corridor, where it stands that far along the row.
std::vector<Door> doorsToCorridor(const Stance& stance, const Row& row, int offset, const Frame& frame);

/// The offset in the row nearest to `wanted` at which the room has such a door.
std::optional<int> nearestOffset(const Stance& stance, const Row& row, int wanted, const Frame& frame);

/// A row of one storey while it fills. Rooms that must be near something stand at its two ends, in the order in which
/// they come, and the others between those.
class Run {
public:
    enum class Part : uint8_t { Low, Middle, High };

    explicit Run(Row row) : row_(row), free_(row.length()) {}

    const Row& row() const { return row_; }
    /// In tiles along it.
    int free() const { return free_; }
    bool isEmptyAt(Part part) const { return parts_.at(static_cast<size_t>(part)).empty(); }
    /// Those in which the room would fit best, all of one size.
    std::span<const Stance> stancesFor(const Stances& stances, const Frame& frame) const;
    /// Where the next room at that end would lie, before any room stretches.
    Rect nextAt(Part end, int width) const;

    void add(Part part, const Tenant& tenant, const Stance& stance);
    /// Adds its bays, which fill it unless a single tile is all that it has.
    void finish(const Frame& frame, StreamKey key, std::vector<Bay>& bays);

private:
    struct Seated {
        const Tenant* tenant;
        const Stance* stance;
        int width;
    };

    void stretchRooms(const Frame& frame);
    /// Like kinds side by side, and the spare rooms as one more kind.
    void orderMiddle(Random& random);

    Row row_;
    int free_;
    std::array<std::vector<Seated>, 3> parts_;
};

}  // namespace oddfloor
