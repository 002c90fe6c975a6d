#pragma once

// QCustomPlot's header needs the keywords that the rest of the editor is built without. It is slow to compile, so only
// the plots' own source files include this.
#include <QtGlobal>
#define signals Q_SIGNALS
#define slots Q_SLOTS
#define foreach Q_FOREACH
#include <qcustomplot.h>
#undef signals
#undef slots
#undef foreach

namespace oddfloor {

/// In the colours of the palette.
void styleAxis(QCPAxis* axis, const QPalette& palette);
/// Brighter for more, with its scale to the right.
QCPColorMap* addColourMap(QCustomPlot* chart, const QString& scaleLabel);

}  // namespace oddfloor
