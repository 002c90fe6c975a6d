#pragma once

#include "widgets/viewport/draw_batches.h"

namespace Qt3DCore {
class QEntity;
}
namespace Qt3DRender {
class QMaterial;
}

namespace oddfloor {

/// The one material of everything. Keep it on the permanent root: a new material shows a blank frame first.
Qt3DRender::QMaterial* makeLevelMaterial(Qt3DCore::QEntity* root);
Qt3DCore::QEntity* makeBatchEntity(const DrawBatch& batch, Qt3DRender::QMaterial* material, Qt3DCore::QEntity* root);

}  // namespace oddfloor
