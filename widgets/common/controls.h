#pragma once

#include <QKeySequence>
#include <QString>
#include <functional>

#include "widgets/common/icons.h"

class QAbstractButton;
class QAction;
class QBoxLayout;
class QLabel;
class QObject;

namespace oddfloor {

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

/// A wrapped label that shows any text as it is.
QLabel* makeLabel(const QString& name = {}, const QString& text = {});
/// The same in a fainter colour.
QLabel* makeHint(const QString& name = {}, const QString& text = {});

}  // namespace oddfloor
