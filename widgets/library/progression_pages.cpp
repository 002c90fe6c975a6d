#include "widgets/library/progression_pages.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QToolButton>

#include "core/edit/library.h"
#include "core/project/campaign_json.h"
#include "core/project/modifying.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_glue.h"
#include "widgets/forms/field_binding.h"
#include "widgets/library/parts.h"

namespace oddfloor {
namespace {

std::function<JsonPath()> pathOfChosen(const Shelf& shelf, Referent referent) {
    return [=] { return shelf.chosen().empty() ? JsonPath() : JsonPath{libraryKey(referent)} / shelf.chosen(); };
}

/// Returns the layout of the shelf's form, for what goes below the fields.
QBoxLayout& addFields(const Shelf& shelf, Referent referent, const FormContext& context, const Offers& offers = {}) {
    QGridLayout* grid = addGroup(shelf.form, titleOf(nameOf(referent)));
    for (const Field& field : context.table)
        if (hasInput(field)) (new FieldBinding(context, field, offers))->addTo(*grid);
    return *static_cast<QBoxLayout*>(shelf.form->layout());
}

QWidget* makeRaiser(Workspace& workspace, const JsonPath& stage) {
    const int index = std::stoi(stage.back());
    auto* button = new QToolButton;
    button->setObjectName("raise_stage");
    button->setArrowType(Qt::UpArrow);
    button->setAutoRaise(true);
    button->setToolTip(tr("Play this stage earlier"));
    button->setEnabled(index > 0);
    QObject::connect(button, &QToolButton::clicked,
                     [&workspace, index, stages = JsonPath(stage.begin(), stage.end() - 1)] {
                         workspace.document().edit(tr("move stage"), [&](Json& document) {
                             if (Json& all = *find(document, stages); all.is_array())
                                 std::swap(all[index], all[index - 1]);
                         });
                     });
    return button;
}

}  // namespace

QWidget* makeModifiersPage(Workspace& workspace, const Preview& preview) {
    const Shelf shelf = makeShelf(workspace, Referent::Modifier);
    QBoxLayout& layout = addFields(shelf, Referent::Modifier,
                                   {workspace, preview, modifierFields(), pathOfChosen(shelf, Referent::Modifier)},
                                   [&workspace] { return changeablePaths(workspace.project().kinds()); });
    layout.addWidget(
        makeHint({}, tr("Choose it under Modifiers in a level's rules, or in a stage of a campaign. Empty a cell to "
                        "take its row away.")));
    return shelf.page;
}

QWidget* makeQuestsPage(Workspace& workspace, const Preview& preview) {
    const Shelf shelf = makeShelf(workspace, Referent::Quest);
    QBoxLayout& layout =
        addFields(shelf, Referent::Quest, {workspace, preview, questFields(), pathOfChosen(shelf, Referent::Quest)});
    layout.addWidget(
        makeHint({}, tr("List nodes or kinds of room, with commas between. Then choose it under Quests in a level's "
                        "rules, or add it to quests with a modifier.")));
    layout.addStretch();
    return shelf.page;
}

QWidget* makeCampaignsPage(Workspace& workspace, const Preview& preview, WalkCampaign walk) {
    const Shelf shelf = makeShelf(workspace, Referent::Campaign);
    const auto path = pathOfChosen(shelf, Referent::Campaign);
    // In one row, which leaves the height to the stages.
    auto* settings = new QHBoxLayout;
    for (const Field& field : campaignFields()) {
        if (!hasInput(field)) continue;
        const auto* binding = new FieldBinding({workspace, preview, campaignFields(), path}, field);
        settings->addWidget(binding->label());
        settings->addWidget(binding->input(), field.type == FieldType::Properties ? 1 : 0);
        settings->addSpacing(8);
    }
    QBoxLayout& layout = *static_cast<QBoxLayout*>(shelf.form->layout());
    layout.addLayout(settings);
    layout.addWidget(makeTable(
                         workspace, preview, stageFields(),
                         [=, &workspace] { return entriesAt(workspace.document().json(), path() / "stages"); },
                         [&workspace](const JsonPath& stage) { return makeRaiser(workspace, stage); }),
                     1);
    auto* buttons = new QHBoxLayout;
    addButton(*buttons, "add_stage", tr("Add Stage"), [=, &workspace] {
        if (!workspace.level()) return;
        workspace.document().edit(tr("add stage"), [&](Json& document) {
            appendAt(document, path() / "stages", {{"level", workspace.level()->name}});
        });
    });
    buttons->addStretch();
    layout.addLayout(buttons);
    layout.addWidget(new CampaignStrip(workspace, shelf.chosen, std::move(walk)));
    return shelf.page;
}

}  // namespace oddfloor
