#include "core/export/godot/godot_scene.h"

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "core/base/resources.h"
#include "core/base/text.h"
#include "core/export/glb/glb.h"
#include "core/export/godot/array_mesh.h"
#include "core/export/godot/godot_assets.h"
#include "core/level/seams.h"
#include "core/plan/latch_shapes.h"
#include "core/plan/plan.h"
#include "core/scene/joining.h"
#include "core/scene/locked_doors.h"
#include "core/scene/positions.h"
#include "core/scene/rides.h"

namespace oddfloor {
namespace {

/// Lamps shine through walls, so they would light the two copies of a seam unalike. Seams are drawn on a layer of
/// their own, which only directional lights reach.
constexpr uint32_t kSeamLayer = 1 << 19;

/// The front of a Godot node is its -Z, and that of a piece its +X.
constexpr int kToNodeFront = -90;
constexpr size_t kBytesPerPiece = 400;

const std::string kAssetNode = "asset";
const std::string kEveryLayer = std::to_string(UINT32_MAX);

/// To the right of a node that faces that way, ahead of it, and up.
glm::dvec3 inNodeAxes(glm::dvec3 offset, Dir facing) {
    return {glm::dot(offset, towards(turnedRight(facing), 1)), glm::dot(offset, towards(facing, 1)), offset.z};
}

/// Whether it is in one of the two copies of a hairpin.
bool hidesAJump(const LevelMap& maps, const Piece& piece) {
    const TileMap& map = maps[piece.storey];
    const Point tile = piece.owner;
    return map[tile].inSeam() && std::ranges::any_of(map.storey().seams, [&](const Seam& seam) {
               const auto holds = [&](Point block) {
                   return blockOf(seam, block).contains(tile) || blockOf(seam, block).contains(tile - seam.illusion);
               };
               return hasHairpin(seam.kind) &&
                      (ringBoundsOf(seam).contains(tile) || std::ranges::any_of(seam.path, holds));
           });
}

std::string listOf(const std::vector<int>& numbers) {
    return fmt::format("[{}]", joinedNumbers(numbers, ", "));
}

class SceneWriter {
public:
    SceneWriter(const Level& level, const KitChoice& kit)
        : level_(level),
          map_(level),
          kitScene_(applyKit(map_, kit)),
          file_(kBytesPerPiece * kitScene_.scene.pieces.size()) {}

    std::string write() {
        file_.add("", {level_.name,
                       "Node3D",
                       {{"script", script("oddfloor_level.gd")},
                        {"player_script", script("oddfloor_player.gd")},
                        {"portals_script", script("oddfloor_portals.gd")},
                        {"metadata/seed", std::to_string(level_.seed)},
                        {"metadata/hash", godot::text(hashOf(level_))},
                        {"metadata/properties", godot::dictionary(level_.properties)}}});
        for (const char* folder : {"geometry", "seams", "lights", "markers", "teleports", "lifts"})
            file_.add(".", {folder, "Node3D"});
        file_.add(".", {"locks", "Node3D", {{"script", script("oddfloor_locks.gd")}}});
        addGroups();
        addAssets();
        addColliders();
        addLights();
        addGreybox();
        for (const auto& marker : everyOf(level_, &Storey::markers)) addMarker(marker.storey, *marker);
        for (const TileMap& storey : map_)
            for (const Trigger& trigger : storey.triggers()) addTeleport(storey, trigger);
        for (const Ride& ride : ridesOf(map_)) addRide(ride);
        for (const LockedDoor& locked : lockedDoorsOf(map_)) addLock(locked);
        return std::move(file_).text();
    }

private:
    std::string script(const std::string& name) {
        return file_.internal("GDScript", {{"resource_name", godot::text(name)},
                                           {"script/source", godot::text(resourceText("engines/godot/" + name))}});
    }

    /// `size` is along x, y and z of the level.
    void addShape(const std::string& body, const std::string& name, const std::string& transform, glm::dvec3 size) {
        const std::string shape = file_.internal("BoxShape3D", {{"size", godot::vector(glm::abs(toYUp(size)))}});
        file_.add(body, {name, "CollisionShape3D", {{"transform", transform}, {"shape", shape}}});
    }

