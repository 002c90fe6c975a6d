#include "core/export/glb/glb.h"

#include <glm/common.hpp>

#include "core/base/text.h"
#include "core/scene/joining.h"
#include "core/scene/locked_doors.h"
#include "core/scene/positions.h"
#include "core/scene/rides.h"

namespace oddfloor {
namespace {

using Extras = GlbFile::Extras;

class GlbBuilder {
public:
    explicit GlbBuilder(const Level& level)
        : level_(level),
          map_(level),
          file_({level.name, {{"hash", hashOf(level)}, {"seed", std::to_string(level.seed)}}}) {
        for (const Patrol& patrol : level.patrols) patrols_.emplace(patrol.guard, &patrol);
    }

    std::string build() && {
        addMeshes();
        for (const auto& marker : everyOf(level_, &Storey::markers)) addMarker(marker.storey, *marker);
        for (const LockedDoor& locked : lockedDoorsOf(map_)) addLock(locked);
        for (const TileMap& storey : map_)
            for (const Trigger& trigger : storey.triggers()) addTeleport(storey, trigger);
        for (const Ride& ride : ridesOf(map_)) addRide(ride);
        return std::move(file_).bytes();
    }

private:
    void addMeshes() {
        constexpr size_t kBytesPerPiece = 800;
        Scene scene = buildScene(map_);
        joinPieces(scene.pieces, map_);
        file_.reserve(kBytesPerPiece * scene.pieces.size());

        for (int i = 0; i < std::ssize(scene.chunks); ++i) {
            Extras extras{{"storey", scene.chunkStoreys[i]}};
            if (scene.chunkLaps.contains(i)) extras.emplace("laps", scene.chunkLaps.at(i));
            groups_[scene.chunks[i]] = file_.addNode(0, {scene.chunks[i], std::move(extras)});
        }
        forEachMesh(scene.pieces, level_.catalog, [&](const Mesh& mesh) {
            const std::string& chunk = scene.chunks[mesh.chunk];
            Extras extras;
            if (!mesh.solid)
                extras["solid"] = false;
            else if (mesh.finish == Finish::Jump || mesh.finish == Finish::Crouch)
                extras["pass"] = std::string(nameOf(mesh.finish));
            file_.addPrimitive(file_.addNode(groups_.at(chunk), {chunk + '_' + mesh.name(), std::move(extras)}), mesh);
        });
    }

    /// Its +Z, which is an asset's front in glTF, points to `facing`.
    void addEmpty(const std::string& room, const std::string& name, glm::dvec3 position, Dir facing, Extras extras) {
        const auto group = groups_.find(room);
        file_.addNode(group == groups_.end() ? 0 : group->second,
                      {name, std::move(extras), std::pair{toYUp(position), (yawOf(facing) + 90) % 360}});
    }

    static void addTo(Extras& extras, const Properties& properties) {
        for (const auto& [key, value] : properties)
            extras.emplace(key, std::visit([](const auto& held) { return Extras::mapped_type(held); }, value));
    }

    void addMarker(int storey, const Marker& marker) {
        Extras extras{{"kind", std::string(nameOf(marker.kind))}};
        if (!marker.room.empty()) extras.emplace("room", marker.room);
        if (const auto patrol = patrols_.find(marker.id); patrol != patrols_.end())
            extras.emplace("patrol", joined(patrol->second->waypoints, ","));
        addTo(extras, marker.properties);
        addEmpty(marker.room, marker.id, positionOf(map_[storey], marker.at), marker.facing, std::move(extras));
    }

    void addTeleport(const TileMap& map, const Trigger& trigger) {
        Extras extras{{"kind", "teleport"},
                      {"seam", trigger.seam->id},
                      {"seam_kind", std::string(nameOf(trigger.seam->kind))},
                      {"side", std::string(nameOf(trigger.side))},
                      {"size", glm::dvec3{trigger.from.width(), heightOf(map, trigger), kTriggerDepth}},
                      {"to", toYUp(trigger.to.middle())},
                      {"turn", 90 * trigger.quarterTurns()}};
        if (trigger.lapSet() > 0) extras.emplace("lap_set", trigger.lapSet());
        if (trigger.seeThrough) extras.emplace("portal", true);
        if (trigger.inIllusion && !trigger.addsLaps()) extras.emplace("lap_next", trigger.lapTable());
        if (trigger.addsLaps()) {
            extras.emplace("lap_add", trigger.lapStep());
            extras.emplace("lap_out", trigger.lapOut());
        }
        addEmpty("", trigger.id(), trigger.from.middle(), trigger.from.heading, std::move(extras));
    }

    void addRide(const Ride& ride) {
        addEmpty("", ride.id, ride.start, ride.lift->facing,
                 {{"kind", "lift"},
                  {"shaft", ride.lift->shaft},
                  {"size", glm::abs(toYUp(ride.size))},
                  {"to", toYUp(ride.end)}});
    }

    void addLock(const LockedDoor& locked) {
        Extras extras{{"kind", "door"}, {"size", glm::dvec3{locked.size.y, locked.size.z, locked.size.x}}};
        if (const Locks& locks = locked.door->latch.locks; locks.size() > 1)
            extras.emplace("locks", std::vector(locks.begin(), locks.end()));
        addTo(extras, propertiesOf(locked.door->latch));
        addEmpty(locked.door->room, locked.id, locked.position, locked.door->facing, std::move(extras));
    }

    const Level& level_;
    LevelMap map_;
    GlbFile file_;
    std::map<std::string, int> groups_;
    std::map<std::string_view, const Patrol*> patrols_;
};

}  // namespace

std::string toGlb(const Level& level) {
    return GlbBuilder(level).build();
}

std::string toGlb(const std::string& name, const std::vector<Mesh>& meshes) {
    // Unreal makes an asset of each material, and one called floor would pass for the piece.
    GlbFile file({name}, "M_");
    for (const Mesh& mesh : meshes) file.addPrimitive(0, mesh);
    return std::move(file).bytes();
}

}  // namespace oddfloor
