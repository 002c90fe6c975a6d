#include "widgets/forms/name_row.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

#include "core/edit/library.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {

void addNameRow(QGridLayout& grid, const QString& name, Workspace& workspace, std::function<JsonPath()> owner,
                std::function<void(Json&, const std::string&)> rename) {
    auto* line = new QLineEdit;
    line->setObjectName(name);
    const int row = grid.rowCount();
    grid.addWidget(new QLabel(tr("Name")), row, 0);
    grid.addWidget(line, row, 1);
    QObject::connect(line, &QLineEdit::returnPressed, line, &QWidget::clearFocus);
    QObject::connect(
        line, &QLineEdit::editingFinished, line,
        [line, &workspace, owner = std::move(owner), rename = std::move(rename)] {
            if (!line->isModified()) return;
            line->setModified(false);
            const std::string newId = line->text().simplified().toStdString();
            JsonPath entries = owner();
            if (entries.empty() || newId == entries.back()) return;
            entries.pop_back();
            if (const Result<void> usable = checkNewName(keysAt(workspace.document().json(), entries), newId);
                !usable) {
                line->setText(qs(workspace.selectedRoom()));
                return Q_EMIT workspace.announced(sentencesOf(usable.error()));
            }
            workspace.document().edit(tr("rename"), [&](Json& document) { rename(document, newId); });
            workspace.selectRoom(newId);
        });
    QObject::connect(&workspace, &Workspace::changed, line, [line, &workspace] {
        if (!line->isModified()) line->setText(qs(workspace.selectedRoom()));
    });
}

}  // namespace oddfloor
