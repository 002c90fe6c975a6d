#include "widgets/common/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "widgets/common/qt_glue.h"

namespace oddfloor {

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

QAbstractButton* addButton(QBoxLayout& row, const QString& name, const QString& text, std::function<void()> onClick) {
    auto* button = new QPushButton(icon(name.section('_', 0, 0)), text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, std::move(onClick));
    row.addWidget(button);
    return button;
}

void makeToggle(QAbstractButton* button) {
    button->setCheckable(true);
    button->setStyleSheet(
        ":checked { background: palette(highlight); border: 1px solid palette(highlight); border-radius: 2px }");
}

QLabel* makeLabel(const QString& name, const QString& text) {
    auto* label = new QLabel(text);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QLabel* makeHint(const QString& name, const QString& text) {
    QLabel* hint = makeLabel(name, text);
    hint->setForegroundRole(QPalette::PlaceholderText);
    return hint;
}

}  // namespace oddfloor
