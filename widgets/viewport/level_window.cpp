#include "widgets/viewport/level_window.h"

#include <QMouseEvent>
#include <Qt3DCore/QEntity>
#include <Qt3DExtras/QForwardRenderer>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QRenderSettings>
#include <cmath>

#include "widgets/viewport/entities.h"
#include "widgets/viewport/opengl.h"

namespace oddfloor {
namespace {

constexpr float kFramedHeight = 3;

}  // namespace

LevelWindow::LevelWindow(std::function<void(QVector3D, QVector3D)> onClick)
    : onClick_(std::move(onClick)), root_(new Qt3DCore::QEntity), material_(makeMaterial(makeEffect("level"), root_)) {
    // The base class has just asked for 4.3 in both places.
    setFormat(neededFormat(format()));
    QSurfaceFormat::setDefaultFormat(format());
    renderSettings()->setRenderPolicy(Qt3DRender::QRenderSettings::OnDemand);
    defaultFrameGraph()->setClearColor(kBackdrop);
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
        if (!drawn_.contains(key)) drawn_[key] = draw(batch);
    showChosen();
    tiles_ = tiles;
    placeCamera();
}

void LevelWindow::showSelection(const DrawBatch& batch) {
    if (batch == selection_.batch) return;
    delete selection_.entity;
    selection_ = batch.indices.isEmpty() ? Drawn{} : draw(batch);
}

void LevelWindow::showCeilings(bool shown) {
    ceilings_ = shown;
    showChosen();
}

void LevelWindow::showGuides(GuideSet guides) {
    guides_ = guides;
    showChosen();
}

LevelWindow::Drawn LevelWindow::draw(const DrawBatch& batch) {
    const BatchEntity drawn(material_, root_);
    drawn.fill(batch);
    return {batch, drawn.entity()};
}

void LevelWindow::showChosen() {
    for (const auto& [key, drawn] : drawn_)
        drawn.entity->setEnabled((ceilings_ || !key.ceiling) && guides_.includes(key.needs));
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
    if (!dragged_ && event->button() == Qt::LeftButton) std::apply(onClick_, rayThrough(event->position()));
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