    void addBlock(const std::string& parent, double middleHeight, glm::dvec3 size, Colour colour) {
        const std::string material = file_.internal("StandardMaterial3D", {{"albedo_color", godot::colour(colour)}});
        const std::string mesh =
            file_.internal("BoxMesh", {{"material", material}, {"size", godot::vector(glm::abs(toYUp(size)))}});
        file_.add(
            parent,
            {"greybox", "MeshInstance3D", {{"transform", godot::transform({0, 0, middleHeight})}, {"mesh", mesh}}});
    }

    void addAsset(const std::string& parent, const std::string& name, const Asset& asset) {
        const std::string_view type = godotTypeOf(asset.path);
        const std::string transform = godot::transform(asset.position, asset.yaw, asset.scale);
        const std::string resource = file_.external(type, asset.path);
        if (type == "Mesh") {
            file_.add(parent, {name, "MeshInstance3D", {{"transform", transform}, {"mesh", resource}}});
            return;
        }
        // A transform on the instance would replace that of the scene's root, which may convert its axes and units.
        const bool isInPlace = name == kAssetNode && transform == godot::transform({});
        const std::string holder = isInPlace ? parent : file_.add(parent, {name, "Node3D", {{"transform", transform}}});
        file_.add(holder, {.name = kAssetNode, .instance = resource});
    }

    /// Adds a node that faces that way, with its asset as a child that does too.
    std::string addFacing(const std::string& parent, Tscn::Node node, glm::dvec3 position, Dir facing,
                          const KitUse& use) {
        node.values.insert(node.values.begin(),
                           {{"transform", godot::transform(position, yawOf(facing) + kToNodeFront)},
                            {"metadata/id", godot::text(node.name)}});
        std::string path = file_.add(parent, node);
        if (!use.asset) return path;
        const glm::dvec3 scale = use.asset->scale;
        addAsset(path, kAssetNode,
                 {use.asset->path,
                  inNodeAxes(use.asset->position - position, facing),
                  use.asset->yaw - yawOf(facing),
                  {scale.y, scale.x, scale.z}});
        return path;
    }

    void addGroups() {
        const Scene& scene = kitScene_.scene;
        for (int i = 0; i < std::ssize(scene.chunks); ++i) {
            Tscn::Node node{scene.chunks[i], "Node3D", {{"metadata/storey", std::to_string(scene.chunkStoreys[i])}}};
            if (scene.chunkLaps.contains(i)) {
                node.values.emplace_back("metadata/laps", listOf(scene.chunkLaps.at(i)));
                node.group = "oddfloor_lap_group";
            }
            groups_.push_back(file_.add("geometry", node));
        }
    }

    /// What comes and goes with the laps stays in its own group.
    bool goesWithSeams(const Piece& piece) const {
        return hidesAJump(map_, piece) && !kitScene_.scene.chunkLaps.contains(piece.chunk);
    }

    void addAssets() {
        for (const Piece& piece : kitScene_.scene.pieces)
            if (const auto& asset = kitScene_.useOf(piece).asset)
                addAsset(goesWithSeams(piece) ? "seams" : groups_[piece.chunk], std::string(piece.id), *asset);
        const auto rooms = everyOf(level_, &Storey::rooms);
        for (size_t i = 0; i < rooms.size(); ++i)
            if (const auto& prefab = kitUseOf(kitScene_.rooms, rooms[i]->id).asset)
                addAsset(groups_[i], "prefab", *prefab);
    }

    /// It uses the pieces up, to join them where they lie.
    void addGreybox() {
        std::vector<Piece>& plain = kitScene_.scene.pieces;
        std::vector<Piece> seams;
        size_t kept = 0;
        for (const Piece& piece : plain) {
            if (!kitScene_.useOf(piece).greybox) continue;
            (goesWithSeams(piece) ? seams.emplace_back() : plain[kept++]) = piece;
        }
        plain.resize(kept);

        joinPieces(plain, map_);
        plain.shrink_to_fit();
        forEachMesh(plain, level_.catalog, [&](const Mesh& mesh) {
            file_.add(groups_[mesh.chunk], {mesh.name(),
                                            "MeshInstance3D",
                                            {{"mesh", addArrayMesh(file_, mesh)}},
                                            mesh.finish == Finish::Portal ? "oddfloor_flat_portal" : ""});
        });
        forEachMesh(seams, level_.catalog, [&](const Mesh& mesh) {
            file_.add("seams", {kitScene_.scene.chunks[mesh.chunk] + '_' + mesh.name(),
                                "MeshInstance3D",
                                {{"layers", std::to_string(kSeamLayer)}, {"mesh", addArrayMesh(file_, mesh)}}});
        });
    }

