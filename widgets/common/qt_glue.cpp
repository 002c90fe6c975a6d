#include "widgets/common/qt_glue.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QMessageBox>
#include <QPushButton>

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

QAction* makeAction(QObject* parent, const ActionSpec& spec, std::function<void()> onTriggered) {
    auto* action = new QAction(icon(spec.name), spec.text, parent);
    action->setObjectName(spec.name);
    action->setShortcuts(spec.keys);
    QString tip = action->toolTip();
    if (!spec.keys.empty()) tip += " (" + spec.keys.front().toString(QKeySequence::NativeText) + ")";
    action->setToolTip(spec.help.isEmpty() ? tip : asTooltip(tip + '\n' + spec.help));
    action->setStatusTip(spec.help);
    QObject::connect(action, &QAction::triggered, parent, std::move(onTriggered));
    return action;
}

void makeToggle(QAbstractButton* button) {
    button->setCheckable(true);
    button->setStyleSheet(
        ":checked { background: palette(highlight); border: 1px solid palette(highlight); border-radius: 2px }");
}

void showProblem(QWidget* parent, const QString& title, const Problem& problem) {
    const QString place = qs(toText(problem.place));
    QMessageBox box(QMessageBox::Warning, title, (place.isEmpty() ? "" : "At " + place + ":\n") + sentencesOf(problem),
                    QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

int showProblems(QWidget* parent, const QString& title, const QString& lead, const Problems& problems,
                 QMessageBox::StandardButtons buttons) {
    constexpr int kListed = 8;
    QStringList lines;
    for (const Problem& problem : problems) lines << qs(problem.message);
    QMessageBox box(QMessageBox::Warning, title, lead + "\n\n" + lines.mid(0, kListed).join('\n'), buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    if (lines.size() > kListed) box.setDetailedText(lines.join('\n'));
    return box.exec();
}

QAbstractButton* addButton(QBoxLayout& row, const QString& name, const QString& text, std::function<void()> onClick) {
    auto* button = new QPushButton(icon(name.section('_', 0, 0)), text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, std::move(onClick));
    row.addWidget(button);
    return button;
}

bool confirm(QWidget* parent, const QString& title, const QString& question) {
    QMessageBox box(QMessageBox::Question, title, question, QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

}  // namespace oddfloor
