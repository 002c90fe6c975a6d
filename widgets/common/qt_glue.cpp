#include "widgets/common/qt_glue.h"

#include <QApplication>
#include <QPalette>

#include "core/base/files.h"
#include "core/base/text.h"

namespace oddfloor {

QColor colourOf(Severity severity) {
    const QColor colour = severity == Severity::Error ? QColor(0xf0, 0x4a, 0x50) : QColor(0xe8, 0xa8, 0x10);
    const bool onLight = QApplication::palette().window().color().lightness() > 128;
    return onLight ? colour.darker(135) : colour;
}

std::filesystem::path toPath(const QString& text) {
    return pathFromUtf8(text.toStdString());
}

QString titleOf(std::string_view name) {
    const QString words = qs(spaced(name));
    return words.left(1).toUpper() + words.mid(1);
}

QString sentencesOf(const Problem& problem) {
    return qs(problem.message + ' ' + problem.remedy);
}

QString asTooltip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString asCaption(QString text) {
    return text.replace('&', "&&");
}

}  // namespace oddfloor
