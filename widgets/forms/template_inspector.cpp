#include "widgets/forms/template_inspector.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <set>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/edit/painting.h"
#include "core/generate/methods/sockets/sockets.h"
#include "core/project/room_template_json.h"
#include "core/rooms/room_form.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_glue.h"
#include "widgets/forms/field_binding.h"
#include "widgets/forms/resize_dialog.h"

namespace oddfloor {
namespace {

std::vector<std::string> spotsOf(const RoomTemplate* room) {
    std::set<std::string> spots;
    if (room)
        for (const TemplateObject& object : room->drawing.objects) spots.insert(object.spot);
    return {spots.begin(), spots.end()};
}

/// Its size, and what is painted on it.
std::pair<Size, Rect> canvasOf(const RoomTemplate& room) {
    if (room.type == TemplateType::Layout) return {room.cells.size(), room.cells.extent(' ')};
    return {room.drawing.tiles.size(), room.drawing.tiles.extent()};
}

bool isRequired(const RoomTemplate& room, const LevelRules& level) {
    const RoomRule* rule = level.ruleAskingFor(room.kind);
    return rule && std::ranges::count(rule->require, room.name) > 0;
}

QString usageOf(const RoomTemplate& room, const LevelRules& level, const Project& project) {
    const QString name = '"' + qs(level.name) + '"';
    if (room.type == TemplateType::Block)
        return tr("Rooms of theme %1 may get it, if they ask for blocks.").arg(qs(room.theme));
    if (level.method == Method::Sockets && std::ranges::count(layoutsFor(project, level), &room) > 0)
        return tr("%1 may draw it.").arg(name);
    if (isRequired(room, level) || level.hasNodeWith(room.name)) return tr("Every seed of %1 has it.").arg(name);
    if (level.asksFor(room.kind) && room.weight > 0)
        return tr("%1 may draw it as a room of kind %2.").arg(name, qs(room.kind));
    if (level.method == Method::Flow && room.isRoom())
        return tr("To use it in %1, drag it from the Project panel into the graph.").arg(name);
    return tr("%1 does not use it.").arg(name);
}

}  // namespace

TemplateInspector::TemplateInspector(Workspace& workspace, const Preview& preview) : workspace_(workspace) {
    auto* layout = new QVBoxLayout(this);
    addTemplateFields(preview);
    addObjectFields(preview);
    objectHint_ = makeHint({}, tr("To set an object's facing and chance, click it with the Select tool (S)."));
    layout->addWidget(objectHint_);
    layout->addStretch();
    connect(&workspace, &Workspace::changed, this, &TemplateInspector::display);
    display();
}

void TemplateInspector::addTemplateFields(const Preview& preview) {
    const FormContext context{
        workspace_,
        preview,
        templateFields(),
        [this] { return workspace_.templatePath(); },
        {},
        [this] { return nameOf(workspace_.roomTemplate() ? workspace_.roomTemplate()->type : TemplateType::Room); }};
    QGridLayout* general = addGroup(this, tr("Template"));
    QGridLayout* recipe = addGroup(this, tr("Recipe"));
    heading_ = general->parentWidget()->findChild<QLabel*>();
    recipeGroup_ = recipe->parentWidget();
    for (const Field& field : templateFields()) {
        if (!hasInput(field) || field.key == "type") continue;
        auto* binding = new FieldBinding(
            context, field,
            field.type == FieldType::Name ? Offers([this] { return workspace_.project().kinds(); }) : Offers());
        binding->addTo(field.when.values.empty() && field.key != "recipe" ? *general : *recipe);
        if (field.key == "recipe")
            binding->writeWith([this](Json& document, const Json& chosen) {
                const RoomTemplate& room = *workspace_.roomTemplate();
                if (chosen.is_null())
                    convertToPainted(document, room.name,
                                     exampleOf(room, workspace_.project().catalog, workspace_.example()));
                else
                    setRecipe(document, room.name, *valueNamed<Recipe>(chosen.get<std::string>()));
            });
        if (field.key == "kind")
            binding->writeWith([this](Json& document, const Json& kind) {
                if (kind.is_string())
                    setTemplateKind(document, workspace_.roomTemplate()->name, kind.get<std::string>());
            });
    }
    resize_ = addButton(*general, "resize", tr("Makes the canvas larger or smaller"), &TemplateInspector::resizeCanvas);
    use_ = addButton(*general, "use_in_level",
                     tr("Adds the rule that puts this template into every seed of the open level"),
                     &TemplateInspector::useInThisLevel);
    use_->setText(tr("Use in This Level"));
    usage_ = makeHint();
    general->addWidget(usage_, general->rowCount(), 0, 1, 2);
    addButton(*recipe, "random", tr("Shows other rooms that the recipe gives"), &TemplateInspector::showMoreExamples)
        ->setText(tr("More Examples"));
    addButton(*recipe, "convert", tr("Replaces the recipe by the chosen example, to paint on"),
              &TemplateInspector::convert)
        ->setText(tr("Convert to Painted"));
}

void TemplateInspector::addObjectFields(const Preview& preview) {
    const FormContext context{workspace_, preview, objectFields(), [this] { return workspace_.selectedObjectPath(); }};
    QGridLayout* grid = addGroup(this, tr("Object"));
    objectGroup_ = grid->parentWidget();
    objectGroup_->setObjectName("object");
    for (const Field& field : objectFields())
        (new FieldBinding(
             context, field,
             field.type == FieldType::Name ? Offers([this] { return spotsOf(workspace_.roomTemplate()); }) : Offers()))
            ->addTo(*grid);
}

QPushButton* TemplateInspector::addButton(QGridLayout& grid, const QString& name, const QString& help,
                                          void (TemplateInspector::*onClick)()) {
    auto* button = new QPushButton(icon(name), {});
    button->setObjectName(name);
    button->setToolTip(help);
    connect(button, &QPushButton::clicked, this, [this, onClick] { (this->*onClick)(); });
    grid.addWidget(button, grid.rowCount(), 0, 1, 2);
    return button;
}

void TemplateInspector::display() {
    const RoomTemplate* room = workspace_.roomTemplate();
    setEnabled(room != nullptr);
    heading_->setText(room && !room->isRoom() ? titleOf(nameOf(room->type)) : tr("Template"));
    const bool painted = room && !room->recipe;
    recipeGroup_->setVisible(room && room->recipe);
    resize_->setVisible(painted);
    objectGroup_->setVisible(workspace_.selectedObject().has_value());
    objectHint_->setVisible(painted && room->type != TemplateType::Layout && !workspace_.selectedObject());

    const LevelRules* level = workspace_.level();
    use_->setVisible(room && room->isRoom());
    use_->setEnabled(level && room && level->traits.takesRoomRules && !isRequired(*room, *level));
    usage_->setText(room && level ? usageOf(*room, *level, workspace_.project()) : QString());
    if (room) resize_->setText(tr("Resize (%1)...").arg(qs(toText(canvasOf(*room).first))));
}

void TemplateInspector::useInThisLevel() {
    workspace_.document().edit(tr("use in this level"), [this](Json& document) {
        useInLevel(document, workspace_.level()->name, workspace_.roomTemplate()->name);
    });
}

void TemplateInspector::resizeCanvas() {
    const auto [size, painted] = canvasOf(*workspace_.roomTemplate());
    ResizeDialog dialog(size, painted, this);
    if (dialog.exec() != QDialog::Accepted) return;
    workspace_.document().edit(tr("resize"), [&](Json& document) {
        resizeTemplate(document, workspace_.roomTemplate()->name, dialog.chosenSize(), dialog.offset());
    });
}

void TemplateInspector::showMoreExamples() {
    workspace_.selectExample(workspace_.example() + kExamplesPerPage);
}

void TemplateInspector::convert() {
    workspace_.document().edit(tr("convert to painted"), [this](Json& document) {
        const RoomTemplate& room = *workspace_.roomTemplate();
        convertToPainted(document, room.name, exampleOf(room, workspace_.project().catalog, workspace_.example()));
    });
}

}  // namespace oddfloor
