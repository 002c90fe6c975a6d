#include "app/editor/command_lists.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QTreeWidget>

#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

struct Command {
    QString name;
    QString keys;
    QString menu;
    /// Null for a gesture.
    QAction* action = nullptr;
};

void gather(const QList<QAction*>& actions, const QString& menu, QList<Command>& commands) {
    for (QAction* action : actions) {
        const QString name = action->iconText();
        if (action->menu())
            gather(action->menu()->actions(), menu.isEmpty() ? name : menu + " > " + name, commands);
        else if (!action->isSeparator() && action->isVisible())
            commands << Command{
                name,
                QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText).replace("; ", tr(" or ")),
                menu, action};
    }
}

QList<Command> commandsOf(const QMainWindow& window) {
    QList<Command> commands;
    gather(window.menuBar()->actions(), {}, commands);
    return commands;
}

/// A list under a search box, which keeps the keyboard and hands the arrow keys on.
class CommandList : public QDialog {
public:
    CommandList(QWidget* parent, const QString& title, QList<Command> commands)
        : QDialog(parent), commands_(std::move(commands)) {
        setWindowTitle(title);
        search_->setPlaceholderText(tr("Search"));
        list_->setHeaderHidden(true);
        list_->setColumnCount(3);
        list_->setRootIsDecorated(false);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(search_);
        layout->addWidget(list_);
        resize(fontMetrics().height() * QSize(44, 32));
        connect(search_, &QLineEdit::textChanged, this, &CommandList::display);
        connect(search_, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(list_, &QTreeWidget::itemActivated, this, &QDialog::accept);
        display();
    }

    QAction* chosen() const {
        return list_->currentItem() ? commands_[list_->currentItem()->data(0, Qt::UserRole).toInt()].action : nullptr;
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
        if (step == 0) return QDialog::keyPressEvent(event);
        if (QTreeWidgetItem* next = list_->topLevelItem(list_->indexOfTopLevelItem(list_->currentItem()) + step))
            list_->setCurrentItem(next);
    }

private:
    /// Every word must occur, and names that begin with what was typed come first.
    void display() {
        const QString typed = search_->text().simplified();
        list_->clear();
        for (int index = 0, leaders = 0; index < commands_.size(); ++index) {
            const Command& command = commands_[index];
            const QStringList columns{command.name, command.keys, command.menu};
            if (!std::ranges::all_of(typed.split(' '), [&](const QString& word) {
                    return columns.join(' ').contains(word, Qt::CaseInsensitive);
                }))
                continue;
            auto* item = new QTreeWidgetItem(columns);
            item->setData(0, Qt::UserRole, index);
            item->setForeground(2, palette().placeholderText());
            if (command.action) item->setToolTip(0, command.action->toolTip());
            list_->insertTopLevelItem(
                command.name.startsWith(typed, Qt::CaseInsensitive) ? leaders++ : list_->topLevelItemCount(), item);
        }
        list_->setCurrentItem(list_->topLevelItem(0));
    }

    QList<Command> commands_;
    QLineEdit* search_ = new QLineEdit;
    QTreeWidget* list_ = new QTreeWidget;
};

}  // namespace

void showCommandPalette(QMainWindow& window) {
    QList<Command> commands = commandsOf(window);
    commands.removeIf([](const Command& command) { return !command.action->isEnabled(); });
    CommandList palette(&window, tr("Commands"), commands);
    if (palette.exec() == QDialog::Accepted && palette.chosen()) palette.chosen()->trigger();
}

void showShortcutSheet(QMainWindow& window) {
    QList<Command> commands = commandsOf(window);
    commands.removeIf([](const Command& command) { return command.keys.isEmpty(); });
    commands << QList<Command>{{tr("Pan"), tr("Middle-drag or Space+drag"), tr("Canvas")},
                               {tr("Zoom"), tr("Ctrl+wheel"), tr("Canvas")},
                               {tr("Pick"), tr("Right-click"), tr("Canvas")},
                               {tr("Take up a stamp"), tr("Right-drag"), tr("Canvas")},
                               {tr("Line from the last tile"), tr("Shift+click"), tr("Canvas")},
                               {tr("Take back the stroke in hand"), tr("Esc"), tr("Canvas")},
                               {tr("Orbit"), tr("Drag"), tr("3D")},
                               {tr("Pan"), tr("Middle-drag or Shift+drag"), tr("3D")},
                               {tr("Zoom"), tr("Wheel"), tr("3D")}};
    CommandList(&window, tr("Shortcuts"), commands).exec();
}

}  // namespace oddfloor
