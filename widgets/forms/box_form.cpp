#include "widgets/forms/box_form.h"

#include <QGridLayout>
#include <QLineEdit>

#include "core/edit/library.h"
#include "widgets/common/qt_glue.h"
#include "widgets/forms/field_binding.h"

namespace oddfloor {
namespace {

void renameSelectedBox(Workspace& workspace, const std::string& newId) {
    const RoomBox* box = workspace.selectedBox();
    if (!box || newId == box->id) return;
    const JsonPath boxes = workspace.levelPath() / "boxes";
    if (const Result<void> usable = checkNewName(keysAt(workspace.document().json(), boxes), newId); !usable) {
        Q_EMIT workspace.announced(sentencesOf(usable.error()));
        Q_EMIT workspace.changed();
        return;
    }
    workspace.document().edit(BoxForm::tr("rename box"),
                              [&](Json& document) { renameKey(*find(document, boxes), box->id, newId); });
    workspace.selectRoom(newId);
}

}  // namespace

BoxForm::BoxForm(Workspace& workspace, const Preview& preview) {
    setObjectName("box");
    (new QVBoxLayout(this))->setContentsMargins({});
    QGridLayout* grid = addGroup(this, tr("Box"));
    auto* name = new QLineEdit;
    name->setObjectName("box_name");
    grid->addWidget(new QLabel(tr("Name")), 1, 0);
    grid->addWidget(name, 1, 1);
    connect(name, &QLineEdit::returnPressed, name, &QWidget::clearFocus);
    connect(name, &QLineEdit::editingFinished, this, [name, &workspace] {
        if (!name->isModified()) return;
        name->setModified(false);
        renameSelectedBox(workspace, name->text().simplified().toStdString());
    });

    const FormContext context{
        workspace, preview, roomBoxFields(), [&workspace] {
            return workspace.selectedBox() ? boxPath(workspace.level()->name, workspace.selectedRoom()) : JsonPath();
        }};
    for (const Field& field : context.table)
        if (hasInput(field)) (new FieldBinding(context, field))->addTo(*grid);

    connect(&workspace, &Workspace::changed, this, [this, name, &workspace] {
        setVisible(workspace.selectedBox() != nullptr);
        if (!name->isModified()) name->setText(qs(workspace.selectedRoom()));
    });
    hide();
}

}  // namespace oddfloor
