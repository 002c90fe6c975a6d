#include "widgets/walk/walk_window.h"

#include <QMatrix4x4>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QClipPlane>
#include <Qt3DRender/QColorMask>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QSubtreeEnabler>
#include <Qt3DRender/QViewport>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "widgets/render/opengl.h"

namespace oddfloor {
namespace {

using namespace Qt3DRender;

/// Nearer than the eye can come to a wall or a ceiling, even at the corners of a wide window.
constexpr double kNear = 0.04;
constexpr double kFar = 500;
constexpr size_t kMostOverlays = 5;

/// For points that are counted from the eye, so that a plane a hair's breadth away is still on the right side of it.
QMatrix4x4 viewProjectionOf(const Pose& eye, FieldOfView lens) {
    const glm::dvec3 up(0, 0, 1);
    const glm::dvec3 ahead = eye.ahead() * std::cos(eye.pitch) + up * std::sin(eye.pitch);
    const glm::mat4 matrix =
        glm::perspective(2 * std::atan(lens.up), lens.across / lens.up, kNear, kFar) * glm::lookAt({}, ahead, up);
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

}  // namespace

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
    addClearing(viewport, true);
    addPasses(viewport);
    overlays_.emplace(viewport, root_, kMostOverlays);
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
        if (i > 0) addClearing(branch, false);
        auto* viewProjection = new QParameter("eyeProjection", QMatrix4x4(), root_);
        auto* planes = new QParameter("planes[0]", QVariantList(kClipPlanes, QVector4D()), root_);
        auto* eye = new QParameter("eye", QVector4D(), root_);
        const auto addEntity = [&](QEffect* effect) {
            QMaterial* material = makeMaterial(effect, root_);
            for (QParameter* parameter : {viewProjection, planes, eye}) material->addParameter(parameter);
            BatchEntity drawn(material, root_);
            drawn.entity()->addComponent(addLayer(branch, root_));
            return drawn;
        };
        passes_.push_back({branch, addEntity(masking), addEntity(shading), viewProjection, planes, eye});
    }
}

void WalkWindow::draw(const WalkScene& walkScene, const WalkProgress& progress, const Pose& eye, bool showTriggers) {
    if (!isExposed() || size().isEmpty()) return;
    const double up = std::tan(glm::radians(fieldOfView_ / 2));
    const FieldOfView lens{up * width() / height(), up};
    const std::vector<View> views = lookAround(walkScene.terrain(), progress, eye, lens);
    for (size_t i = 0; i < passes_.size(); ++i) {
        const Pass& pass = passes_[i];
        pass.branch->setEnabled(i < views.size());
        if (i >= views.size()) continue;
        pass.masks.fill(walkScene.masksIn(views[i]));
        pass.world.fill(walkScene.seenIn(views[i], progress, showTriggers));
        pass.viewProjection->setValue(viewProjectionOf(views[i].eye, lens));
        const glm::dvec3 from = views[i].eye.position;
        const auto forShader = [](glm::vec4 vector) { return QVector4D(vector.x, vector.y, vector.z, vector.w); };
        pass.eye->setValue(forShader({from, glm::radians(90.0 * views[i].eye.quarterTurns)}));
        QVariantList planes;
        for (const glm::dvec4 plane : views[i].planes)
            planes << forShader({glm::dvec3(plane), glm::dot(plane, glm::dvec4(from, 1))});
        pass.planes->setValue(planes);
    }
    engine_->processFrame();
}

}  // namespace oddfloor
