#include "core/walk/sight.h"

#include <cmath>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <numbers>

#include "core/scene/positions.h"

// Rays are cast over the plan, in which walls have no thickness. So they reach a little more than the eye does, which
// makes up for the gaps between them.
namespace oddfloor {
namespace {

constexpr double kRaySpacing = std::numbers::pi / 1080;
constexpr double kWidestWedge = 0.95 * std::numbers::pi;

struct Glance {
    View view;
    /// The angles of its rays, left of the eye's yaw and in rising order.
    std::vector<double> rays;
    const Trigger* through = nullptr;
    int depth = 0;
    std::vector<size_t> children{};
};

std::vector<double> raysFor(double pitch, FieldOfView lens) {
    const double ahead = std::cos(pitch) - lens.up * std::abs(std::sin(pitch));
    const double half = ahead > 0 ? std::atan2(lens.across, ahead) : std::numbers::pi;
    const int each = static_cast<int>(half / kRaySpacing) + 2;
    std::vector<double> rays;
    for (int i = -each; i <= each; ++i) rays.push_back((i + 0.37) * kRaySpacing);
    return rays;
}

glm::dvec4 planeThrough(glm::dvec3 point, glm::dvec3 normal) {
    return {normal, -glm::dot(normal, point)};
}

/// Keeps what lies past the doorway and is seen through it.
std::array<glm::dvec4, kClipPlanes> planesFor(const TileMap& map, const Glance& look) {
    constexpr double kOverlap = 0.02;
    const Gate& gate = look.through->to;
    const glm::dvec3 eye = look.view.eye.position;
    const glm::dvec3 onward = towards(gate.heading, 1);
    const glm::dvec3 left = towards(turnedLeft(gate.heading), gate.width() / 2);
    const glm::dvec3 foot = gate.middle() - glm::dvec3(0, 0, kOverlap);
    const glm::dvec3 up(0, 0, heightOf(map, *look.through) + 2 * kOverlap);
    const std::array corners{foot + left, foot + left + up, foot - left + up, foot - left};
    std::array<glm::dvec4, kClipPlanes> planes{planeThrough(foot - onward * kOverlap, onward)};
    for (size_t i = 0; i < corners.size(); ++i)
        planes.at(i + 1) = planeThrough(eye, glm::cross(corners.at(i) - eye, corners.at((i + 1) % 4) - eye));
    const double first = look.view.eye.yaw + look.rays.front() - kRaySpacing;
    const double last = look.view.eye.yaw + look.rays.back() + kRaySpacing;
    if (last - first > kWidestWedge) return planes;
    planes[5] = planeThrough(eye, {-std::sin(first), std::cos(first), 0});
    planes[6] = planeThrough(eye, {std::sin(last), -std::cos(last), 0});
    return planes;
}

class RayCaster {
public:
    RayCaster(const Terrain& terrain, const WalkProgress& progress) : terrain_(terrain), progress_(progress) {}

    /// Adds the cells that the ray passes. Returns the portal that it ends in, or null.
    const Trigger* cast(const Glance& look, double angle) {
        const glm::dvec3 along = Pose{.yaw = look.view.eye.yaw + angle}.ahead();
        glm::dvec3 from = look.view.eye.position;
        if (look.through) {
            const Gate& gate = look.through->to;
            from += along * ((1e-6 - gate.beyond(from)) / glm::dot(along, towards(gate.heading, 1)));
        }
        const Point tile = tileAt(from);
        const glm::dvec2 perTile(1 / std::abs(along.x), 1 / std::abs(along.y));
        glm::dvec2 next(along.x > 0 ? tile.x + 1 - from.x : from.x - tile.x,
                        along.y > 0 ? tile.y + 1 - from.y : from.y - tile.y);
        next *= perTile;
        const auto under = terrain_.headroomAt(look.through ? look.through->to.middle() + glm::dvec3(0, 0, 1) : from);
        return follow({along, perTile, next, tile}, under ? under->at.storey : terrain_.storeyAt(from.z), 0);
    }

    std::vector<SeenCell> takeCells(glm::dvec3 eye) {
        std::vector<SeenCell> cells(cells_.begin(), cells_.end());
        std::ranges::sort(cells, {}, [&](SeenCell seen) { return manhattan(seen.cell, cellOf(tileAt(eye))); });
        cells_.clear();
        last_.reset();
        return cells;
    }

private:
    struct Ray {
        glm::dvec3 along;
        /// How long it is for each tile that it crosses along x and y, and where it next crosses an edge of each.
        glm::dvec2 perTile;
        glm::dvec2 next;
        Point tile;
    };

    static Dir headingAlong(const Ray& ray, int axis) {
        return headingOf(axis == 0 ? Point{ray.along.x > 0 ? 1 : -1, 0} : Point{0, ray.along.y > 0 ? 1 : -1});
    }

    bool blocksSight(int storey, Point tile, Dir dir) {
        const TileMap& map = terrain_.map()[storey];
        return (map[tile].surfaceCount == 0 && !map[tile].inShaft() && !isPane(storey, tile)) ||
               map.isWalledOff(tile, dir) || (map.hasDoorway(tile, dir) && areShut(storey, tile));
    }

