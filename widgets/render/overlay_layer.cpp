#include "widgets/render/overlay_layer.h"

#include <QPainter>
#include <QVector4D>
#include <QWindow>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QPaintedTextureImage>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QTexture>

#include "core/scene/mesh_pen.h"

namespace oddfloor {

using namespace Qt3DRender;

QImage blankImage(QSize size, const QWindow& window) {
    QImage image(size * window.devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(window.devicePixelRatio());
    image.fill(Qt::transparent);
    return image;
}

QImage captionImage(const QString& text, int widest, const QWindow& window) {
    constexpr QMargins kPadding(6, 5, 6, 5);
    if (text.isEmpty()) return {};
    const QRect room(0, 0, std::max(widest - kPadding.left() - kPadding.right(), 1), window.height());
    const QRect plate({}, QFontMetrics(QFont()).boundingRect(room, Qt::TextWordWrap, text).size().grownBy(kPadding));
    QImage image = blankImage(plate.size(), window);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(16, 18, 24, 190));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(plate.marginsRemoved(kPadding), Qt::TextWordWrap, text);
    return image;
}

class OverlayLayer::Picture : public QPaintedTextureImage {
public:
    // Qt 3D crashes on a texture that has never been painted.
    Picture() { update(); }

    void show(const QImage& image) {
        if (image.cacheKey() == image_.cacheKey()) return;
        image_ = image;
        setSize(image.size());
        update();
    }

protected:
    void paint(QPainter* painter) override {
        painter->setCompositionMode(QPainter::CompositionMode_Source);
        painter->drawImage(image_.rect(), image_);
    }

private:
    QImage image_;
};

OverlayLayer::OverlayLayer(QFrameGraphNode* frameGraph, Qt3DCore::QEntity* root, size_t most) {
    auto* blending = new QBlendEquationArguments;
    blending->setSourceRgb(QBlendEquationArguments::SourceAlpha);
    blending->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
    blending->setSourceAlpha(QBlendEquationArguments::Zero);
    blending->setDestinationAlpha(QBlendEquationArguments::One);
    auto* onTop = new QDepthTest;
    onTop->setDepthFunction(QDepthTest::Always);
    QEffect* effect = makeEffect("overlay", {}, {blending, onTop});
    QLayer* layer = addLayer(frameGraph, root);
    Mesh square;
    MeshPen(square, {}, Dir::East, Anomaly::Plain).quad({}, {1, 0, 0}, {0, 1, 0}, {});
    DrawBatch batch;
    batch.add(square);
    for (size_t i = 0; i < most; ++i) {
        QMaterial* material = makeMaterial(effect, root);
        const BatchEntity drawn(material, root);
        drawn.fill(batch);
        const Panel& panel =
            panels_.emplace_back(Panel{drawn.entity(), new Picture, new QParameter("corners", QVector4D())});
        auto* texture = new QTexture2D(material);
        texture->addTextureImage(panel.picture);
        material->addParameter(new QParameter("picture", texture));
        material->addParameter(panel.corners);
        panel.entity->addComponent(layer);
        panel.entity->setEnabled(false);
    }
}

void OverlayLayer::show(std::span<const Overlay> overlays, QSize window) const {
    const auto across = [&](double x) { return static_cast<float>(2 * x / window.width() - 1); };
    const auto up = [&](double y) { return static_cast<float>(1 - 2 * y / window.height()); };
    for (size_t i = 0; i < panels_.size(); ++i) {
        const bool shown = i < overlays.size() && !overlays[i].image.isNull();
        panels_[i].entity->setEnabled(shown);
        if (!shown) continue;
        panels_[i].picture->show(overlays[i].image);
        const QRectF area(overlays[i].at, overlays[i].image.deviceIndependentSize());
        panels_[i].corners->setValue(
            QVector4D(across(area.left()), up(area.bottom()), across(area.right()), up(area.top())));
    }
}

}  // namespace oddfloor
