#include "widgets/canvas/plan_details.h"

#include "core/base/text.h"
#include "core/level/seams.h"
#include "core/nav/patrols.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

QString describeRoom(const Level& level, const Room& room) {
    const auto doors =
        std::ranges::count(level.doors, room.id, &Door::room) + std::ranges::count(level.doors, room.id, &Door::to);
    QString turn = mirrors(room.transform) ? ", mirrored" : "";
    if (const int quarters = quarterTurns(room.transform); quarters > 0)
        turn += QString(", turned %1°").arg(90 * quarters);
    return qs(room.id + ": template " + room.templateName + ", " + counted(doors, "door")) + turn;
}

QString describeCorridor(const Corridor& corridor) {
    return qs("Corridor: " + std::string(nameOf(corridor.type())) + ", open " + joined(corridor.open.names(), "") +
              ", " + counted(corridor.pillars.size(), "pillar") + ", tag " + std::to_string(corridor.tag));
}

QStringList describeMarker(const TileMap& map, const Marker& marker) {
    const std::vector<Patrol>& patrols = map.level().patrols;
    QStringList lines{titleOf(nameOf(marker.kind))};
    for (const auto& [key, value] : marker.properties) lines.back() += ", " + qs(key) + ": " + qs(toText(value));
    if (const auto patrol = std::ranges::find(patrols, marker.id, &Patrol::guard); patrol != patrols.end())
        lines << "Patrols through " + qs(joined(patrol->waypoints));
    if (marker.kind != MarkerKind::Prop) return lines;
    const std::vector<std::string> guards = hearersOf(marker, patrolPathsOf(map));
    return lines << (guards.empty() ? "No patrol would hear it" : "Heard by " + qs(joined(guards)));
}

QString describeSeam(const Seam& seam, Point tile) {
    const QString name = qs(seam.id);
    if (illusionOf(seam).contains(tile)) return name + ": its illusion space, where the laps are walked";
    if (seam.kind == SeamKind::Loop) return name + ": a loop of " + qs(counted(seam.laps, "lap"));
    if (isStairs(seam.kind)) return name + ": " + qs(nounOf(seam.kind)) + ", climbed from the red side";
    const bool isRed = blockAt(seam.path[1]).contains(tile);
    return name + ": leads to cell " + qs(toText(cellOf(isRed ? seam.path.back() : seam.path.front())));
}

}  // namespace

QStringList describeTile(const TileMap& map, Point tile) {
    const Level& level = map.level();
    QStringList lines;
    if (const Room* room = map.roomAt(tile)) lines << describeRoom(level, *room);
    if (const Corridor* corridor = map.corridorAt(tile)) lines << describeCorridor(*corridor);
    for (const Seam& seam : level.seams)
        if (covers(seam, Rect::at(tile))) lines << describeSeam(seam, tile);
    for (const Door& door : level.doors)
        if (door.passage().contains(tile))
            lines << "Door, facing " + qs(nameOf(door.facing)) + (door.porch ? ", with a porch" : "") +
                         (door.lock.empty() ? "" : ", locked: " + qs(door.lock));
    for (const Object& object : level.objects)
        if (level.tilesOf(object).contains(tile))
            lines << titleOf(object.kind) + ", facing " + qs(nameOf(object.facing));
    for (const Marker& marker : level.markers)
        if (marker.at.tile == tile && marker.kind != MarkerKind::Room) lines << describeMarker(map, marker);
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
