#include "widgets/forms/room_rules_list.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>
#include <set>

#include "core/base/json.h"
#include "core/project/level_rules_json.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_glue.h"
#include "widgets/forms/field_binding.h"

namespace oddfloor {

namespace {

/// The others wait behind the card's arrow.
bool isOnCard(const Field& field) {
    return field.type == FieldType::Count || field.key == "require" || field.key == "story";
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    return label;
}

/// Those of the rooms on show that could be locked.
std::vector<std::string> kindsOnShow(const Preview& preview) {
    std::set<std::string> kinds;
    for (const Storey& storey : preview.shown() ? std::span(preview.shown()->level.storeys) : std::span<const Storey>())
        for (const Room& room : storey.rooms)
            if (room.role == RoomRole::Asked) kinds.insert(room.kind);
    return {kinds.begin(), kinds.end()};
}

/// Adds the other fields to `rows` when they are first wanted, which is at once if the rule sets any.
QToolButton* makeMoreButton(const FormContext& context, QVBoxLayout* rows) {
    auto* button = new QToolButton;
    button->setObjectName("more");
    button->setAutoRaise(true);
    button->setCheckable(true);
    button->setArrowType(Qt::RightArrow);
    button->setToolTip(tr("Storeys, place and lock"));
    button->setEnabled(!std::ranges::all_of(context.table, isOnCard));
    auto* more = new QWidget;
    auto* grid = new QGridLayout(more);
    grid->setContentsMargins(12, 0, 0, 4);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    rows->addWidget(more);
    more->hide();

    QObject::connect(button, &QToolButton::toggled, more, [=](bool isOpen) {
        const auto kinds = [&workspace = context.workspace] { return workspace.project().kinds(); };
        for (const Field& field : grid->count() == 0 ? context.table : Fields())
            if (!isOnCard(field)) (new FieldBinding(context, field, kinds))->addTo(*grid);

        button->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        more->setVisible(isOpen);
    });
    const auto openIfSet = [=] {
        const auto isSet = [&](const Field& field) {
            return !isOnCard(field) && find(context.workspace.document().json(), below(context.owner(), field.key));
        };
        if (grid->count() == 0 && !context.owner().empty() && std::ranges::any_of(context.table, isSet))
            button->setChecked(true);
    };
    QObject::connect(&context.workspace, &Workspace::changed, button, openIfSet);
    openIfSet();
    return button;
}

}  // namespace

RoomRulesList::RoomRulesList(Workspace& workspace, const Preview& preview)
    : workspace_(workspace),
      preview_(preview),
      cards_(new QVBoxLayout),
      add_(new QPushButton(icon("add"), tr("Ask for a Kind"))) {
    add_->setObjectName("add_room_rule");
    add_->setToolTip(tr("Adds a rule for another kind of room"));
    auto* menu = new QMenu(add_);
    add_->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { offerKinds(*menu); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    cards_->setSpacing(7);
    layout->addLayout(cards_);
    layout->addWidget(add_, 0, Qt::AlignLeft);
    connect(&workspace, &Workspace::changed, this, &RoomRulesList::rebuild);
    rebuild();
}

std::vector<std::string> RoomRulesList::kindsAskedFor() const {
    std::vector<std::string> kinds;
    const LevelRules* level = workspace_.level();
    if (!level) return kinds;
    for (const RoomRule& rule : level->traits.takesRoomRules ? std::span(level->rooms) : std::span<const RoomRule>())
        kinds.push_back(rule.kind);
    for (const auto& [path, unmet] : level->given)
        if (!level->traits.takesRoomRules && path.ends_with(".locked")) kinds.push_back(kindInRule(path));
    std::ranges::stable_sort(kinds, {}, [](const std::string& kind) {
        return std::pair{isEntranceKind(kind), kind == kEndKind};
    });
    return kinds;
}

void RoomRulesList::rebuild() {
    const bool onlyLocks = workspace_.level() && !workspace_.level()->traits.takesRoomRules;
    if (std::exchange(onlyLocks_, onlyLocks) == onlyLocks && kinds_ == kindsAskedFor()) return;
    kinds_ = kindsAskedFor();
    add_->setText(onlyLocks_ ? tr("Lock a Kind") : tr("Ask for a Kind"));
    while (const std::unique_ptr<QLayoutItem> item{cards_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const std::string& kind : kinds_) cards_->addWidget(makeCard(kind));
}

QWidget* RoomRulesList::makeCard(const std::string& kind) {
    const FormContext context = levelContext(workspace_, preview_, roomRuleFields(kind), [this, kind] {
        return workspace_.level() ? roomRulePath(workspace_.level()->name, kind) : JsonPath();
    });
    const auto templatesOfKind = [this, kind] {
        std::vector<std::string> names;
        for (const RoomTemplate& room : workspace_.project().templates)
            if (room.kind == kind) names.push_back(room.name);
        return names;
    };
    auto* card = new QWidget;
    card->setObjectName("rooms." + qs(kind));
    auto* rows = new QVBoxLayout(card);
    rows->setContentsMargins({});
    rows->setSpacing(2);
    auto* heading = new QHBoxLayout;
    auto* numbers = new QHBoxLayout;
    rows->addLayout(heading);
    rows->addLayout(numbers);
    numbers->setSpacing(4);
    if (onlyLocks_) heading->addWidget(plainLabel(qs(kind)), 1);

    for (const Field& field : context.table) {
        if (!isOnCard(field) || (field.type == FieldType::Count && field.least == field.most)) continue;
        const auto* binding = new FieldBinding(context, field, templatesOfKind);
        if (field.type == FieldType::Count) {
            numbers->addWidget(binding->label());
            numbers->addWidget(binding->input());
            continue;
        }
        if (field.type == FieldType::Flag) {
            heading->addWidget(binding->input());
            heading->addWidget(binding->label());
            continue;
        }
        binding->label()->setTextFormat(Qt::PlainText);
        binding->label()->setText(qs(kind));
        binding->label()->setFont(QFont(font().family(), -1, QFont::DemiBold));
        binding->label()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        heading->addWidget(binding->label(), 4);
        heading->addWidget(binding->input(), 5);
    }

    auto* remove = new QToolButton;
    remove->setAutoRaise(true);
    remove->setDefaultAction(makeAction(remove, {"remove", tr("Remove This Rule")}, [this, owner = context.owner] {
        workspace_.document().edit(tr("remove rule"), [&](Json& document) { eraseAt(document, owner()); });
    }));
    remove->defaultAction()->setEnabled(std::ranges::count(workspace_.level()->unaskedKinds(), kind) == 0);
    heading->addWidget(makeMoreButton(context, rows));
    heading->addWidget(remove);
    return card;
}

void RoomRulesList::offerKinds(QMenu& menu) {
    menu.clear();
    for (const std::string& kind : onlyLocks_ ? kindsOnShow(preview_) : workspace_.project().kinds()) {
        if (std::ranges::count(kinds_, kind) > 0 || isEntranceKind(kind)) continue;
        menu.addAction(asCaption(qs(kind)), [this, kind] {
            workspace_.document().edit(tr("add rule"), [&](Json& document) {
                if (onlyLocks_)
                    setAt(document, roomRulePath(workspace_.level()->name, kind) / "locked", true);
                else
                    addRoomRule(document, workspace_.level()->name, kind);
            });
        });
    }
    if (menu.isEmpty()) menu.addAction(tr("Every kind has a rule"))->setEnabled(false);
}

}  // namespace oddfloor
