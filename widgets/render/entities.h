#pragma once

#include <QList>
#include <QString>

#include "widgets/render/draw_batches.h"

namespace Qt3DCore {
class QAttribute;
class QBuffer;
class QEntity;
}  // namespace Qt3DCore
namespace Qt3DRender {
class QEffect;
class QFrameGraphNode;
class QLayer;
class QMaterial;
class QRenderState;
}  // namespace Qt3DRender

namespace oddfloor {

/// From resources/shaders/NAME.vert and .frag, with `define` set in both if it is not empty.
Qt3DRender::QEffect* makeEffect(const QString& name, const QByteArray& define = {},
                                const QList<Qt3DRender::QRenderState*>& states = {});
/// Keep it on the permanent root: a new material shows a blank frame first.
Qt3DRender::QMaterial* makeMaterial(Qt3DRender::QEffect* effect, Qt3DCore::QEntity* root);

/// Adds a branch to the frame graph that draws the entities which are given the layer.
Qt3DRender::QLayer* addLayer(Qt3DRender::QFrameGraphNode* parent, Qt3DCore::QEntity* root);
/// Adds one that clears the depths, and perhaps the colours too.
void addClearing(Qt3DRender::QFrameGraphNode* parent, bool colours);

/// An entity that draws one batch at a time. It belongs to `root`.
class BatchEntity {
public:
    BatchEntity(Qt3DRender::QMaterial* material, Qt3DCore::QEntity* root);

    Qt3DCore::QEntity* entity() const { return entity_; }
    void fill(const DrawBatch& batch) const;

private:
    Qt3DCore::QEntity* entity_;
    Qt3DCore::QBuffer* vertices_;
    Qt3DCore::QBuffer* indices_;
    std::vector<Qt3DCore::QAttribute*> attributes_;
    Qt3DCore::QAttribute* order_;
};

}  // namespace oddfloor
