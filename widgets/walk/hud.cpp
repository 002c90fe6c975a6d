#include "widgets/walk/hud.h"

#include "core/level/laps.h"
#include "core/level/seams.h"
#include "core/scene/positions.h"
#include "widgets/canvas/sheet.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

constexpr int kMargin = 10;

Overlay mapOf(const Plan& plan, const Pose& pose, bool whole, const QWindow& window) {
    constexpr double kPixelsPerTile = 6;
    const Rect tiles = plan.bounds.grown(1);
    const QSize room = window.size() - QSize(8 * kMargin, 10 * kMargin);
    const int side = std::clamp(std::min(window.width(), window.height()) / 3, 1, 220);
    const QSize size = whole ? QSize(tiles.width, tiles.height).scaled(room.expandedTo({1, 1}), Qt::KeepAspectRatio)
                             : QSize(side, side);
    ViewTransform view = whole ? ViewTransform::fitting(tiles, QRect({}, size)) : ViewTransform{{}, kPixelsPerTile};
    if (!whole) view.origin = (QPointF(side, side) / 2 - view.toPixel(pose.position.x, pose.position.y)).toPoint();
    QImage image = blankImage(size, window);
    QPainter painter(&image);
    painter.fillRect(QRect({}, size), toQColor(kPaperInk, 0.92));
    painter.setRenderHint(QPainter::Antialiasing);
    Sheet(painter, view, QRect({}, size)).draw(plan.shapes);
    painter.translate(view.toPixel(pose.position.x, pose.position.y));
    painter.rotate(-glm::degrees(pose.yaw));
    painter.setPen(QPen(Qt::black, 1.5));
    painter.setBrush(Qt::yellow);
    painter.drawPolygon(QPolygonF{{9, 0}, {-6, 6}, {-3, 0}, {-6, -6}});
    return {image, whole ? QPoint(window.width() - size.width(), window.height() - size.height()) / 2
                         : QPoint(window.width() - side - kMargin, kMargin)};
}

QString promptOf(const Terrain& terrain, const Walker& walker) {
    QStringList rides;
    if (walker.canRide(1)) rides << tr("E: up");
    if (walker.canRide(-1)) rides << tr("Q: down");
    if (!rides.isEmpty()) return rides.join(QStringLiteral(" · "));

    const auto target = walker.target();
    if (!target) return {};
    if (!target->isDoor) {
        const MarkerKind kind = terrain.markers()[target->index]->kind;
        return kind == MarkerKind::Switch ? tr("E: throw the switch") : tr("E: take the %1").arg(qs(nameOf(kind)));
    }
    const WalkProgress& progress = walker.progress();
    if (progress.isOpening(target->index)) return tr("E: shut");
    if (!progress.opensFrom(target->index, walker.feet().position)) return tr("Opens from the other side");
    const Locks missing = progress.missingFor(target->index);
    if (missing.empty()) return terrain.doors()[target->index]->latch.secret ? tr("E: push the wall") : tr("E: open");
    const auto isItsSwitch = [&](const auto& marker) {
        return marker->kind == MarkerKind::Switch && lockOpenedBy(*marker) == missing.front();
    };
    if (missing.size() > 1) return tr("Needs %1").arg(qs(toText(missing)));
    return (std::ranges::any_of(terrain.markers(), isItsSwitch) ? tr("Needs the %1 switch") : tr("Needs the %1 key"))
        .arg(qs(missing.front()));
}

}  // namespace