    void addColliders() {
        std::map<int, std::string> bodies;
        for (const Solid& solid : solidsOf(kitScene_, level_.catalog, false)) {
            const auto [body, isNew] = bodies.try_emplace(solid.chunk);
            if (isNew) body->second = file_.add(groups_[solid.chunk], {"collision", "StaticBody3D"});
            const glm::ivec3 at = glm::round(solid.centre * 100.0);
            addShape(body->second, fmt::format("{}_{}_{}_{}", solid.pitch == 0 ? "box" : "ramp", at.x, at.y, at.z),
                     godot::transform(solid.centre, yawOf(solid.facing), glm::dvec3(1), solid.pitch), solid.size);
        }
    }

    void addLights() {
        for (const Lamp& lamp : lampsOf(kitScene_, map_)) {
            if (hidesAJump(map_, *lamp.fitting)) continue;
            file_.add("lights", {std::string(lamp.fitting->id),
                                 "OmniLight3D",
                                 {{"transform", godot::transform(lamp.position)},
                                  {"light_color", godot::colour(lamp.colour)},
                                  {"light_energy", "0.35"},
                                  {"light_cull_mask", std::to_string(~kSeamLayer)},
                                  {"distance_fade_enabled", "true"},
                                  {"distance_fade_begin", "20"},
                                  {"omni_range", godot::number(lamp.range)}}});
        }
        // Without shadows, these light a face alike wherever it stands.
        for (const auto& [name, yaw, pitch] : {std::tuple{"fill_from_above", 30, -40}, {"fill_from_below", 210, 30}})
            file_.add("lights", {name,
                                 "DirectionalLight3D",
                                 {{"rotation", godot::vector(glm::radians(glm::dvec3(pitch, yaw, 0)))},
                                  {"light_energy", "0.35"},
                                  {"light_specular", "0"},
                                  {"sky_mode", "1"}}});
    }

    void addMarker(int storey, const Marker& marker) {
        Tscn::Node node{marker.id,
                        "Marker3D",
                        {{"metadata/kind", godot::text(nameOf(marker.kind))},
                         {"metadata/room", godot::text(marker.room)},
                         {"metadata/storey", std::to_string(storey)},
                         {"metadata/properties", godot::dictionary(marker.properties)}},
                        "oddfloor_" + std::string(nameOf(marker.kind))};
        if (const auto patrol = std::ranges::find(level_.patrols, marker.id, &Patrol::guard);
            patrol != level_.patrols.end()) {
            std::vector<std::string> ids = patrol->waypoints;
            std::ranges::transform(ids, ids.begin(), godot::text);
            node.values.emplace_back("metadata/patrol", '[' + joined(ids) + ']');
        }
        const KitUse& use = kitUseOf(kitScene_.markers, marker.id);
        const std::string path = addFacing("markers", node, positionOf(map_[storey], marker.at), marker.facing, use);
        if (!opensLocks(marker.kind) && marker.kind != MarkerKind::Exit) return;
        addReach(path, {1, 1, 1.6});
        if (use.greybox)
            addBlock(path, 1, marker.kind == MarkerKind::Switch ? glm::dvec3(0.3, 0.15, 0.7) : glm::dvec3(0.35),
                     inkOf(marker));
    }

    /// Where a body is near enough to use it.
    void addReach(const std::string& path, glm::dvec3 size) {
        addShape(file_.add(path, {"reach", "Area3D", {{"collision_layer", "0"}, {"collision_mask", kEveryLayer}}}),
                 "shape", godot::transform({0, 0, 1}), size);
    }

