#include "widgets/forms/rules_form.h"

#include <QBoxLayout>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/edit/painting.h"
#include "core/project/level_rules_json.h"
#include "core/project/method_change.h"
#include "widgets/common/qt_glue.h"
#include "widgets/forms/box_form.h"
#include "widgets/forms/field_binding.h"
#include "widgets/forms/key_rules_list.h"
#include "widgets/forms/room_rules_list.h"
#include "widgets/forms/selection_forms.h"

namespace oddfloor {

namespace {

/// For the rules whose change takes others with it.
void addSideEffects(FieldBinding& binding, const Field& field, Workspace& workspace, const Preview& preview) {
    if (field.key == "building.outline")
        binding.writeWith([&workspace, &preview](Json& document, const Json& shape) {
            setAt(document, below(workspace.levelPath(), "building.outline"), shape);
            if (shape == nameOf(OutlineShape::Painted) && preview.shown())
                usePaintedOutline(document, workspace.level()->name, preview.shown()->level.outline);
        });
    if (field.key == "method")
        binding.writeWith([&workspace](Json& document, const Json& method) {
            setMethod(*oddfloor::find(document, workspace.levelPath()), *valueNamed<Method>(method.get<std::string>()));
        });
}

}  // namespace

RulesForm::RulesForm(Workspace& workspace, const Preview& preview) {
    FormContext context =
        levelContext(workspace, preview, levelFields(), [&workspace] { return workspace.levelPath(); });
    context.inherited = [&workspace] {
        return usualRulesOf(workspace.level() ? workspace.level()->traits : MethodTraits());
    };
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(new BoxForm(workspace, preview));
    layout->addWidget(makeNodeForm(workspace, preview));
    layout->addWidget(makeLinkForm(workspace, preview));

    std::map<std::string, QGridLayout*> groups;
    std::map<QWidget*, std::vector<std::string_view>> keysIn;
    for (const Field& field : levelFields()) {
        if ((!hasInput(field) && field.key != "rooms" && field.key != "keys") || field.key == "seed") continue;
        const std::vector<std::string> parts = split(field.key, '.');
        const std::string group = parts.size() > 1 || !hasInput(field) ? parts.front() : "level";
        if (!groups.contains(group)) groups[group] = addGroup(this, titleOf(group));
        keysIn[groups[group]->parentWidget()].push_back(field.key);
        if (!hasInput(field)) {
            groups[group]->addWidget(
                field.key == "keys" ? makeKeyRulesList(workspace) : new RoomRulesList(workspace, preview), 1, 0, 1, 2);
            continue;
        }
        auto* binding = new FieldBinding(context, field);
        binding->addTo(*groups[group]);
        if (field.key == "size") addSizeSwitch(*groups[group], workspace, *binding);
        addSideEffects(*binding, field, workspace, preview);
    }

    layout->addStretch();

    const auto display = [this, &workspace, keysIn] {
        const LevelRules* level = workspace.level();
        setEnabled(level && !level->kept);
        for (const auto& [group, keys] : keysIn)
            group->setVisible(level && std::ranges::any_of(keys, [&](std::string_view key) {
                                  return suits(fieldNamed(levelFields(), key), nameOf(level->method));
                              }));
    };
    connect(&workspace, &Workspace::changed, this, display);
    display();
}

}  // namespace oddfloor
