#include "widgets/forms/selection_forms.h"

#include <QCheckBox>
#include <QGridLayout>
#include <set>

#include "core/edit/methods/graph_edits.h"
#include "core/generate/populate/locks.h"
#include "core/project/flow_graph_json.h"
#include "widgets/common/qt_glue.h"
#include "widgets/forms/name_row.h"

namespace oddfloor {
namespace {

Offers lockNamesIn(const Workspace& workspace) {
    return [&workspace] {
        std::set<std::string> names = workspace.level() ? workspace.level()->lockNames() : std::set<std::string>();
        names.insert(kLockNames.begin(), kLockNames.end());
        return std::vector(names.begin(), names.end());
    };
}

std::pair<QWidget*, QGridLayout*> makeForm(const char* name, const QString& title, const FormContext& context) {
    auto* form = new QWidget;
    form->setObjectName(name);
    (new QVBoxLayout(form))->setContentsMargins({});
    QObject::connect(&context.workspace, &Workspace::changed, form,
                     [form, owner = context.owner] { form->setVisible(!owner().empty()); });
    form->hide();
    return {form, addGroup(form, title)};
}

}  // namespace

QWidget* makeNodeForm(Workspace& workspace, const Preview& preview) {
    const FormContext context{
        workspace, preview, nodeFields(), [&workspace] {
            return workspace.selectedNode() ? nodePath(workspace.level()->name, workspace.selectedRoom()) : JsonPath();
        }};
    const auto [form, grid] = makeForm("node", tr("Node"), context);
    addNameRow(*grid, "node_name", workspace, context.owner, [&workspace](Json& document, const std::string& newId) {
        renameNode(document, workspace.level()->name, workspace.selectedRoom(), newId);
    });
    const Offers kinds = [&workspace] { return workspace.project().kinds(); };
    for (const auto& [key, offers] : {std::pair{"kind", kinds}, {"template", {}}}) {
        auto* binding = new FieldBinding(context, fieldNamed(nodeFields(), key), offers);
        binding->addTo(*grid);
        binding->writeWith([&workspace, which = key](Json& document, const Json& value) {
            setNodeRoom(document, workspace.level()->name, workspace.selectedRoom(), which, value);
        });
    }
    for (const char* key : {"key", "switch", "storey"})
        (new FieldBinding(context, fieldNamed(nodeFields(), key), lockNamesIn(workspace)))->addTo(*grid);
    return form;
}

QWidget* makeLinkForm(Workspace& workspace, const Preview& preview) {
    const FormContext context{
        workspace, preview, linkFields(), [&workspace] {
            return workspace.selectedLink() ? linkPath(workspace.level()->name, *workspace.selectedLink()) : JsonPath();
        }};
    const auto [form, grid] = makeForm("link", tr("Link"), context);
    const Offers nodes = [&workspace] {
        return keysAt(workspace.document().json(), below(workspace.levelPath(), "graph.nodes"));
    };
    for (const Field& field : linkFields())
        (new FieldBinding(context, field, field.key == "lock" ? lockNamesIn(workspace) : nodes))->addTo(*grid);
    return form;
}

void addSizeSwitch(QGridLayout& grid, Workspace& workspace, const FieldBinding& size) {
    auto* box = new QCheckBox(tr("Keep within a size"));
    box->setObjectName("limit_size");
    box->setToolTip(tr("Otherwise the level takes the room it needs"));
    grid.addWidget(box, grid.rowCount(), 0, 1, 2);
    QObject::connect(box, &QCheckBox::clicked, [&workspace](bool limited) {
        workspace.document().edit(tr("set size"), [&](Json& document) {
            if (limited)
                setAt(document, workspace.levelPath() / "size", toJson(workspace.level()->size));
            else
                eraseAt(document, workspace.levelPath() / "size");
        });
    });
    const auto display = [box, &workspace, &size] {
        const bool isSized = workspace.level() && workspace.level()->isSized;
        box->setChecked(isSized);
        box->setVisible(workspace.level() && workspace.level()->traits.sizesItself);
        size.label()->setVisible(isSized);
        size.input()->setVisible(isSized);
    };
    QObject::connect(&workspace, &Workspace::changed, box, display);
    display();
}

}  // namespace oddfloor
