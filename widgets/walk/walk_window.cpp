#include "widgets/walk/walk_window.h"

#include <QMatrix4x4>
#include <QPainter>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QClipPlane>
#include <Qt3DRender/QColorMask>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QPaintedTextureImage>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QSubtreeEnabler>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "core/scene/mesh_pen.h"
#include "widgets/viewport/opengl.h"

namespace oddfloor {
namespace {

using namespace Qt3DRender;

/// Nearer than the eye can come to a wall or a ceiling, even at the corners of a wide window.
constexpr double kNear = 0.04;
constexpr double kFar = 500;

QMatrix4x4 viewProjectionOf(const Pose& eye, Lens lens) {
    const glm::dvec3 up(0, 0, 1);
    const glm::dvec3 ahead = eye.ahead() * std::cos(eye.pitch) + up * std::sin(eye.pitch);
    const glm::mat4 matrix = glm::perspective(2 * std::atan(lens.up), lens.across / lens.up, kNear, kFar) *
                             glm::lookAt(eye.position, eye.position + ahead, up);
    return QMatrix4x4(glm::value_ptr(matrix)).transposed();
}

QList<QRenderState*> clipping() {
    QList<QRenderState*> states;
    for (size_t i = 0; i < kClipPlanes; ++i) {
        auto* plane = new QClipPlane;
        plane->setPlaneIndex(static_cast<int>(i));
        states << plane;
    }
    return states;
}

/// A branch of the frame graph that draws the entities which are given the layer.
QLayer* addLayer(QFrameGraphNode* parent, Qt3DCore::QEntity* root) {
    auto* layer = new QLayer(root);
    (new QLayerFilter(parent))->addLayer(layer);
    return layer;
}

void addClearing(QFrameGraphNode* parent, QClearBuffers::BufferType buffers) {
    auto* clear = new QClearBuffers(parent);
    clear->setBuffers(buffers);
    clear->setClearColor(kBackdrop);
    new QNoDraw(clear);
}

}  // namespace

class WalkWindow::Picture : public QPaintedTextureImage {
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

WalkWindow::WalkWindow() : engine_(std::make_unique<Qt3DCore::QAspectEngine>()), root_(new Qt3DCore::QEntity) {
    QSurfaceFormat wanted = neededFormat();
    wanted.setDepthBufferSize(24);
    // In software, smooth edges would more than double the time of a frame.
    wanted.setSamples(probeOpenGl().inSoftware ? 0 : 4);
    setSurfaceType(QSurface::OpenGLSurface);
    setFormat(wanted);

    auto* surface = new QRenderSurfaceSelector;
    surface->setSurface(this);
    auto* viewport = new QViewport(surface);
    addClearing(viewport, QClearBuffers::ColorBuffer);
    addPasses(viewport);
    addPanels(viewport);
    auto* settings = new QRenderSettings;
    settings->setActiveFrameGraph(surface);
    root_->addComponent(settings);

    // Qt 3D makes its context in the default format, which the other windows need back.
    const QSurfaceFormat others = QSurfaceFormat::defaultFormat();
    QSurfaceFormat::setDefaultFormat(wanted);
    engine_->setRunMode(Qt3DCore::QAspectEngine::Manual);
    engine_->registerAspect(new Qt3DCore::QCoreAspect);
    engine_->registerAspect(new QRenderAspect);
    engine_->setRootEntity(Qt3DCore::QEntityPtr(root_));
    QSurfaceFormat::setDefaultFormat(others);
}

WalkWindow::~WalkWindow() = default;

void WalkWindow::addPasses(QFrameGraphNode* parent) {
    auto* depthAlone = new QColorMask;
    for (const auto mask : {&QColorMask::setRedMasked, &QColorMask::setGreenMasked, &QColorMask::setBlueMasked,
                            &QColorMask::setAlphaMasked})
        (depthAlone->*mask)(false);
    QEffect* masking = makeEffect("level", "MASKING", clipping() << depthAlone);
    QEffect* shading = makeEffect("level", "WALKING", clipping());
    for (size_t i = 0; i < kMostViews; ++i) {
        auto* branch = new QSubtreeEnabler(parent);
        addClearing(branch, QClearBuffers::DepthBuffer);
        auto* viewProjection = new QParameter("eyeProjection", QMatrix4x4(), root_);
        auto* planes = new QParameter("planes[0]", QVariantList(kClipPlanes, QVector4D()), root_);
        const auto addEntity = [&](QEffect* effect) {
            QMaterial* material = makeMaterial(effect, root_);
            material->addParameter(viewProjection);
            material->addParameter(planes);
            BatchEntity drawn(material, root_);
            drawn.entity()->addComponent(addLayer(branch, root_));
            return drawn;
        };
        passes_.push_back({branch, addEntity(masking), addEntity(shading), viewProjection, planes});
    }
}

void WalkWindow::addPanels(QFrameGraphNode* parent) {
    auto* blending = new QBlendEquationArguments;
    blending->setSourceRgb(QBlendEquationArguments::SourceAlpha);
    blending->setDestinationRgb(QBlendEquationArguments::OneMinusSourceAlpha);
    blending->setSourceAlpha(QBlendEquationArguments::Zero);
    blending->setDestinationAlpha(QBlendEquationArguments::One);
    auto* onTop = new QDepthTest;
    onTop->setDepthFunction(QDepthTest::Always);
    QEffect* effect = makeEffect("overlay", {}, {blending, onTop});
    QLayer* layer = addLayer(parent, root_);
    Mesh square;
    MeshPen(square, {}, Dir::East, Anomaly::Plain).quad({}, {1, 0, 0}, {0, 1, 0}, {});
    DrawBatch batch;
    batch.add(square);
    for (size_t i = 0; i < kMostOverlays; ++i) {
        QMaterial* material = makeMaterial(effect, root_);
        const BatchEntity drawn(material, root_);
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

void WalkWindow::setOverlays(const std::array<Overlay, kMostOverlays>& overlays) {
    for (size_t i = 0; i < kMostOverlays; ++i) {
        const auto& [image, at] = overlays.at(i);
        panels_[i].entity->setEnabled(!image.isNull());
        if (image.isNull()) continue;
        panels_[i].picture->show(image);
        const QRectF area(at, image.deviceIndependentSize());
        const auto clipped = [&](QPointF pixel) {
            return QPointF(2 * pixel.x() / width() - 1, 1 - 2 * pixel.y() / height());
        };
        const QVector2D low(clipped(area.bottomLeft()));
        const QVector2D high(clipped(area.topRight()));
        panels_[i].corners->setValue(QVector4D(low.x(), low.y(), high.x(), high.y()));
    }
}

void WalkWindow::draw(const Scenery& scenery, const Belongings& belongings, const Pose& eye, bool showTriggers) {
    if (!isExposed() || size().isEmpty()) return;
    const double up = std::tan(glm::radians(fieldOfView_ / 2));
    const Lens lens{up * width() / height(), up};
    const std::vector<View> views = lookAround(scenery.terrain(), belongings, eye, lens);
    for (size_t i = 0; i < passes_.size(); ++i) {
        const Pass& pass = passes_[i];
        pass.branch->setEnabled(i < views.size());
        if (i >= views.size()) continue;
        pass.masks.fill(scenery.masksIn(views[i]));
        pass.world.fill(scenery.seenIn(views[i], belongings, showTriggers));
        pass.viewProjection->setValue(viewProjectionOf(views[i].eye, lens));
        QVariantList planes;
        for (const glm::vec4 plane : views[i].planes) planes << QVector4D(plane.x, plane.y, plane.z, plane.w);
        pass.planes->setValue(planes);
    }
    engine_->processFrame();
}

}  // namespace oddfloor
