#pragma once

#include <QIcon>

namespace oddfloor {

/// From resources/icons; null if there is none of that name. It is drawn at the size and sharpness asked for, and
/// a line icon takes the colour of the palette's text.
QIcon icon(const QString& name);

}  // namespace oddfloor
