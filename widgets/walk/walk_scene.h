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
    const Plan& plan(bool withTriggers) const { return withTriggers ? guidedPlan_ : plan_; }

    /// Nearest first, so that little is shaded only to be covered.
    DrawBatch seenIn(const View& view, const WalkProgress& progress, bool showTriggers) const;
    /// The recesses of the view's open portals. Drawn for depth alone, they keep it from covering what they show.
    DrawBatch masksIn(const View& view) const;

private:
    /// What reaches into a cell, by index.
    struct Contents {
        std::vector<int> batches;
        std::vector<int> doors;
        std::vector<int> pickups;
        std::vector<int> triggers;
    };

    void addPieces(Scene scene);
    void addBatch(const Mesh& mesh);

    Level level_;
    TileMap map_;
    std::optional<Terrain> terrain_;
    Plan plan_;
    Plan guidedPlan_;
    std::vector<DrawBatch> batches_;
    Grid<Contents> contents_;
    /// By the cell of the recess.
    std::map<Point, DrawBatch> recesses_;
    std::map<Point, DrawBatch> portalSurfaces_;
};

}  // namespace oddfloor