    void addTeleport(const TileMap& map, const Trigger& trigger) {
        const glm::dvec3 size(trigger.from.width(), kTriggerDepth, heightOf(map, trigger));
        Tscn::Node node{trigger.id(),
                        "Area3D",
                        {{"collision_layer", "0"},
                         {"collision_mask", kEveryLayer},
                         {"metadata/seam", godot::text(trigger.seam->id)},
                         {"metadata/seam_kind", godot::text(nameOf(trigger.seam->kind))},
                         {"metadata/side", godot::text(nameOf(trigger.side))},
                         {"metadata/size", godot::vector(glm::abs(toYUp(size)))},
                         {"metadata/lap_set", std::to_string(trigger.lapSet())}},
                        "oddfloor_teleport"};
        if (trigger.seeThrough) node.values.emplace_back("metadata/portal", "true");
        if (trigger.inIllusion && !trigger.addsLaps())
            node.values.emplace_back("metadata/lap_next", listOf(trigger.lapTable()));
        if (trigger.addsLaps()) {
            node.values.emplace_back("metadata/lap_add", std::to_string(trigger.lapStep()));
            node.values.emplace_back("metadata/lap_out", std::to_string(trigger.lapOut()));
        }
        const std::string path = addFacing("teleports", node, trigger.from.middle(), trigger.from.heading,
                                           kitUseOf(kitScene_.triggers, trigger.id()));
        addShape(path, "shape", godot::transform({0, 0, size.z / 2}), size);
        const glm::dvec3 jump = trigger.to.middle() - trigger.from.middle();
        file_.add(
            path,
            {"to",
             "Marker3D",
             {{"transform", godot::transform(inNodeAxes(jump, trigger.from.heading), 90 * trigger.quarterTurns())}}});
    }

    void addRide(const Ride& ride) {
        file_.add("lifts", {ride.id,
                            "Marker3D",
                            {{"transform", godot::transform(ride.start)},
                             {"metadata/id", godot::text(ride.id)},
                             {"metadata/shaft", godot::text(ride.lift->shaft)},
                             {"metadata/from", std::to_string(ride.from)},
                             {"metadata/to", std::to_string(ride.to)},
                             {"metadata/size", godot::vector(glm::abs(toYUp(ride.size)))},
                             {"metadata/climb", godot::number(ride.end.z - ride.start.z)}},
                            "oddfloor_lift"});
    }

    void addLock(const LockedDoor& locked) {
        const KitUse& use = kitUseOf(kitScene_.triggers, locked.id);
        const Door& door = *locked.door;
        const Latch& latch = door.latch;
        const TileMap& map = map_[locked.door.storey];
        std::vector<std::string> locks(latch.locks.size());
        std::ranges::transform(latch.locks, locks.begin(), godot::text);
        const bool isOfSeam = std::ranges::count(map.portalDoors(), door) > 0;
        const std::string path = addFacing("locks",
                                           {locked.id,
                                            "StaticBody3D",
                                            {{"metadata/lock", godot::text(latch.firstLock())},
                                             {"metadata/locks", '[' + joined(locks) + ']'},
                                             {"metadata/opens_from", godot::text(nameOf(latch.opensFrom))},
                                             {"metadata/one_way", latch.oneWay ? "true" : "false"},
                                             {"metadata/secret", latch.secret ? "true" : "false"},
                                             {"metadata/door", godot::text(isOfSeam ? door.room : locked.id)}},
                                            "oddfloor_lock"},
                                           locked.position, door.facing, use);
        const glm::dvec3 size(locked.size.y, latch.secret && !door.thin ? 1 : locked.size.x, locked.size.z);
        if (use.collides) addShape(path, "shape", godot::transform({0, 0, size.z / 2}), size);
        addReach(path, {size.x, size.y + 0.6, 1.6});
        const auto theme = level_.catalog.themes.find(map.themeAt(door.inside().origin()));
        const Colour colour = latch.secret && theme != level_.catalog.themes.end()
                                  ? theme->second.colourOf(Material::Wall, map.anomalyAt(door.inside().origin()))
                                  : inkOf(latch);
        if (use.greybox) addBlock(path, size.z / 2, size, colour);
    }

    const Level& level_;
    LevelMap map_;
    KitScene kitScene_;
    Tscn file_;
    /// The path of each chunk's node.
    std::vector<std::string> groups_;
};

}  // namespace

Result<std::string> toTscn(const Level& level, const KitChoice& kit) {
    return checkGodotKit(kit).map([&] { return SceneWriter(level, kit).write(); });
}

}  // namespace oddfloor
