#pragma once

#include "core/base/disjoint_sets.h"
#include "core/generate/annexes/sites.h"

namespace oddfloor {

/// A level as the patches that its cuts part it into, and the ways between those. It is kept up as seams are added, so
/// that none of them needs another look at the tiles.
class Passages {
public:
    /// The ways are numbered as `cuts` are, and then come the level's locks, drops and teleports.
    Passages(LevelMap map, std::span<const Site> cuts, std::span<const Site> recesses);

    /// The patch before a cut, and that behind it.
    std::array<int, 2> patchesOfCut(size_t cut) const { return ways_[cut].patches; }
    int patchOfRecess(size_t recess) const { return recesses_[recess]; }
    /// That of the marker of a room, by its storey and its index.
    int patchOfRoom(int storey, int room) const { return rooms_[storey][room]; }
    bool isOpen(size_t cut) const { return ways_[cut].state == State::Open; }

    void close(size_t cut) { ways_[cut].state = State::Closed; }
    void markAsSeam(size_t cut) { ways_[cut].state = State::Seam; }
    void addSeam(int patch, int other);

    /// Patches between which a player moves without a key, `throughSeams` or not, and by none of the ways `parted`.
    DisjointSets zones(bool throughSeams, const std::vector<size_t>& parted = {}) const;

    /// One way from the start to the exit, with one patch more than ways.
    struct Route {
        std::vector<int> patches;
        std::vector<size_t> ways;
    };
    Route route() const;

    /// The cuts to close so that no way to the exit misses that step of the route. They lie midway between its two
    /// parts, so all stays joined. Empty if a way round cannot be closed.
    std::optional<std::vector<size_t>> waysRound(const Route& route, size_t step, bool mayClose) const;

private:
    enum class State : uint8_t { Open, Closed, Seam, Barred };

    struct Way {
        std::array<int, 2> patches;
        State state;
        bool isClosable = false;

        int otherThan(int patch) const { return patches[0] == patch ? patches[1] : patches[0]; }
    };

    void add(Way way);

    std::vector<Way> ways_;
    std::vector<std::vector<size_t>> waysOf_;
    std::vector<int> recesses_;
    std::vector<std::vector<int>> rooms_;
    int start_ = -1;
    int exit_ = -1;
};

}  // namespace oddfloor
