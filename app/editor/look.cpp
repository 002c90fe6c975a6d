#include "app/editor/look.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>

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

}  // namespace

void applyLook() {
    QApplication::setStyle(new OutlinedChecks);
    const QColor text(0xe2, 0xe5, 0xea);
    const QColor faint(0x96, 0x9e, 0xab);
    QPalette palette(QColor(0x3c, 0x42, 0x4d), QColor(0x30, 0x35, 0x3e));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint.darker(120));
    }
    palette.setColor(QPalette::Base, QColor(0x25, 0x29, 0x30));
    palette.setColor(QPalette::AlternateBase, QColor(0x2b, 0x30, 0x38));
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Highlight, QColor(0x2f, 0x74, 0xd0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    QApplication::setPalette(palette);
    QApplication::setWindowIcon(icon("oddfloor"));
}

}  // namespace oddfloor