    /// Where a ray meets stairs or a well, it goes on over the storeys that those open to as well. `climb` is the way
    /// that it has come from its own: 1 up, -1 down, or 0.
    const Trigger* follow(Ray ray, int storey, int climb) {
        const TileMap& map = terrain_.map()[storey];
        bool hasRisen = climb < 0;
        bool hasSunk = climb > 0;
        // Glass and door leaves stand in the middle of their tiles, so a ray ends once it has gone from side to side.
        for (std::optional<Dir> pane;;) {
            const Point tile = ray.tile;
            const TileMap::Tile& here = map[tile];
            note({storey, cellOf(tile)});
            const bool onStairs = climb == 0 && here.inShaft();
            if ((here.underWell() || onStairs) && !std::exchange(hasRisen, true) &&
                storey + 1 < map.level().storeyCount())
                follow(ray, storey + 1, 1);
            if ((here.inWell() || onStairs) && !std::exchange(hasSunk, true) && storey > 0) follow(ray, storey - 1, -1);

            const int axis = ray.next.x < ray.next.y ? 0 : 1;
            const Dir dir = headingAlong(ray, axis);
            // What fills an opening in a thin wall may belong to the far side.
            if (map.hasWindow(tile, dir) || map.hasDoorway(tile, dir)) note({storey, cellOf(tile + dir)});
            if (pane == dir || blocksSight(storey, tile, dir)) return nullptr;
            if (const Trigger* trigger = map.triggerAt({tile}, dir); trigger && trigger->seeThrough)
                return unlessShut(*trigger, tile);
            if (!isPane(storey, tile) && isPane(storey, tile + dir)) pane = dir;
            ray.tile = tile + dir;
            ray.next[axis] += ray.perTile[axis];
        }
    }

    const Trigger* unlessShut(const Trigger& portal, Point tile) const {
        return portal.hasLeaves() && areShut(portal.from.storey, tile) ? nullptr : &portal;
    }

    bool isPane(int storey, Point tile) const {
        const Structure structure = terrain_.map()[storey][tile].structure;
        return structure == Structure::Window || (structure == Structure::Door && areShut(storey, tile));
    }

    /// Whether the tile has doors, and none of them is open or a grille.
    bool areShut(int storey, Point tile) const {
        const std::span<const int> doors = terrain_.doorsAt(storey, tile);
        return !doors.empty() && std::ranges::all_of(doors, [&](int door) {
            const Latch& latch = terrain_.doors()[door]->latch;
            return progress_.opennessOf(door) == 0 && (!latch.isShortcut() || latch.secret);
        });
    }

    void note(SeenCell cell) {
        if (std::exchange(last_, cell) != cell) cells_.insert(cell);
    }

    const Terrain& terrain_;
    const WalkProgress& progress_;
    std::set<SeenCell> cells_;
    std::optional<SeenCell> last_;
};

void paintInOrder(std::vector<Glance>& looks, size_t index, std::vector<View>& views) {
    std::ranges::sort(looks[index].children, std::greater{}, [&](size_t child) {
        return glm::distance(looks[child].view.eye.position, looks[child].through->to.middle());
    });
    for (const size_t child : looks[index].children) paintInOrder(looks, child, views);
    views.push_back(std::move(looks[index].view));
}

}  // namespace

std::vector<View> lookAround(const Terrain& terrain, const WalkProgress& progress, const Pose& eye, FieldOfView lens) {
    std::vector<Glance> looks;
    looks.reserve(kMostViews);
    looks.emplace_back().view.eye = eye;
    looks.back().rays = raysFor(eye.pitch, lens);
    RayCaster caster(terrain, progress);
    for (size_t i = 0; i < looks.size(); ++i) {
        Glance& look = looks[i];
        std::map<const Trigger*, std::vector<double>> raysThrough;
        for (const double angle : look.rays)
            if (const Trigger* portal = caster.cast(look, angle)) raysThrough[portal].push_back(angle);
        look.view.cells = caster.takeCells(look.view.eye.position);
        if (look.through) look.view.planes = planesFor(terrain.map()[look.through->from.storey], look);
        std::vector<std::pair<const Trigger*, std::vector<double>>> widestFirst(raysThrough.begin(), raysThrough.end());
        std::ranges::stable_sort(widestFirst, std::greater{}, [](const auto& portal) { return portal.second.size(); });
        for (auto& [portal, rays] : widestFirst) {
            const bool open = look.depth < kPortalDepth && looks.size() < kMostViews;
            (open ? look.view.openPortals : look.view.blankPortals).push_back(portal);
            if (!open) continue;
            look.children.push_back(looks.size());
            View beyond{carried(*portal, look.view.eye)};
            looks.push_back({std::move(beyond), std::move(rays), portal, look.depth + 1});
        }
    }
    std::vector<View> views;
    paintInOrder(looks, 0, views);
    return views;
}

}  // namespace oddfloor
