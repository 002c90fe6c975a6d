#include "widgets/forms/rules_form.h"

#include <QBoxLayout>

#include "core/base/text.h"
#include "widgets/common/qt_glue.h"
#include "widgets/forms/field_binding.h"
#include "widgets/forms/room_rules_list.h"

namespace oddfloor {

RulesForm::RulesForm(Workspace& workspace, const Preview& preview) {
    const FormContext context{workspace, preview, levelFields(), [&workspace] { return workspace.levelPath(); }};
    auto* layout = new QVBoxLayout(this);
    std::map<std::string, QGridLayout*> groups;
    for (const Field& field : levelFields()) {
        if (field.key == "rooms")
            addGroup(this, qs(field.label))->addWidget(new RoomRulesList(workspace, preview), 1, 0, 1, 2);
        if (!hasInput(field) || field.key == "seed") continue;
        const std::vector<std::string> parts = split(field.key, '.');
        const std::string group = parts.size() > 1 ? parts.front() : "level";
        if (!groups.contains(group)) groups[group] = addGroup(this, titleOf(group));
        (new FieldBinding(context, field))->addTo(*groups[group]);
    }
    layout->addStretch();
    const auto display = [this, &workspace, grid = groups.at("grid")->parentWidget()] {
        setEnabled(workspace.level() && !workspace.level()->kept);
        grid->setVisible(workspace.level() && workspace.level()->method == Method::Grid);
    };
    connect(&workspace, &Workspace::changed, this, display);
    display();
}

}  // namespace oddfloor
