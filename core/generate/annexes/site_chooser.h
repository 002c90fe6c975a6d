#pragma once

#include <functional>

#include "core/generate/annexes/passages.h"
#include "core/generate/seams/seam_requests.h"

namespace oddfloor {

/// Chooses the sites of new seams, one seam after another: clear of each other, behind no other lock than each other,
/// and as the placement asks. It looks at the level once, and holds no pointer into it.
class SiteChooser {
public:
    /// `slots` are the tiles of each storey that are door slots of templates; it may be empty.
    SiteChooser(const LevelMap& map, const LevelRules& rules, const EnemyPoints& enemyPoints,
                const std::vector<Mask>& slots, bool wantsRecesses);

    /// A seam's sites, and the cuts that must be walled up so that it cannot be avoided.
    struct Choice {
        std::vector<Site> sites{};
        std::vector<Site> closed{};
    };

    /// Cuts head away from the start. Empty if there is no place.
    std::optional<Choice> choose(const SeamRequest& request, StreamKey key);
    /// A recess in each of two rooms, which are given by their storeys and indices.
    std::optional<Choice> chooseInRooms(std::array<std::pair<int, int>, 2> rooms, StreamKey key);

    /// For finding out whether paint is all that a seam lacks.
    void ignorePaint() { needsSpace_ = false; }
    /// How many cuts, or else recesses, are still free.
    int64_t freeCount(bool ofCuts) const;

private:
    struct Option {
        Site site;
        std::array<int, 2> patches;
        /// In steps on foot; negative where nobody gets to.
        int fromStart;
        int toExit;
        /// In tiles, to the nearest seam on its storey; 0 if it is too near to be used.
        int clearance;
    };
    using Indices = std::vector<size_t>;
    /// Empty rules a site out. Otherwise the lowest is best.
    using Rank = std::function<std::optional<int>(size_t)>;

    /// The length of the route from the start to the exit that goes in at one and comes out at the other.
    static int routeThrough(const Option& one, const Option& other) {
        return std::min(one.fromStart + other.toExit, other.fromStart + one.toExit);
    }
    bool isCut(size_t index) const { return index < cutCount_; }
    bool isFree(size_t index) const;
    std::optional<int> rankOf(size_t index, const SeamRequest& request, bool isFirst) const;
    Indices best(bool ofCuts, size_t count, StreamKey key, const Rank& rank) const;
    std::optional<size_t> partnerOf(size_t first, const SeamRequest& request, StreamKey key,
                                    const std::function<bool(const Option&)>& mayBe) const;
    bool mayJoin(const Option& one, const Option& other, const SeamRequest& request) const;
    std::optional<Indices> sitesFrom(size_t first, const SeamRequest& request, StreamKey key) const;
    std::optional<Indices> sitesOnRoute(const SeamRequest& request, StreamKey key, Indices& closed) const;
    std::optional<Indices> sitesAcross(size_t cut, const Indices& closed, const SeamRequest& request,
                                       StreamKey key) const;
    Choice take(const Indices& sites, const Indices& closed);
    void crowd(int storey, Rect tiles);

    const LevelRules& rules_;
    std::vector<int> storeys_;
    bool needsSpace_;
    /// The cuts, in the order of the passages' ways, and then the recesses.
    std::vector<Option> options_;
    size_t cutCount_ = 0;
    std::optional<Passages> passages_;
    int routeLength_ = 0;
    /// In tiles: as far apart as the two ends of a seam need be.
    int span_;
};

}  // namespace oddfloor