QString statusOf(const WalkScene& walkScene, const Walker& walker, bool triggers) {
    const Level& level = walkScene.level();
    const auto [storey, spot] = walker.location();
    const Point tile = spot.tile;
    const Room* room = walkScene.terrain().map()[storey].roomAt(tile);
    QStringList parts{room ? qs(room->role == RoomRole::Inside ? room->templateName : room->id) : tr("corridor"),
                      tr("%1 m walked").arg(qRound(walker.metresWalked()))};
    if (level.storeyCount() > 1) parts.prepend(tr("storey %1").arg(storey));
    int collected = 0;
    std::set<std::string_view> told;
    for (const int index : walker.progress().taken()) {
        const Marker& marker = *walkScene.terrain().markers()[index];
        const std::string_view lock = lockOpenedBy(marker);
        if (const int held = walker.progress().keyring().countOf(lock);
            marker.kind == MarkerKind::Key && held > 0 && told.insert(lock).second)
            parts << (held == 1 ? tr("%1 key").arg(qs(lock)) : tr("%1 %2 keys").arg(held).arg(qs(lock)));
        if (marker.kind == MarkerKind::Switch) parts << tr("%1 switch thrown").arg(qs(lock));
        if (marker.kind == MarkerKind::Collectible) ++collected;
    }
    if (const auto all = countOf(level, &Storey::markers, MarkerKind::Collectible, &Marker::kind); all > 0)
        parts << tr("%1 of %2 collected").arg(collected).arg(all);
    if (walker.hasReachedExit()) parts << tr("exit reached");
    QString status = parts.join(QStringLiteral(" · "));
    if (!triggers) return status;
    const Seam* loop = walker.lap() > 0 ? level.illusionAt(storey, tile) : nullptr;
    status += '\n' + (loop ? tr("%1: lap %2 of %3")
                                 .arg(qs(loop->id), QString::number(lapOfCount(*loop, walker.lap())),
                                      QString::number(loop->laps))
                           : tr("in no loop"));
    if (walker.lastCrossed()) status += tr(" · last trigger: %1").arg(qs(walker.lastCrossed()->id()));
    return status;
}

QSize Hud::Caption::show(const QString& wanted, const QWindow& window) {
    if (const int room = window.width() - 2 * kMargin; wanted != text || room != widest)
        image = captionImage(text = wanted, widest = room, window);
    return image.deviceIndependentSize().toSize();
}

std::vector<Overlay> Hud::overlaysFor(const WalkScene& walkScene, const Walker& walker, const Options& options,
                                      const QWindow& window) {
    constexpr QSize kCrosshair(6, 6);
    if (!options.shown) return {};
    // Unless triggers are asked for, the map keeps the secret of a seam too.
    Pose onMap = walker.feet();
    if (const Seam* seam = walkScene.level().illusionAt(walker.location().storey, walker.location().spot.tile);
        seam && !options.triggers)
        onMap.position = seam->annex.empty() ? onMap.position - glm::dvec3(seam->illusion.x, seam->illusion.y, 0)
                                             : middleOf(siteOf(*seam));
    const Overlay map =
        mapOf(walkScene.plan(walker.location().storey, options.triggers), onMap, options.wholeMap, window);
    const QSize keys = keys_.show(
        tr("WASD walk · Shift run · Space jump · C crouch · E use · M map · T triggers · H hide this · Esc leave"),
        window);
    const Overlay keyLine{keys_.image, {kMargin, window.height() - kMargin - keys.height()}};
    if (options.wholeMap) return {map, keyLine};

    if (crosshair_.isNull()) {
        crosshair_ = blankImage(kCrosshair, window);
        QPainter painter(&crosshair_);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(Qt::white);
        painter.drawEllipse(QRectF({}, kCrosshair).adjusted(0.5, 0.5, -0.5, -0.5));
    }
    const QPoint middle(window.width() / 2, window.height() / 2);
    const QSize status = status_.show((options.heading.isEmpty() ? "" : options.heading + QStringLiteral(" · ")) +
                                          statusOf(walkScene, walker, options.triggers),
                                      window);
    const QSize prompt =
        prompt_.show(options.paused ? tr("Click to walk on") : promptOf(walkScene.terrain(), walker), window);
    return {map,
            keyLine,
            {status_.image, keyLine.at - QPoint(0, status.height() + kMargin / 2)},
            {crosshair_, middle - QPoint(kCrosshair.width(), kCrosshair.height()) / 2},
            {prompt_.image, middle + QPoint(-prompt.width() / 2, 2 * kMargin)}};
}

}  // namespace oddfloor
