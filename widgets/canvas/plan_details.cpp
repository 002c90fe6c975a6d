#include "widgets/canvas/plan_details.h"

#include "core/base/text.h"
#include "core/edit/seam_pins.h"
#include "core/level/seams.h"
#include "core/nav/patrols.h"
#include "core/plan/seam_shapes.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

QString describeRoom(const Storey& storey, const Room& room) {
    const auto doors =
        std::ranges::count(storey.doors, room.id, &Door::room) + std::ranges::count(storey.doors, room.id, &Door::to);
    if (room.role != RoomRole::Asked) return qs(room.id + ", " + counted(doors, "door"));
    QString turn = mirrors(room.transform) ? ", mirrored" : "";
    if (const int quarters = quarterTurns(room.transform); quarters > 0)
        turn += QString(", turned %1°").arg(90 * quarters);
    return qs(room.id + ": template " + room.templateName + ", " + counted(doors, "door")) + turn;
}

QString describeCorridor(const Corridor& corridor) {
    return qs("Corridor: " + std::string(nameOf(corridor.type())) + ", open " + joined(corridor.open.names(), "") +
              ", " + counted(corridor.pillars.size(), "pillar") + ", tag " + std::to_string(corridor.tag));
}

QStringList describeMarker(const LevelMap& map, int storey, const Marker& marker) {
    const std::vector<Patrol>& patrols = map.level().patrols;
    QStringList lines{titleOf(nameOf(marker.kind))};
    for (const auto& [key, value] : marker.properties) lines.back() += ", " + qs(key) + ": " + qs(toText(value));
    if (const auto patrol = std::ranges::find(patrols, marker.id, &Patrol::guard); patrol != patrols.end())
        lines << "Patrols through " + qs(joined(patrol->waypoints));
    if (marker.kind != MarkerKind::Prop) return lines;
    const std::vector<std::string> guards = hearersOf({storey, &marker}, patrolPathsOf(map));
    return lines << (guards.empty() ? "No patrol would hear it" : "Heard by " + qs(joined(guards)));
}

constexpr std::array<const char*, kNames<SeamKind>.size()> kWhatSeamsDo{
    "who passes here goes round its ring first",
    "who passes here climbs its flight, to the same floor",
    "who passes here climbs its flights, to the same floor",
    "it leads out of the doorway with the same letter",
    "its door leads into the room beside the level",
    "who passes here comes round its block",
    "who goes back through one of its bends comes out before the other"};

QString describeSeam(const Seam& seam, Point tile) {
    const QString name = qs(seam.id);
    if (ringBoundsOf(seam).contains(tile)) return name + ": its illusion space, where the laps are walked";
    if (!seam.portals.empty()) return qs(summaryOf(seam)) + ": " + kWhatSeamsDo.at(static_cast<size_t>(seam.kind));
    if (seam.kind == SeamKind::Loop) return name + ": a loop of " + qs(counted(seam.laps, "lap"));
    if (isStairs(seam.kind)) return name + ": " + qs(nounOf(seam.kind)) + ", climbed from the red side";
    const bool isRed = blockAt(seam.path[1]).contains(tile);
    return name + ": leads to cell " + qs(toText(cellOf(isRed ? seam.path.back() : seam.path.front())));
}

QString describeDoor(const Door& door) {
    return "Door, facing " + qs(nameOf(door.facing)) + (door.porch ? ", with a porch" : "") +
           (door.latch.isPlain() ? "" : ": " + qs(toText(door.latch)));
}

}  // namespace

QStringList describeTile(const LevelMap& maps, int number, Point tile) {
    const TileMap& map = maps[number];
    const Storey& storey = map.storey();
    const Level& level = map.level();
    QStringList lines;
    if (const Room* room = map.roomAt(tile)) lines << describeRoom(storey, *room);
    if (const Corridor* corridor = map.corridorAt(tile)) lines << describeCorridor(*corridor);
    for (const Connector* connector : map.connectors())
        if (connector->tiles.contains(tile))
            lines << QString("%1: %2 to storey %3")
                         .arg(qs(connector->shaft), connector->from == number ? "up" : "down")
                         .arg(connector->from + connector->to() - number);
    if (map[tile].inWell()) lines << "Open to the room below";
    for (const Seam& seam : storey.seams)
        if (covers(seam, Rect::at(tile))) lines << describeSeam(seam, tile);
    if (const auto grip = seamAt(level, number, tile); grip && !grip->seam->portals.empty())
        lines << describeSeam(*grip->seam, tile);
    if (const auto lap = lapAt(level, number, tile))
        lines << QString("Paint or erase objects here to change lap %1 of %2").arg(lap->lap).arg(qs(lap->loop->id));
    for (const Door& door : storey.doors)
        if (door.doorway().contains(tile)) lines << describeDoor(door);
    for (const Object& object : storey.objects)
        if (level.tilesOf(object).contains(tile))
            lines << titleOf(object.kind) + ", facing " + qs(nameOf(object.facing));
    for (const Marker& marker : storey.markers)
        if (marker.at.tile == tile && marker.kind != MarkerKind::Room) lines << describeMarker(maps, number, marker);
    return lines;
}

QString legendText(const Plan& plan) {
    constexpr std::array kGlyphs{"■", "●", "▲", "━"};
    QStringList entries;
    for (const LegendEntry& entry : plan.legend)
        entries << QString("<nobr><span style='color:%1'>%2</span>&nbsp;%3</nobr>")
                       .arg(qs(toText(entry.colour)), kGlyphs.at(static_cast<size_t>(entry.form)),
                            qs(entry.name).toHtmlEscaped().replace(' ', "&nbsp;"));
    return "<small>" + entries.join("&nbsp; ") + "</small>";
}

}  // namespace oddfloor
