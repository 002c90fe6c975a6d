#pragma once

#include "core/plan/plan.h"
#include "core/walk/sight.h"
#include "widgets/render/draw_batches.h"

namespace oddfloor {

/// A level made ready to be walked: its terrain, its map, and its triangles cell by cell. Needs no window.
class WalkScene {
public:
    explicit WalkScene(Level level);
    WalkScene(const WalkScene&) = delete;
    WalkScene& operator=(const WalkScene&) = delete;
    ~WalkScene() = default;

    const Level& level() const { return level_; }
    const Terrain& terrain() const { return *terrain_; }
    const Plan& plan(int storey, bool withTriggers) const { return (withTriggers ? guidedPlans_ : plans_)[storey]; }

    /// Nearest first, so that little is shaded only to be covered.
    DrawBatch seenIn(const View& view, const WalkProgress& progress, bool showTriggers) const;
    /// The planes of the view's open portals, counted from its eye. Drawn for depth alone, they keep it from covering
    /// what they show.
    DrawBatch masksIn(const View& view) const;

private:
    /// What reaches into a cell, by index.
    struct Contents {
        std::vector<int> batches;
        std::vector<int> doors;
        std::vector<int> pickups;
        std::vector<int> triggers;
    };

    void addPlane(Mesh& mesh, const Trigger& portal, glm::dvec3 eye, glm::dvec3 origin) const;
    void addPieces(Scene scene);
    void addBatch(int storey, const Mesh& mesh, std::vector<int> laps = {});
    void note(int storey, Rect tiles, std::vector<int> Contents::*list, size_t index);

    Level level_;
    LevelMap map_;
    std::optional<Terrain> terrain_;
    std::vector<Plan> plans_;
    std::vector<Plan> guidedPlans_;
    std::vector<OnStorey<const Trigger>> triggers_;
    std::vector<DrawBatch> batches_;
    std::vector<Grid<Contents>> contents_;
    /// For each batch, the lap counts at which it is there. Empty for all.
    std::vector<std::vector<int>> lapsOfBatches_;
};

}  // namespace oddfloor
