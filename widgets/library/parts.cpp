#include "widgets/library/parts.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

#include "core/base/json.h"
#include "core/edit/library.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

void listEntries(QListWidget& list, const Workspace& workspace, Referent referent) {
    std::vector<std::string> names = workspace.project().namesOf(referent);
    std::erase(names, kEnemyPoint);
    const QSignalBlocker quiet(&list);
    const int row = std::max(list.currentRow(), 0);
    const QString before = list.currentItem() ? list.currentItem()->text() : "";
    while (list.count() > std::ssize(names)) delete list.item(list.count() - 1);
    while (list.count() < std::ssize(names)) list.addItem("");
    list.setCurrentRow(std::min(row, list.count() - 1));
    for (int i = 0; const std::string& name : names) {
        QListWidgetItem* item = list.item(i++);
        QFont font = list.font();
        font.setItalic(!find(workspace.document().json(), {libraryKey(referent), name}));
        item->setText(qs(name));
        item->setFont(font);
        item->setToolTip(font.italic() ? tr("Built in") : QString());
        if (item->text() == before) list.setCurrentItem(item);
    }
}

}  // namespace

std::vector<JsonPath> entriesAt(const Json& document, const JsonPath& path) {
    std::vector<JsonPath> entries;
    if (const Json* all = find(document, path); all && all->is_structured())
        for (const auto& item : all->items()) entries.push_back(path / item.key());
    return entries;
}

void renameOrExplain(Workspace& workspace, Referent referent, const std::string& name, const QString& typed,
                     QWidget* parent) {
    const std::string newName = typed.simplified().toStdString();
    if (newName == name) return;
    if (const Result<void> usable = checkNewName(workspace.project().namesOf(referent), newName); !usable)
        return showProblem(parent, tr("Rename"), usable.error());
    workspace.document().edit(tr("rename"),
                              [&](Json& document) { renameInLibrary(document, referent, name, newName); });
}

QWidget* makeRemover(Workspace& workspace, const JsonPath& path) {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setDefaultAction(makeAction(button, {"remove", tr("Remove")}, [&workspace, path] {
        workspace.document().edit(tr("remove"), [&](Json& document) { eraseAt(document, path); });
    }));
    return button;
}

RowList makeRowList(Workspace& workspace, std::function<std::vector<JsonPath>()> rows,
                    std::function<void(QGridLayout&, const JsonPath&)> addRow) {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    const auto refresh = [area, rows = std::move(rows), addRow = std::move(addRow),
                          shown = std::make_shared<std::vector<JsonPath>>()] {
        if (const std::vector<JsonPath> before = std::exchange(*shown, rows()); before == *shown && area->widget())
            return;
        if (QWidget* old = area->takeWidget()) old->deleteLater();
        auto* table = new QWidget;
        auto* grid = new QGridLayout(table);
        grid->setSpacing(4);
        for (const JsonPath& path : *shown) addRow(*grid, path);
        grid->setRowStretch(grid->rowCount(), 1);
        area->setWidget(table);
    };
    QObject::connect(&workspace, &Workspace::changed, area, refresh);
    refresh();
    return {area, refresh};
}

QWidget* makeTable(Workspace& workspace, const Preview& preview, Fields fields,
                   std::function<std::vector<JsonPath>()> rows, std::function<QWidget*(const JsonPath&)> firstCell) {
    const auto addRow = [=, &workspace, &preview, firstCell = std::move(firstCell)](QGridLayout& grid,
                                                                                    const JsonPath& path) {
        // An empty grid counts one row, which is left to the headings.
        const int row = grid.rowCount();
        if (firstCell) grid.addWidget(firstCell(path), row, 0);
        int column = 1;
        for (const Field& field : fields) {
            const auto* binding = new FieldBinding({workspace, preview, fields, [path] { return path; }}, field);
            if (row == 1)
                grid.addWidget(new QLabel(qs(field.label) + (field.unit.empty() ? "" : " (" + qs(field.unit) + ')')), 0,
                               column);
            delete binding->label();
            grid.addWidget(binding->input(), row, column++);
        }
        grid.addWidget(makeRemover(workspace, path), row, column);
    };
    return makeRowList(workspace, std::move(rows), addRow).area;
}

Shelf makeShelf(Workspace& workspace, Referent referent) {
    auto* list = new QListWidget;
    const QString key = qs(libraryKey(referent));
    list->setObjectName(key);
    list->setMaximumWidth(list->fontMetrics().height() * 13);
    Shelf shelf{new QWidget, new QWidget,
                [list] { return list->currentItem() ? list->currentItem()->text().toStdString() : ""; }};
    const auto add = [=, &workspace](const std::string& model) {
        std::string name;
        workspace.document().edit(tr("add to the library"),
                                  [&](Json& document) { name = addToLibrary(document, referent, model); });
        list->setCurrentItem(list->findItems(qs(name), Qt::MatchExactly).at(0));
    };
    auto* side = new QVBoxLayout;
    side->addWidget(list);
    addButton(*side, "add_" + key, tr("New"), [=] { add({}); });
    QAbstractButton* copy = addButton(*side, "duplicate_" + key, tr("Copy"), [=] { add(shelf.chosen()); });
    QAbstractButton* rename = addButton(*side, "rename_" + key, tr("Rename..."), [=, &workspace] {
        bool accepted = false;
        const QString typed = QInputDialog::getText(shelf.page, tr("Rename"), tr("New name"), QLineEdit::Normal,
                                                    qs(shelf.chosen()), &accepted);
        if (!accepted) return;
        renameOrExplain(workspace, referent, shelf.chosen(), typed, shelf.page);
        for (QListWidgetItem* item : list->findItems(typed.simplified(), Qt::MatchExactly)) list->setCurrentItem(item);
    });
    QAbstractButton* remove = addButton(*side, "delete_" + key, tr("Remove"), [=, &workspace] {
        workspace.document().edit(tr("remove"),
                                  [&](Json& document) { renameInLibrary(document, referent, shelf.chosen(), {}); });
    });
    if (referent == Referent::Theme || referent == Referent::ObjectKind)
        remove->setToolTip(tr("A built-in one goes back to what it was"));
    auto* layout = new QHBoxLayout(shelf.page);
    layout->addLayout(side);
    layout->addWidget(shelf.form, 1);
    shelf.form->setLayout(new QVBoxLayout);

    const auto display = [=, &workspace] {
        listEntries(*list, workspace, referent);
        const Catalog& builtIn = builtInCatalog();
        const bool any = list->currentItem() != nullptr;
        const bool isBuiltIn = referent == Referent::Theme
                                   ? builtIn.themes.contains(shelf.chosen())
                                   : referent == Referent::ObjectKind && builtIn.objects.contains(shelf.chosen());
        shelf.form->setEnabled(any);
        copy->setEnabled(any);
        rename->setEnabled(any && !isBuiltIn);
        remove->setEnabled(any && !list->currentItem()->font().italic());
    };
    QObject::connect(&workspace, &Workspace::changed, list, display);
    QObject::connect(&workspace, &Workspace::revealed, list, [=](const Place& place) {
        if (place.isWithin({libraryKey(referent)}) && place.path.size() > 1)
            for (QListWidgetItem* item : list->findItems(qs(place.path[1]), Qt::MatchExactly))
                list->setCurrentItem(item);
    });
    // The form's inputs listen to the workspace, and ask the list what is chosen.
    QObject::connect(list, &QListWidget::currentRowChanged, &workspace, &Workspace::changed);
    display();
    return shelf;
}

}  // namespace oddfloor
