#pragma once

#include <QImage>
#include <QPixmap>

#include "core/plan/plan.h"
#include "core/project/room_template.h"

namespace oddfloor {

/// Draws the shapes over the image, with `tiles` fitted into it.
void drawFitted(QImage& image, const Shapes& shapes, Rect tiles);

/// What is painted of it, on paper.
QPixmap pictureOf(const Drawing& drawing, const Catalog& catalog, QSize size, double pixelRatio);

}  // namespace oddfloor
