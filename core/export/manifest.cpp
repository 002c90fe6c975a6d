#include <cmath>

#include "core/base/json.h"
#include "core/base/resources.h"
#include "core/base/text.h"
#include "core/base/text_rows.h"
#include "core/export/formats.h"
#include "core/level/level_json.h"
#include "core/level/patrols.h"
#include "core/level/seams.h"
#include "core/plan/guides.h"
#include "core/scene/piece_sink.h"

namespace oddfloor {
namespace {

constexpr int kManifestVersion = 1;

Json vector(glm::dvec3 value) {
    const auto toMillimetre = [](double length) { return plainNumber(std::round(length * 1000) / 1000); };
    return Json::array({toMillimetre(value.x), toMillimetre(value.y), toMillimetre(value.z)});
}

Json textOrNull(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

template <class Items, class Describe>
Json listOf(const Items& items, Describe describe) {
    Json list = Json::array();
    for (const auto& item : items) list.push_back(describe(item));
    return list;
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
            {"position", vector(trigger.from.middle())},
            {"yaw", yawOf(trigger.from.heading)},
            {"size", vector({kTriggerDepth, trigger.from.width(), heightOf(map, trigger)})},
            {"to", vector(trigger.to.middle())},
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
                           {"position", vector(trigger.from.middle())},
                           {"yaw", yawOf(opposite(trigger.from.heading))},
                           {"size", vector({0, trigger.from.width(), heightOf(map, trigger)})},
                           {"recess", toJson(tilesOf(trigger.recess()))}});
    }
    return portals;
}

Json describePatrol(const TileMap& map, const Beat& beat) {
    Json path = Json::array();
    for (const Stretch& stretch : stretchesOf(map, beat.path)) {
        if (path.empty() || path.back() != vector(stretch.from)) path.push_back(vector(stretch.from));
        path.push_back(vector(stretch.to));
    }
    return {{"guard", beat.patrol->guard}, {"waypoints", beat.patrol->waypoints}, {"path", std::move(path)}};
}

Json describeProps(const TileMap& map, std::span<const Beat> beats) {
    Json props = Json::array();
    for (const Marker& marker : map.level().markers)
        if (marker.kind == MarkerKind::Prop)
            props.push_back({{"id", marker.id},
                             {"home", vector(positionOf(map, marker.at))},
                             {"heard_by", hearersOf(marker, beats)}});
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

Json describePiece(const Piece& piece) {
    return {{"id", piece.id},
            {"kind", piece.kindName()},
            {"position", vector(piece.position)},
            {"yaw", yawOf(piece.facing)},
            {"size", vector(piece.size)},
            {"theme", piece.theme},
            {"anomaly", nameOf(piece.anomaly)}};
}

}  // namespace

std::string toManifest(const Level& level) {
    const TileMap map(level);
    const std::vector<Beat> beats = beatsOf(map);
    const auto describeMarker = [&](const Marker& marker) -> Json {
        return {{"id", marker.id},
                {"kind", nameOf(marker.kind)},
                {"position", vector(positionOf(map, marker.at))},
                {"yaw", yawOf(marker.facing)},
                {"room", textOrNull(marker.room)},
                {"properties", toJson(marker.properties)}};
    };
    return formatJson(
        {{"format", "oddfloor-level"},
         {"version", kManifestVersion},
         {"generator", programVersion()},
         {"level", level.name},
         {"seed", level.seed},
         {"hash", hashOf(level)},
         {"size", toJson(level.size)},
         {"properties", toJson(level.properties)},
         {"rooms", listOf(level.rooms, describeRoom)},
         {"corridors", listOf(level.corridors, describeCorridor)},
         {"doors", listOf(level.doors, describeDoor)},
         {"markers", listOf(level.markers, describeMarker)},
         {"quests", describeQuests(level)},
         {"patrols", listOf(beats, [&](const Beat& beat) { return describePatrol(map, beat); })},
         {"props", describeProps(map, beats)},
         {"seams", listOf(level.seams, describeSeam)},
         {"teleports", listOf(map.triggers(), [&](const Trigger& one) { return describeTeleport(map, one); })},
         {"portals", describePortals(map)},
         {"anomalies",
          {{"origin", toJson(level.anomalies.bounds().origin())},
           {"map", rowsFromGrid(level.anomalies, kAnomalyGlyphs)}}},
         {"objects", describeKinds(level.catalog)},
         {"pieces", listOf(buildScene(level).pieces, describePiece)}});
}

}  // namespace oddfloor
