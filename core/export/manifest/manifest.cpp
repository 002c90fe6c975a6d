#include "core/export/manifest/manifest.h"

#include <cmath>

#include "core/base/checksum.h"
#include "core/base/json.h"
#include "core/base/resources.h"
#include "core/base/text.h"
#include "core/base/text_rows.h"
#include "core/export/manifest/manifest_scene.h"
#include "core/export/manifest/manifest_values.h"
#include "core/level/level_json.h"
#include "core/level/seams.h"
#include "core/nav/patrols.h"
#include "core/plan/guides.h"
#include "core/scene/locked_doors.h"
#include "core/scene/positions.h"

namespace oddfloor {
namespace {

constexpr int kManifestVersion = 1;

Json textOrNull(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json describeRoom(const Room& room) {
    return {{"id", room.id},
            {"kind", room.kind},
            {"template", room.templateName},
            {"bounds", toJson(room.tiles.bounds())},
            {"turn", nameOf(room.transform)},
            {"height", plainNumber(metres(room.height))},
            {"theme", room.theme},
            {"sky", room.sky},
            {"tiles", rowsFromGrid(room.tiles, kStructureGlyphs)}};
}

Json describeCorridor(const Corridor& corridor) {
    return {{"cell", toJson(corridor.cell)},
            {"type", nameOf(corridor.type())},
            {"open", joined(corridor.open.names(), "")},
            {"pillars", corridor.pillars.names()},
            {"tag", corridor.tag}};
}

Json describeDoor(const Door& door) {
    return {{"room", door.room},
            {"to", textOrNull(door.to)},
            {"tiles", listOf(door.tiles, [](Point tile) { return toJson(tile); })},
            {"facing", nameOf(door.facing)},
            {"porch", door.porch},
            {"lock", textOrNull(door.lock)}};
}

Json describeSeam(const Seam& seam) {
    const bool isLoop = seam.kind == SeamKind::Loop;
    return {{"id", seam.id},
            {"kind", nameOf(seam.kind)},
            {"path", listOf(seam.path, [](Point block) { return toJson(blockAt(block)); })},
            {"laps", isLoop ? Json(seam.laps) : Json()},
            {"illusion", isLoop ? toJson(illusionOf(seam)) : Json()}};
}

Json describeTeleport(const TileMap& map, const Trigger& trigger) {
    return {{"id", trigger.id()},
            {"seam", trigger.seam->id},
            {"seam_kind", nameOf(trigger.seam->kind)},
            {"side", nameOf(trigger.side)},
            {"position", toJson(trigger.from.middle())},
            {"yaw", yawOf(trigger.from.heading)},
            {"size", toJson(glm::dvec3{kTriggerDepth, trigger.from.width(), heightOf(map, trigger)})},
            {"to", toJson(trigger.to.middle())},
            {"turn", 90 * trigger.quarterTurns()},
            {"lap_set", trigger.lapSet() > 0 ? Json(trigger.lapSet()) : Json()},
            {"lap_add", trigger.inIllusion ? Json(trigger.lapStep()) : Json()},
            {"lap_out", trigger.inIllusion ? Json(trigger.lapOut()) : Json()}};
}

Json describePortals(const TileMap& map) {
    Json portals = Json::array();
    for (const Trigger& trigger : map.triggers()) {
        if (trigger.seam->kind != SeamKind::Portal) continue;
        Trigger other = trigger;
        other.side = trigger.side == Side::Red ? Side::Blue : Side::Red;
        portals.push_back({{"id", trigger.id()},
                           {"other", other.id()},
                           {"position", toJson(trigger.from.middle())},
                           {"yaw", yawOf(opposite(trigger.from.heading))},
                           {"size", toJson(glm::dvec3{0, trigger.from.width(), heightOf(map, trigger)})},
                           {"recess", toJson(tilesOf(trigger.recess()))}});
    }
    return portals;
}

Json describePatrol(const TileMap& map, const PatrolPath& beat) {
    Json path = Json::array();
    for (const Stretch& stretch : stretchesOf(map, beat.path)) {
        if (path.empty() || path.back() != toJson(stretch.from)) path.push_back(toJson(stretch.from));
        path.push_back(toJson(stretch.to));
    }
    return {{"guard", beat.patrol->guard}, {"waypoints", beat.patrol->waypoints}, {"path", std::move(path)}};
}

Json describeProps(const TileMap& map, std::span<const PatrolPath> patrols) {
    Json props = Json::array();
    for (const Marker& marker : map.level().markers)
        if (marker.kind == MarkerKind::Prop)
            props.push_back({{"id", marker.id},
                             {"home", toJson(positionOf(map, marker.at))},
                             {"heard_by", hearersOf(marker, patrols)}});
    return props;
}

Json describeQuests(const Level& level) {
    std::map<std::string_view, std::map<double, std::string>> steps;
    for (const Marker& marker : level.markers)
        if (marker.kind == MarkerKind::Objective && !marker.text(kQuestProperty).empty())
            steps[marker.text(kQuestProperty)][marker.number(kStepProperty)] = marker.id;
    return listOf(steps, [](const auto& quest) -> Json {
        return {{"name", quest.first},
                {"objectives", listOf(quest.second, [](const auto& step) { return step.second; })}};
    });
}

Json describeKinds(const Catalog& catalog) {
    Json kinds = Json::object();
    for (const auto& [name, kind] : catalog.objects)
        kinds[name] = {{"footprint", toJson(kind.footprint)},
                       {"role", nameOf(kind.role)},
                       {"solid", kind.solid},
                       {"properties", toJson(kind.properties)}};
    return kinds;
}

Json describeLock(const LockedDoor& locked) {
    return {{"id", locked.id},
            {"lock", locked.door->lock},
            {"position", toJson(locked.position)},
            {"yaw", yawOf(locked.door->facing)},
            {"size", toJson(locked.size)}};
}

}  // namespace

std::string toManifest(const Level& level, const KitChoice& kit) {
    const TileMap map(level);
    const std::vector<PatrolPath> patrols = patrolPathsOf(map);
    const auto describeMarker = [&](const Marker& marker) -> Json {
        return {{"id", marker.id},
                {"kind", nameOf(marker.kind)},
                {"position", toJson(positionOf(map, marker.at))},
                {"yaw", yawOf(marker.facing)},
                {"room", textOrNull(marker.room)},
                {"properties", toJson(marker.properties)}};
    };
    Json manifest{{"format", "oddfloor-level"},
                  {"version", kManifestVersion},
                  {"generator", programVersion()},
                  {"level", level.name},
                  {"seed", level.seed},
                  {"hash", hashOf(level)},
                  {"kit", kit.kit ? Json(kit.kit->name) : Json()},
                  {"size", toJson(level.size)},
                  {"properties", toJson(level.properties)},
                  {"rooms", listOf(level.rooms, describeRoom)},
                  {"corridors", listOf(level.corridors, describeCorridor)},
                  {"doors", listOf(level.doors, describeDoor)},
                  {"locks", listOf(lockedDoorsOf(map), describeLock)},
                  {"markers", listOf(level.markers, describeMarker)},
                  {"quests", describeQuests(level)},
                  {"patrols", listOf(patrols, [&](const PatrolPath& beat) { return describePatrol(map, beat); })},
                  {"props", describeProps(map, patrols)},
                  {"seams", listOf(level.seams, describeSeam)},
                  {"teleports", listOf(map.triggers(), [&](const Trigger& one) { return describeTeleport(map, one); })},
                  {"portals", describePortals(map)},
                  {"anomalies",
                   {{"origin", toJson(level.anomalies.bounds().origin())},
                    {"map", rowsFromGrid(level.anomalies, kAnomalyGlyphs)}}},
                  {"objects", describeKinds(level.catalog)}};
    addScene(manifest, map, kit);
    return withChecksumKey(formatJson(manifest));
}

}  // namespace oddfloor
