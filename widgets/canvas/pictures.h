#pragma once

#include <QIcon>
#include <QImage>
#include <QPixmap>

#include "core/plan/plan.h"
#include "core/rules/room_template.h"

namespace oddfloor {

/// Of one colour, and sharp on a screen of that ratio.
QImage plainImage(QSize size, double pixelRatio, Colour colour = kPaperInk);
/// One that keeps its colours when it is selected.
QIcon untintedIcon(const QPixmap& picture);

/// Draws the shapes over the image, with `tiles` fitted into it.
void drawFitted(QImage& image, const Shapes& shapes, Rect tiles);

/// What is painted of it, on paper.
QPixmap pictureOf(const Drawing& drawing, const Catalog& catalog, QSize size, double pixelRatio);

/// A recipe shows an example.
QIcon thumbnailOf(const RoomTemplate& room, const Catalog& catalog, QSize size);

}  // namespace oddfloor
