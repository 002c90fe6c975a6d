#include "widgets/forms/hand_control.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMessageBox>
#include <QToolBar>
#include <QToolButton>

#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/qt_glue.h"
#include "widgets/forms/seam_form.h"
#include "widgets/forms/typing.h"

namespace oddfloor {
namespace {

QToolBar* barOf(const QList<QAction*>& actions) {
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions(actions);
    for (QAction* action : actions) bar->widgetForAction(action)->setObjectName(action->objectName());
    return bar;
}

}  // namespace

HandControl::HandControl(Workspace& workspace, const Preview& preview)
    : workspace_(workspace),
      preview_(preview),
      commands_(workspace, preview),
      note_(makeHint("room_note")),
      template_(new QComboBox) {
    makeActions();
    template_->setObjectName("swap_template");
    template_->setToolTip(tr("Swaps the room's template, and pins it. Its edits go."));
    template_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    tameInput(template_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 2, 6, 4);
    layout->setSpacing(2);
    layout->addWidget(barOf({keep_, release_, updateAll_}));
    layout->addWidget(note_);
    layout->addWidget(barOf({pin_, turn_, mirror_, doors_, update_, delete_}));
    layout->addWidget(template_);
    layout->addWidget(makeSeamForm(workspace, preview));
    connect(template_, &QComboBox::activated, this,
            [this] { commands_.swapTemplate(template_->currentText().toStdString()); });
    connect(&workspace, &Workspace::changed, this, &HandControl::display);
    connect(&preview, &Preview::updated, this, &HandControl::display);
    display();
}

void HandControl::makeActions() {
    keep_ = makeAction(this,
                       {"keep",
                        tr("&Keep This Level"),
                        {tr("Ctrl+K")},
                        tr("Stores the whole level in the project, to finish by hand.")},
                       [this] { keep(); });
    release_ = makeAction(this, {"release", tr("&Release..."), {}, tr("Goes back to generating from the rules.")},
                          [this] { release(); });
    updateAll_ = makeAction(this,
                            {"update_all",
                             tr("Update &All"),
                             {},
                             tr("Brings in the changes to templates, themes and kinds of object. Hand edits stay.")},
                            [this] { reportUpdate(commands_.updateAll()); });
    pin_ = makeAction(this, {"pin", tr("&Pin"), {tr("Shift+P")}, tr("A pinned room stays as it is on every seed.")},
                      [this] { commands_.togglePin(); });
    pin_->setCheckable(true);
    turn_ = makeAction(this, {"turn", tr("&Turn"), {}, tr("A quarter turn to the right (Z).")},
                       [this] { commands_.turn(Transform::Turn270); });
    mirror_ = makeAction(this, {"mirror", tr("&Mirror"), {}, tr("East to west (X).")},
                         [this] { commands_.turn(Transform::Mirror0); });
    doors_ = makeAction(this, {"new_doors", tr("New &Doors"), {}, tr("Opens other door slots.")},
                        [this] { commands_.chooseNewDoors(); });
    update_ =
        makeAction(this, {"update", tr("&Update"), {}, tr("Brings in the changes to its template. Hand edits stay.")},
                   [this] { reportUpdate(commands_.updateSelected()); });
    delete_ = makeAction(this, {"delete_room", tr("D&elete")}, [this] { commands_.deleteKeptRoom(); });
    updateAll_->setIcon(update_->icon());
    delete_->setIcon(icon("delete"));
}

void HandControl::keep() {
    finishTyping();
    if (const Result<void> kept = commands_.keepLevel(); !kept) showProblem(this, tr("Cannot Keep"), kept.error());
}

void HandControl::release() {
    const auto answer = QMessageBox::question(
        this, tr("Release Level"),
        tr("Discard the stored level, with what was done to it by hand, and generate from the rules again?"),
        QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel);
    if (answer == QMessageBox::Discard) commands_.releaseLevel();
}

void HandControl::reportUpdate(const Problems& conflicts) {
    if (conflicts.empty()) {
        Q_EMIT workspace_.announced(tr("Updated, with no conflict."));
        return;
    }
    workspace_.reveal(conflicts.front().place);
    showProblems(this, tr("Update"), tr("In these places, what was there stays:"), conflicts, QMessageBox::Ok);
}

void HandControl::display() {
    const bool onPlan = workspace_.section() == Section::Levels && workspace_.level();
    const bool kept = commands_.isKept();
    keep_->setVisible(onPlan && !kept);
    for (QAction* action : {release_, updateAll_}) action->setVisible(onPlan && kept);
    updateAll_->setEnabled(commands_.isAnyOutdated());
    const bool pinnable = onPlan && commands_.canPin();
    const bool keptPart = onPlan && kept && !workspace_.selectedRoom().empty();
    const bool keptRoom =
        keptPart && firstOf(workspace_.level()->kept->level, &Storey::rooms, workspace_.selectedRoom(), &Room::id);
    for (QAction* action : {pin_, doors_}) action->setVisible(pinnable);
    for (QAction* action : {turn_, mirror_}) action->setVisible(pinnable || keptRoom);
    pin_->setChecked(commands_.isPinned());
    template_->setVisible(pinnable);
    update_->setVisible(keptRoom);
    delete_->setVisible(keptPart);
    update_->setEnabled(std::ranges::count(preview_.outdated(), workspace_.selectedRoom()) > 0);
    displayRoom();
}

void HandControl::displayRoom() {
    const QString id = qs(workspace_.selectedRoom());
    const Room* room = preview_.shown() ? preview_.shown()->findRoom(workspace_.selectedRoom()) : nullptr;
    if (commands_.isKept())
        note_->setText(room ? tr("%1, from template %2. The eraser takes its markers, objects and doors away.")
                                  .arg(id, qs(room->templateName))
                            : tr("Kept: no rule, seed or template changes it. Paint on the plan, and drag things with "
                                 "the Select tool."));
    else if (const Pin* pin = commands_.canPin() ? workspace_.level()->findPin(workspace_.selectedRoom()) : nullptr;
             pin && pin->at != preview_.pinFor(pin->id)->at)
        note_->setText(tr("%1 is pinned. It has the nearest place to its pin that can hold it.").arg(id));
    else if (commands_.canPin())
        note_->setText(
            tr(commands_.isPinned() ? "%1 is pinned." : "%1 is generated. Dragging, turning or painting it pins it.")
                .arg(id));
    else if (workspace_.level() && workspace_.level()->traits.takesBoxes)
        note_->setText(
            workspace_.selectedBox()
                ? tr("With the Select tool, drag its floor to move it and a wall to resize it. It can be painted on.")
                : tr("Choose a recipe in the palette and drag out a box, or click one with the Select tool."));
    else if (workspace_.level() && !workspace_.level()->traits.takesPins)
        note_->setText(tr("To change rooms, doors or markers by hand, keep the level."));
    else if (!room)
        note_->setText(tr("Click a room to pin it, or drag a template onto the plan."));
    else if (isEntranceKind(room->kind) && workspace_.level()->traits.hasAnchor)
        note_->setText(tr("%1 is part of the entrance. Drag it to move the anchor.").arg(id));
    else
        note_->setText(tr("The method places %1 itself. To change it by hand, keep the level.").arg(id));
    if (commands_.canPin()) listTemplates();
}

void HandControl::listTemplates() {
    template_->clear();
    for (const RoomTemplate& other : workspace_.project().templates)
        if (other.isRoom() && !isEntranceKind(other.kind)) template_->addItem(qs(other.name));
    template_->setCurrentIndex(template_->findText(qs(preview_.pinFor(workspace_.selectedRoom())->templateName)));
}

}  // namespace oddfloor
