#include "widgets/render/orbit_window.h"

#include <QMouseEvent>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QRenderSettings>
#include <cmath>

#include "widgets/render/opengl.h"

namespace oddfloor {
namespace {

constexpr float kFramedHeight = 3;

}  // namespace

OrbitWindow::OrbitWindow() : root_(new Qt3DCore::QEntity) {
    // The base class has just asked for 4.3 in both places.
    setFormat(neededFormat(format()));
    QSurfaceFormat::setDefaultFormat(format());
    renderSettings()->setRenderPolicy(Qt3DRender::QRenderSettings::OnDemand);
    setRootEntity(root_);
}

void OrbitWindow::lookAt(Rect tiles, Size views) {
    tiles_ = tiles;
    views_ = views;
    placeCamera();
}

std::pair<QVector3D, QVector3D> OrbitWindow::rayThrough(QPointF pixel) const {
    return {orbit_.eye(), orbit_.rayThrough(withinView(pixel), viewSize())};
}

QPointF OrbitWindow::withinView(QPointF pixel) const {
    return {std::fmod(pixel.x(), viewSize().width()), std::fmod(pixel.y(), viewSize().height())};
}

void OrbitWindow::setTop(float top) {
    top_ = top;
    placeCamera();
}

void OrbitWindow::frameAll() {
    framed_ = true;
    placeCamera();
}

void OrbitWindow::placeCamera() {
    if (size().isEmpty()) return;
    if (framed_ && !tiles_.empty()) orbit_.frame(tiles_, top_, kFramedHeight, viewSize());
    const auto across = static_cast<float>(tiles_.width + tiles_.height) + top_;
    camera()->lens()->setPerspectiveProjection(OrbitCamera::kFieldOfView,
                                               static_cast<float>(viewSize().width() / viewSize().height()),
                                               orbit_.distance() / 30, 2 * (orbit_.distance() + across));
    camera()->setPosition(orbit_.eye());
    camera()->setViewCenter(orbit_.target());
    camera()->setUpVector({0, 0, 1});
}

void OrbitWindow::resizeEvent(QResizeEvent* /*event*/) {
    placeCamera();
}

void OrbitWindow::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
    dragged_ = false;
}

void OrbitWindow::mouseReleaseEvent(QMouseEvent* event) {
    if (!dragged_ && event->button() == Qt::LeftButton) clicked(event->position());
}

void OrbitWindow::mouseMoveEvent(QMouseEvent* event) {
    constexpr int kShakyHandPixels = 4;
    if (event->buttons() == Qt::NoButton ||
        (!dragged_ && (event->position() - pointer_).manhattanLength() < kShakyHandPixels))
        return;
    const QPointF moved = event->position() - std::exchange(pointer_, event->position());
    dragged_ = true;
    framed_ = false;
    if (event->buttons().testFlag(Qt::MiddleButton) || event->modifiers().testFlag(Qt::ShiftModifier))
        orbit_.pan(moved, viewSize());
    else
        orbit_.orbit(moved);
    placeCamera();
}

void OrbitWindow::wheelEvent(QWheelEvent* event) {
    framed_ = false;
    orbit_.zoom(std::pow(0.82F, static_cast<float>(event->angleDelta().y()) / 120), withinView(event->position()),
                viewSize());
    placeCamera();
}

}  // namespace oddfloor
