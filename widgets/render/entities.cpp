#include "widgets/render/entities.h"

#include <QUrl>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

#include "widgets/render/opengl.h"

namespace oddfloor {

using Qt3DCore::QAttribute;

Qt3DRender::QEffect* makeEffect(const QString& name, const QByteArray& define,
                                const QList<Qt3DRender::QRenderState*>& states) {
    using namespace Qt3DRender;
    const auto source = [&](const char* stage) {
        QByteArray code = QShaderProgram::loadSource(QUrl("qrc:/shaders/" + name + stage));
        return define.isEmpty() ? code : code.insert(code.indexOf('\n') + 1, "#define " + define + '\n');
    };
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(source(".vert"));
    program->setFragmentShaderCode(source(".frag"));
    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    for (QRenderState* state : states) pass->addRenderState(state);

    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    // Without this key the forward renderer passes the technique over.
    auto* forward = new QFilterKey;
    forward->setName("renderingStyle");
    forward->setValue("forward");
    technique->addFilterKey(forward);
    technique->addRenderPass(pass);

    auto* effect = new QEffect;
    effect->addTechnique(technique);
    return effect;
}

Qt3DRender::QMaterial* makeMaterial(Qt3DRender::QEffect* effect, Qt3DCore::QEntity* root) {
    auto* material = new Qt3DRender::QMaterial(root);
    material->setEffect(effect);
    return material;
}

Qt3DRender::QLayer* addLayer(Qt3DRender::QFrameGraphNode* parent, Qt3DCore::QEntity* root) {
    auto* layer = new Qt3DRender::QLayer(root);
    (new Qt3DRender::QLayerFilter(parent))->addLayer(layer);
    return layer;
}

void addClearing(Qt3DRender::QFrameGraphNode* parent, bool colours) {
    using Qt3DRender::QClearBuffers;
    auto* clear = new QClearBuffers(parent);
    clear->setBuffers(colours ? QClearBuffers::ColorDepthBuffer : QClearBuffers::DepthBuffer);
    clear->setClearColor(kBackdrop);
    new Qt3DRender::QNoDraw(clear);
}

BatchEntity::BatchEntity(Qt3DRender::QMaterial* material, Qt3DCore::QEntity* root)
    : entity_(new Qt3DCore::QEntity(root)) {
    auto* geometry = new Qt3DCore::QGeometry;
    vertices_ = new Qt3DCore::QBuffer(geometry);
    const auto addAttribute = [&](const QString& name, uint floats, uint offset) {
        attributes_.push_back(
            new QAttribute(vertices_, name, QAttribute::Float, floats, 0, offset, sizeof(ShaderVertex)));
        geometry->addAttribute(attributes_.back());
    };
    addAttribute(QAttribute::defaultPositionAttributeName(), 3, offsetof(ShaderVertex, position));
    addAttribute("vertexNormal", 3, offsetof(ShaderVertex, normal));
    addAttribute("vertexUv", 2, offsetof(ShaderVertex, uv));
    addAttribute("vertexColour", 3, offsetof(ShaderVertex, colour));
    addAttribute("vertexStyle", 2, offsetof(ShaderVertex, style));

    indices_ = new Qt3DCore::QBuffer(geometry);
    order_ = new QAttribute(indices_, QAttribute::UnsignedInt, 1, 0);
    order_->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(order_);

    auto* renderer = new Qt3DRender::QGeometryRenderer;
    renderer->setGeometry(geometry);
    entity_->addComponent(renderer);
    entity_->addComponent(material);
}

void BatchEntity::fill(const DrawBatch& batch) const {
    vertices_->setData(batch.vertices);
    indices_->setData(batch.indices);
    for (QAttribute* attribute : attributes_) attribute->setCount(batch.vertexCount());
    order_->setCount(batch.indexCount());
}

}  // namespace oddfloor
