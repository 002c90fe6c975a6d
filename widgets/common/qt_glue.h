#pragma once

#include <QColor>
#include <QIcon>
#include <QKeySequence>
#include <QMessageBox>
#include <QString>
#include <filesystem>

#include "core/base/problem.h"
#include "core/level/appearance.h"
#include "widgets/common/icons.h"

class QAbstractButton;
class QAction;
class QBoxLayout;

namespace oddfloor {

/// What a drag from the project panel carries: the name of a template.
inline constexpr const char* kTemplateMimeType = "application/x-oddfloor-template";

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

struct ActionSpec {
    /// Its object name, and the name of its icon if there is one.
    QString name;
    QString text;
    QList<QKeySequence> keys{};
    QString help{};
};

/// With a tooltip that gives its key.
QAction* makeAction(QObject* parent, const ActionSpec& spec, std::function<void()> onTriggered);

/// Its icon is named by the first word of `name`.
QAbstractButton* addButton(QBoxLayout& row, const QString& name, const QString& text, std::function<void()> onClick);
/// A button that stays down, and clearly shows it.
void makeToggle(QAbstractButton* button);

/// No is the default.
bool confirm(QWidget* parent, const QString& title, const QString& question);

void showProblem(QWidget* parent, const QString& title, const Problem& problem);
/// Lists the first few under `lead`, and all of them under Details. Returns the button that was chosen.
int showProblems(QWidget* parent, const QString& title, const QString& lead, const Problems& problems,
                 QMessageBox::StandardButtons buttons);

}  // namespace oddfloor
