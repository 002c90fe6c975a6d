#pragma once

#include <QColor>
#include <QObject>
#include <QString>
#include <filesystem>

#include "core/base/problem.h"
#include "core/level/appearance.h"

namespace oddfloor {

/// What a drag from the project panel carries: the name of a template.
inline constexpr const char* kTemplateMimeType = "application/x-oddfloor-template";

/// For code outside a class of Qt's.
inline QString tr(const char* text) {
    return QObject::tr(text);
}

inline QString qs(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

inline QColor toQColor(Colour colour, double opacity = 1) {
    return {colour.red, colour.green, colour.blue, static_cast<int>(255 * opacity)};
}

QColor colourOf(Severity severity);

std::filesystem::path toPath(const QString& text);
/// "double_drawer" as "Double drawer".
QString titleOf(std::string_view name);
/// The message, then the remedy.
QString sentencesOf(const Problem& problem);
/// Rich text that shows `text` as it is, wrapped: a tooltip would otherwise read a name as markup.
QString asTooltip(const QString& text);
/// For a menu, a tab or a button, which would otherwise read "&" as a mnemonic.
QString asCaption(QString text);

}  // namespace oddfloor
