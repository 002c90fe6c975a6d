#include "widgets/viewport/level_window.h"

#include <QMouseEvent>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <Qt3DCore/QEntity>
#include <Qt3DExtras/QForwardRenderer>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QRenderSettings>
#include <cmath>

#include "widgets/viewport/entities.h"

namespace oddfloor {
namespace {

constexpr float kFramedHeight = 3;

QSurfaceFormat neededFormat(QSurfaceFormat format = {}) {
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

}  // namespace

QString whyNoOpenGl() {
    // The default renderer draws nothing for a GLSL technique, and crashes without OpenGL.
    qputenv("QT3D_RENDERER", "opengl");
    QOpenGLContext context;
    context.setFormat(neededFormat());
    if (!context.create()) return QObject::tr("this display offers no OpenGL 3.3");
    QOffscreenSurface surface;
    surface.setFormat(context.format());
    surface.create();
    if (!context.makeCurrent(&surface)) return QObject::tr("OpenGL could not be started");
    if (context.format().version() < std::pair{3, 3})
        return QObject::tr("the graphics driver's OpenGL is older than 3.3");
    return {};
}

LevelWindow::LevelWindow(std::function<void(QVector3D, QVector3D)> onClick)
    : onClick_(std::move(onClick)), root_(new Qt3DCore::QEntity), material_(makeLevelMaterial(root_)) {
    // The base class has just asked for 4.3 in both places.
    setFormat(neededFormat(format()));
    QSurfaceFormat::setDefaultFormat(format());
    renderSettings()->setRenderPolicy(Qt3DRender::QRenderSettings::OnDemand);
    defaultFrameGraph()->setClearColor(QColor(0x1c, 0x20, 0x28));
    setRootEntity(root_);
}

void LevelWindow::display(const DrawBatches& batches, Rect tiles) {
    std::erase_if(drawn_, [&](const auto& entry) {
        const auto wanted = batches.find(entry.first);
        const bool outdated = wanted == batches.end() || wanted->second != entry.second.batch;
        if (outdated) delete entry.second.entity;
        return outdated;
    });
    for (const auto& [key, batch] : batches)
        if (!drawn_.contains(key)) drawn_[key] = {batch, makeBatchEntity(batch, material_, root_)};
    showCeilings(ceilings_);
    tiles_ = tiles;
    placeCamera();
}

void LevelWindow::showSelection(const DrawBatch& batch) {
    if (batch == selection_.batch) return;
    delete selection_.entity;
    selection_ = {batch, batch.indices.isEmpty() ? nullptr : makeBatchEntity(batch, material_, root_)};
}

void LevelWindow::showCeilings(bool shown) {
    ceilings_ = shown;
    for (const auto& [key, drawn] : drawn_) drawn.entity->setEnabled(shown || !key.ceiling);
}

void LevelWindow::frameAll() {
    framed_ = true;
    placeCamera();
}

void LevelWindow::placeCamera() {
    if (size().isEmpty()) return;
    if (framed_ && !tiles_.empty()) orbit_.frame(tiles_, kFramedHeight, size());
    const auto across = static_cast<float>(tiles_.width + tiles_.height);
    camera()->lens()->setPerspectiveProjection(OrbitCamera::kFieldOfView,
                                               static_cast<float>(width()) / static_cast<float>(height()),
                                               orbit_.distance() / 30, 2 * (orbit_.distance() + across));
    camera()->setPosition(orbit_.eye());
    camera()->setViewCenter(orbit_.target());
    camera()->setUpVector({0, 0, 1});
}

void LevelWindow::resizeEvent(QResizeEvent* /*event*/) {
    placeCamera();
}

void LevelWindow::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
    dragged_ = false;
}

void LevelWindow::mouseReleaseEvent(QMouseEvent* event) {
    if (!dragged_ && event->button() == Qt::LeftButton)
        onClick_(orbit_.eye(), orbit_.rayThrough(event->position(), size()));
}

void LevelWindow::mouseMoveEvent(QMouseEvent* event) {
    constexpr int kShakyHandPixels = 4;
    if (event->buttons() == Qt::NoButton ||
        (!dragged_ && (event->position() - pointer_).manhattanLength() < kShakyHandPixels))
        return;
    const QPointF moved = event->position() - std::exchange(pointer_, event->position());
    dragged_ = true;
    framed_ = false;
    if (event->buttons().testFlag(Qt::MiddleButton) || event->modifiers().testFlag(Qt::ShiftModifier))
        orbit_.pan(moved, size());
    else
        orbit_.orbit(moved);
    placeCamera();
}

void LevelWindow::wheelEvent(QWheelEvent* event) {
    framed_ = false;
    orbit_.zoom(std::pow(0.82F, static_cast<float>(event->angleDelta().y()) / 120), event->position(), size());
    placeCamera();
}

}  // namespace oddfloor
