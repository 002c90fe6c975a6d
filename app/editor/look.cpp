#include "app/editor/look.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>

#include "widgets/common/icons.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {

namespace {

/// Fusion outlines a check box in a darker shade of the window, which does not show on a dark one.
class OutlinedChecks : public QProxyStyle {
public:
    OutlinedChecks() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox) return;
        painter->save();
        painter->setPen(option->palette.placeholderText().color());
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

constexpr const char* kLightKey = "window/light";

QPalette paletteOf(bool light) {
    const auto pick = [light](QRgb onDark, QRgb onLight) { return QColor(light ? onLight : onDark); };
    QPalette palette(pick(0x3c424d, 0xe6e8ec), pick(0x30353e, 0xeff1f4));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, pick(0xe2e5ea, 0x22272f));
        palette.setColor(QPalette::Disabled, role, pick(0x747b86, 0xa0a6b0));
    }
    palette.setColor(QPalette::Base, pick(0x252930, 0xffffff));
    palette.setColor(QPalette::AlternateBase, pick(0x2b3038, 0xf4f6f8));
    palette.setColor(QPalette::PlaceholderText, pick(0x969eab, 0x68717f));
    palette.setColor(QPalette::Link, pick(0x7db4ff, 0x1553d8));
    palette.setColor(QPalette::Highlight, pick(0x2f74d0, 0x4a8ae0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

}  // namespace

// The style last, which has style sheets read the palette again.
void applyLook() {
    QApplication::setPalette(paletteOf(isLookLight()));
    QApplication::setStyle(new OutlinedChecks);
    QApplication::setWindowIcon(icon("oddfloor"));
}

bool isLookLight() {
    return QSettings().value(kLightKey).toBool();
}

void chooseLook(bool light) {
    QSettings().setValue(kLightKey, light);
    applyLook();
}

}  // namespace oddfloor
