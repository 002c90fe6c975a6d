#include "widgets/exchange/template_picker.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include "core/base/text.h"
#include "core/edit/template_copy.h"
#include "core/project/project_file.h"
#include "core/project/project_json.h"
#include "widgets/canvas/pictures.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/qt_glue.h"
#include "widgets/document/file_dialogs.h"

namespace oddfloor {
namespace {

std::vector<std::string> pickTemplates(QWidget* parent, const QString& title, const Project& project) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* list = new QListWidget;
    list->setObjectName("templates");
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setSelectionMode(QAbstractItemView::MultiSelection);
    list->setIconSize({120, 84});
    list->setGridSize({150, 100 + 2 * list->fontMetrics().lineSpacing()});
    for (const RoomTemplate& room : project.templates) {
        const QString caption =
            qs(room.name) + '\n' + (room.isRoom() ? tr("kind %1").arg(qs(room.kind)) : qs(nameOf(room.type)));
        (new QListWidgetItem(thumbnailOf(room, project.catalog, list->iconSize()), caption, list))
            ->setToolTip(asTooltip(caption));
    }
    QDialogButtonBox* buttons = makeButtonBox(dialog);
    QPushButton* copy = buttons->button(QDialogButtonBox::Ok);
    const auto count = [=] {
        copy->setText(tr("Copy %1").arg(qs(counted(list->selectedItems().size(), "Template"))));
        copy->setEnabled(!list->selectedItems().empty());
    };
    count();
    QObject::connect(list, &QListWidget::itemSelectionChanged, count);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(list);
    layout->addWidget(makeHint({}, tr("Levels that ask for the kind of a copied template may draw it at once.")));
    layout->addWidget(buttons);
    dialog.resize(810, 560);
    std::vector<std::string> names;
    if (dialog.exec() == QDialog::Accepted)
        for (const QListWidgetItem* item : list->selectedItems())
            names.push_back(project.templates[list->row(item)].name);
    return names;
}

}  // namespace

void copyTemplatesFromProject(QWidget* parent, Workspace& workspace) {
    const QString title = tr("Copy Templates from Another Project");
    const QString file =
        QFileDialog::getOpenFileName(parent, title, folderOf(workspace.document()), projectType().filter());
    if (file.isEmpty()) return;
    const Result<Json> other = loadProject(toPath(file));
    if (!other) return showProblem(parent, title, other.error());
    std::vector<std::string> names = pickTemplates(parent, title, readProject(*other));
    if (names.empty()) return;
    workspace.document().edit(tr("copy templates"),
                              [&](Json& document) { names = copyTemplates(document, *other, names); });
    workspace.open(Section::Templates, names.front());
}

}  // namespace oddfloor
