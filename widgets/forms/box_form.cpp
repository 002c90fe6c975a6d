#include "widgets/forms/box_form.h"

#include <QGridLayout>

#include "core/base/json.h"
#include "core/project/room_box_json.h"
#include "widgets/common/qt_glue.h"
#include "widgets/forms/field_binding.h"
#include "widgets/forms/name_row.h"

namespace oddfloor {

BoxForm::BoxForm(Workspace& workspace, const Preview& preview) {
    setObjectName("box");
    (new QVBoxLayout(this))->setContentsMargins({});
    QGridLayout* grid = addGroup(this, tr("Box"));
    const FormContext context{
        workspace, preview, roomBoxFields(), [&workspace] {
            return workspace.selectedBox() ? boxPath(workspace.level()->name, workspace.selectedRoom()) : JsonPath();
        }};
    addNameRow(*grid, "box_name", workspace, context.owner, [&workspace](Json& document, const std::string& newId) {
        renameKey(*oddfloor::find(document, workspace.levelPath() / "boxes"), workspace.selectedRoom(), newId);
    });
    for (const Field& field : context.table)
        if (hasInput(field)) (new FieldBinding(context, field))->addTo(*grid);

    connect(&workspace, &Workspace::changed, this,
            [this, &workspace] { setVisible(workspace.selectedBox() != nullptr); });
    hide();
}

}  // namespace oddfloor
