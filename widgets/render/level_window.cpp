#include "widgets/render/level_window.h"

#include <Qt3DCore/QEntity>
#include <Qt3DExtras/QForwardRenderer>

#include "widgets/render/entities.h"
#include "widgets/render/opengl.h"

namespace oddfloor {

LevelWindow::LevelWindow(std::function<void(QVector3D, QVector3D)> onClick)
    : onClick_(std::move(onClick)), material_(makeMaterial(makeEffect("level"), root())) {
    defaultFrameGraph()->setClearColor(kBackdrop);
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
    lookAt(tiles);
}

void LevelWindow::showSelection(const DrawBatch& batch, int storey) {
    if (batch == selection_.batch) return;
    delete selection_.entity;
    selection_ = batch.indices.isEmpty() ? Drawn{} : draw(batch);
    selectedStorey_ = storey;
    showChosen();
}

void LevelWindow::showStoreys(StoreyView view) {
    if (std::exchange(storeys_, view).top != view.top) setTop(view.top);
    showChosen();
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
    const BatchEntity drawn(material_, root());
    drawn.fill(batch);
    auto* lift = new Qt3DCore::QTransform;
    drawn.entity()->addComponent(lift);
    return {batch, drawn.entity(), lift};
}

void LevelWindow::showChosen() {
    const auto place = [&](const Drawn& drawn, int storey, bool isWanted) {
        drawn.entity->setEnabled(isWanted && storey <= storeys_.highest);
        drawn.lift->setTranslation({0, 0, storeys_.gap * static_cast<float>(storey)});
    };
    for (const auto& [key, drawn] : drawn_)
        place(drawn, key.storey, (ceilings_ || !key.ceiling) && guides_.includes(key.needs));
    if (selection_.entity) place(selection_, selectedStorey_, true);
}

}  // namespace oddfloor
