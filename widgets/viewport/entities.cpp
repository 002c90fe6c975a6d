#include "widgets/viewport/entities.h"

#include <QUrl>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>

namespace oddfloor {

using Qt3DCore::QAttribute;

Qt3DRender::QMaterial* makeLevelMaterial(Qt3DCore::QEntity* root) {
    using namespace Qt3DRender;
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(QShaderProgram::loadSource(QUrl("qrc:/shaders/level.vert")));
    program->setFragmentShaderCode(QShaderProgram::loadSource(QUrl("qrc:/shaders/level.frag")));
    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);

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
    auto* material = new QMaterial(root);
    material->setEffect(effect);
    return material;
}

Qt3DCore::QEntity* makeBatchEntity(const DrawBatch& batch, Qt3DRender::QMaterial* material, Qt3DCore::QEntity* root) {
    auto* geometry = new Qt3DCore::QGeometry;
    auto* vertices = new Qt3DCore::QBuffer(geometry);
    vertices->setData(batch.vertices);
    const auto addAttribute = [&](const QString& name, uint floats, uint offset) {
        geometry->addAttribute(new QAttribute(vertices, name, QAttribute::Float, floats,
                                              batch.vertices.size() / sizeof(ShaderVertex), offset,
                                              sizeof(ShaderVertex)));
    };
    addAttribute(QAttribute::defaultPositionAttributeName(), 3, offsetof(ShaderVertex, position));
    addAttribute("vertexNormal", 3, offsetof(ShaderVertex, normal));
    addAttribute("vertexUv", 2, offsetof(ShaderVertex, uv));
    addAttribute("vertexColour", 3, offsetof(ShaderVertex, colour));
    addAttribute("vertexStyle", 1, offsetof(ShaderVertex, style));

    auto* indices = new Qt3DCore::QBuffer(geometry);
    indices->setData(batch.indices);
    auto* order = new QAttribute(indices, QAttribute::UnsignedInt, 1, batch.indices.size() / sizeof(uint32_t));
    order->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(order);

    auto* renderer = new Qt3DRender::QGeometryRenderer;
    renderer->setGeometry(geometry);
    auto* entity = new Qt3DCore::QEntity(root);
    entity->addComponent(renderer);
    entity->addComponent(material);
    return entity;
}

}  // namespace oddfloor
