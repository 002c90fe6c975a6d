#include "widgets/walk/hud.h"

#include <QFontMetrics>

#include "widgets/canvas/sheet.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

constexpr int kMargin = 10;
constexpr int kPadding = 6;
constexpr int kCrosshairRoom = 20;

QImage blankImage(QSize size, const QWindow& window) {
    QImage image(size * window.devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(window.devicePixelRatio());
    image.fill(Qt::transparent);
    return image;
}

Overlay mapOf(const Plan& plan, const Pose& pose, bool whole, const QWindow& window) {
    constexpr double kPixelsPerTile = 6;
    const Rect tiles = plan.bounds.grown(1);
    const QSize room = window.size() - QSize(8 * kMargin, 10 * kMargin);
    const int side = std::clamp(std::min(window.width(), window.height()) / 3, 1, 220);
    const QSize size = whole ? QSize(tiles.width, tiles.height).scaled(room.expandedTo({1, 1}), Qt::KeepAspectRatio)
                             : QSize(side, side);
    ViewTransform view{{}, whole ? 1.0 * size.width() / tiles.width : kPixelsPerTile};
    view.origin = whole ? -view.toPixel(tiles.x, tiles.endY())
                        : QPointF((QPointF(side, side) / 2 - view.toPixel(pose.position.x, pose.position.y)).toPoint());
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

QString promptOf(const Level& level, const Walker& walker) {
    const auto target = walker.target();
    if (!target) return {};
    if (!target->isDoor) return QObject::tr("E: take the %1").arg(qs(nameOf(level.markers[target->index].kind)));
    if (walker.belongings().isLocked(target->index))
        return QObject::tr("Needs the %1 key").arg(qs(level.doors[target->index].lock));
    return walker.belongings().isOpening(target->index) ? QObject::tr("E: shut") : QObject::tr("E: open");
}

}  // namespace

QString statusOf(const Scenery& scenery, const Walker& walker, bool triggers) {
    const Level& level = scenery.level();
    const Point tile = walker.spot().tile;
    const Room* room = scenery.terrain().map().roomAt(tile);
    QStringList parts{room ? qs(room->id) : QObject::tr("corridor"),
                      QObject::tr("%1 m walked").arg(qRound(walker.metresWalked()))};
    int collected = 0;
    for (const int index : walker.belongings().taken()) {
        const Marker& marker = level.markers[index];
        if (marker.kind == MarkerKind::Key) parts << QObject::tr("%1 key").arg(qs(lockOpenedBy(marker)));
        if (marker.kind == MarkerKind::Collectible) ++collected;
    }
    if (const auto all = std::ranges::count(level.markers, MarkerKind::Collectible, &Marker::kind); all > 0)
        parts << QObject::tr("%1 of %2 collected").arg(collected).arg(all);
    if (walker.hasReachedExit()) parts << QObject::tr("exit reached");
    QString status = parts.join(QStringLiteral(" · "));
    if (!triggers) return status;
    const Seam* loop = level.illusionAt(tile);
    status += '\n' + (loop ? QObject::tr("%1: lap %2 of %3")
                                 .arg(qs(loop->id), QString::number(walker.lap()), QString::number(loop->laps))
                           : QObject::tr("in no loop"));
    if (walker.lastCrossed()) status += QObject::tr(" · last trigger: %1").arg(qs(walker.lastCrossed()->id()));
    return status;
}

const QImage& Hud::Caption::showing(const QString& wanted, const QWindow& window, bool underCrosshair) {
    const QRect room(0, 0, std::max(window.width() - 4 * kMargin, 1), window.height());
    const int flags = Qt::TextWordWrap | (underCrosshair ? Qt::AlignHCenter : Qt::AlignLeft);
    const QSize written = QFontMetrics(QFont()).boundingRect(room, flags, wanted).size();
    const QRect box(QPoint(0, underCrosshair ? kCrosshairRoom : 0), written + 2 * QSize(kPadding, kPadding));
    const QSize size(box.width(), box.bottom() + 1);
    if (std::exchange(text, wanted) == wanted && image.deviceIndependentSize() == size) return image;
    image = blankImage(size, window);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::white);
    if (underCrosshair) painter.drawEllipse(QPointF(size.width() / 2.0, 3), 2.5, 2.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 18, 24, 190));
    if (!text.isEmpty()) painter.drawRoundedRect(box, 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(box.marginsRemoved({kPadding, kPadding, kPadding, kPadding}), flags, text);
    return image;
}

std::array<Overlay, kMostOverlays> Hud::overlaysFor(const Scenery& scenery, const Walker& walker, Options options,
                                                    const QWindow& window) {
    if (!options.shown) return {};
    const QImage& status = status_.showing(statusOf(scenery, walker, options.triggers), window);
    const QImage& prompt = prompt_.showing(
        options.paused ? QObject::tr("Click to walk on") : promptOf(scenery.level(), walker), window, true);
    const QImage& keys = keys_.showing(
        QObject::tr(
            "WASD walk · Shift run · Space jump · C crouch · E use · M map · T triggers · H hide this · Esc leave"),
        window);
    const int keysTop = window.height() - kMargin - keys.deviceIndependentSize().toSize().height();
    const int promptLeft = (window.width() - prompt.deviceIndependentSize().toSize().width()) / 2;
    return {mapOf(scenery.plan(), walker.feet(), options.wholeMap, window),
            Overlay{status, {kMargin, keysTop - kPadding - status.deviceIndependentSize().toSize().height()}},
            Overlay{options.wholeMap ? QImage() : prompt, {promptLeft, window.height() / 2 - 3}},
            Overlay{keys, {kMargin, keysTop}}};
}

}  // namespace oddfloor
