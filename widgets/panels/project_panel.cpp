#include "widgets/panels/project_panel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>
#include <set>

#include "core/base/text.h"
#include "core/edit/methods/starters.h"
#include "widgets/canvas/pictures.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/qt_glue.h"
#include "widgets/forms/typing.h"

namespace oddfloor {
namespace {

constexpr int kNameRole = Qt::UserRole;
constexpr QSize kThumbnail(34, 24);
constexpr QSize kSymbol(16, 16);

/// The levels come first, and then the templates of each type.
constexpr std::array kHeadings{"Levels", "Templates", "Blocks", "Layouts"};

Section sectionUnder(int heading) {
    return heading == 0 ? Section::Levels : Section::Templates;
}

Section sectionOf(const QTreeWidgetItem& entry) {
    return sectionUnder(entry.treeWidget()->indexOfTopLevelItem(entry.parent()));
}

std::string nameOf(const QTreeWidgetItem& entry) {
    return entry.data(0, kNameRole).toString().toStdString();
}

QIcon badged(const QIcon& thumbnail, const QIcon& badge) {
    QPixmap picture = thumbnail.pixmap(kThumbnail);
    if (QPainter painter(&picture); !badge.isNull()) badge.paint(&painter, QRect({}, kSymbol));
    return untintedIcon(picture);
}

std::string searchWordsOf(const RoomTemplate& room) {
    std::set<std::string> words{room.name, room.kind, room.theme};
    for (const TemplateObject& object : room.drawing.objects) words.insert(object.kind);
    return joined({words.begin(), words.end()}, " ");
}

/// Lets templates be dragged out. An entry opens on the release, so that the plan stays on show for the drag.
class EntryTree : public QTreeWidget {
public:
    bool isBeingPressed() const { return pressed_; }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        const QScopedValueRollback pressing(pressed_, event->button() == Qt::LeftButton);
        QTreeWidget::mousePressEvent(event);
    }
    QMimeData* mimeData(const QList<QTreeWidgetItem*>& items) const override {
        auto* data = new QMimeData;
        data->setData(kTemplateMimeType, items.front()->data(0, kNameRole).toString().toUtf8());
        return data;
    }

private:
    bool pressed_ = false;
};

}  // namespace

ProjectPanel::ProjectPanel(Workspace& workspace, const Preview& preview)
    : workspace_(workspace), preview_(preview), tree_(new EntryTree), search_(new QLineEdit) {
    search_->setObjectName("project_search");
    search_->setPlaceholderText(tr("Search"));
    search_->setToolTip(tr("By name, kind, theme or object (Ctrl+P). Enter opens the first."));
    search_->setClearButtonEnabled(true);
    tameInput(search_);
    tree_->setIconSize(kThumbnail);
    tree_->setObjectName("project_tree");
    tree_->setHeaderHidden(true);
    tree_->setDragDropMode(QAbstractItemView::DragOnly);
    tree_->setRootIsDecorated(false);
    tree_->setIndentation(8);
    tree_->setFrameShape(QFrame::NoFrame);
    tree_->setEditTriggers(QAbstractItemView::DoubleClicked);
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    for (const char* title : kHeadings) {
        auto* heading = new QTreeWidgetItem(tree_, {tr(title)});
        heading->setFlags(Qt::ItemIsEnabled);
        heading->setForeground(0, QColor(0x84, 0x8c, 0x99));
        heading->setExpanded(true);
    }
    tree_->setItemsExpandable(false);
    makeActions();
    tree_->addActions(commands());

    auto* add = new QToolButton;
    add->setObjectName("add");
    add->setIcon(icon("add"));
    add->setToolTip(tr("Add a template or a level"));
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    add->menu()->addActions(addActions_);
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->addWidget(add);
    bar->addActions(entryActions_);
    bar->addWidget(search_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(tree_);

    const auto open = [this](const QTreeWidgetItem* item) {
        if (!displaying_ && !static_cast<EntryTree*>(tree_)->isBeingPressed() && item && item->parent())
            workspace_.open(sectionOf(*item), nameOf(*item));
    };
    connect(tree_, &QTreeWidget::currentItemChanged, this, open);
    connect(tree_, &QTreeWidget::itemClicked, this, open);
    connect(tree_, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        if (!displaying_) rename(sectionOf(*item), nameOf(*item), item->text(0).simplified().toStdString());
    });
    connect(search_, &QLineEdit::textChanged, this, &ProjectPanel::display);
    connect(search_, &QLineEdit::returnPressed, this, &ProjectPanel::openFirstMatch);
    connect(&workspace, &Workspace::changed, this, &ProjectPanel::display);
    connect(&preview, &Preview::updated, this, [this] {
        if (!workspace_.document().isPreviewing()) display();
    });
    display();
}

void ProjectPanel::makeActions() {
    const auto adding = [this](auto what) {
        return [this, what] {
            addEntry(Section::Templates, tr("add template"),
                     [&](Json& document) { return addTemplate(document, what); });
            startRenaming();
        };
    };
    addActions_ = {
        makeAction(this, {"template", tr("New &Template"), {tr("Ctrl+T")}},
                   [this] {
                       addEntry(Section::Templates, tr("add template"), [this](Json& document) {
                           return addTemplateFor(document, workspace_.project(), workspace_.level());
                       });
                       startRenaming();
                   }),
        makeAction(this, {"recipe", tr("New Drawer Room &Recipe")}, adding(Recipe::DrawerRoom)),
        makeAction(
            this,
            {"box_recipe", tr("New Bo&x Room Recipe"), {}, tr("A ballroom, a courtyard or a hallway of any size.")},
            adding(Recipe::Ballroom)),
        makeAction(this, {"block", tr("New Furnishing &Block"), {tr("Ctrl+B")}}, adding(TemplateType::Block)),
        makeAction(
            this,
            {"layout", tr("New La&yout"), {tr("Ctrl+Shift+L")}, tr("Hallways and sockets, for the Sockets Method.")},
            adding(TemplateType::Layout)),
        makeAction(this, {"level", tr("New &Level"), {tr("Ctrl+L")}}, [this] {
            addEntry(Section::Levels, tr("add level"), addLevel);
            startRenaming();
        })};
    find_ = makeAction(this, {"find", tr("&Find in the Project"), {tr("Ctrl+P"), tr("Ctrl+F")}}, [this] {
        parentWidget()->show();
        search_->setFocus();
        search_->selectAll();
    });
    entryActions_ = {
        makeAction(this, {"duplicate", tr("D&uplicate"), {tr("Ctrl+D")}},
                   [this] {
                       const Section section = workspace_.section();
                       addEntry(section, tr("duplicate"), [&](Json& document) {
                           return duplicateEntry(document, section, workspace_.nameIn(section));
                       });
                   }),
        makeAction(this, {"rename", tr("Re&name"), {tr("F2")}, tr("Rules that require it follow the new name.")},
                   [this] { startRenaming(); }),
        makeAction(this, {"delete", tr("&Delete")}, [this] { removeOpenEntry(); })};
}

// Not a shortcut, because Delete takes the selected object wherever the keyboard is.
void ProjectPanel::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Delete))
        entryActions_.back()->trigger();
    else if (event->matches(QKeySequence::Cancel))
        search_->clear();
    else
        QWidget::keyPressEvent(event);
}

void ProjectPanel::removeOpenEntry() {
    const Section section = workspace_.section();
    const std::string name = workspace_.nameIn(section);
    const std::vector<std::string> kinds = workspace_.project().kinds();
    workspace_.document().edit(tr("delete %1").arg(qs(name)),
                               [&](Json& document) { removeEntry(document, section, name); });
    const QString also = kinds == workspace_.project().kinds() ? "" : tr(", and any rules for its kind");
    Q_EMIT workspace_.announced(tr("Deleted %1%2. Ctrl+Z brings it back.").arg(qs(name), also));
}

// Items are changed in place, as this also runs inside the tree's own signals.
void ProjectPanel::display() {
    const QScopedValueRollback busy(displaying_, true);
    for (int row = 0; row < tree_->topLevelItemCount(); ++row) {
        QTreeWidgetItem* heading = tree_->topLevelItem(row);
        const Section section = sectionUnder(row);
        const auto names = section == Section::Levels
                               ? workspace_.project().levelNames()
                               : workspace_.project().templateNames(static_cast<TemplateType>(row - 1));
        heading->setHidden(names.empty());
        while (heading->childCount() > std::ssize(names)) {
            drawn_.erase(heading->child(heading->childCount() - 1));
            delete heading->child(heading->childCount() - 1);
        }
        while (heading->childCount() < std::ssize(names)) heading->addChild(new QTreeWidgetItem);
        for (int i = 0; const std::string& name : names) displayEntry(*heading->child(i++), section, name);
    }
    for (QAction* action : entryActions_) action->setEnabled(!workspace_.nameIn(workspace_.section()).empty());
}

void ProjectPanel::displayEntry(QTreeWidgetItem& item, Section section, const std::string& name) {
    // A change to an item that is being renamed would throw away what has been typed.
    if (tree_->isPersistentEditorOpen(&item) && item.text(0) == qs(name)) return;
    const RoomTemplate* room = section == Section::Templates ? workspace_.project().findTemplate(name) : nullptr;
    const auto problem = std::ranges::find_if(preview_.problems(), [&](const Problem& one) {
        return one.place.isWithin(JsonPath{std::string(oddfloor::nameOf(section))} / name);
    });
    QString iconName = room ? "" : "level";
    QString tip = room && room->isRoom() ? tr("%1, of kind %2").arg(qs(name), qs(room->kind)) : qs(name);
    if (room && room->type == TemplateType::Block) tip = tr("%1, of theme %2").arg(qs(name), qs(room->theme));
    if (!room && workspace_.project().findLevel(name)->kept) iconName = "keep";
    if (problem != preview_.problems().end()) {
        iconName = qs(oddfloor::nameOf(problem->severity));
        tip += '\n' + sentencesOf(*problem);
    }
    const bool isOpen = name == workspace_.nameIn(section);
    QFont font = tree_->font();
    font.setBold(isOpen && section == Section::Levels);
    item.setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable |
                  (room && room->isRoom() ? Qt::ItemIsDragEnabled : Qt::NoItemFlags));
    item.setText(0, qs(name));
    item.setData(0, kNameRole, qs(name));
    displayIcon(item, room, iconName);
    const QString words = qs(room ? searchWordsOf(*room) : name);
    item.setHidden(!std::ranges::all_of(
        search_->text().split(' '), [&](const QString& word) { return words.contains(word, Qt::CaseInsensitive); }));
    item.setToolTip(0, asTooltip(tip));
    item.setFont(0, font);
    if (isOpen && section == workspace_.section() &&
        (QApplication::mouseButtons() == Qt::NoButton || QApplication::focusWidget() != tree_))
        tree_->setCurrentItem(&item);
}

void ProjectPanel::displayIcon(QTreeWidgetItem& item, const RoomTemplate* room, const QString& iconName) {
    static const Json kNone;
    const Json& source = room ? *oddfloor::find(workspace_.document().json(), templatePath(room->name)) : kNone;
    const auto [drawn, isNew] = drawn_.try_emplace(&item);
    if (!isNew && drawn->second.first == iconName && drawn->second.second == source) return;
    drawn->second = {iconName, source};
    item.setIcon(0, room ? badged(thumbnailOf(*room, workspace_.project().catalog, kThumbnail), icon(iconName))
                         : icon(iconName));
    item.setSizeHint(0, {0, room ? kThumbnail.height() + 2 : kSymbol.height() + 4});
}

void ProjectPanel::openFirstMatch() {
    const QTreeWidgetItem* first =
        *QTreeWidgetItemIterator(tree_, QTreeWidgetItemIterator::NotHidden | QTreeWidgetItemIterator::Selectable);
    if (!first) return;
    workspace_.open(sectionOf(*first), nameOf(*first));
    search_->clear();
    search_->clearFocus();
}

void ProjectPanel::addEntry(Section section, const QString& title, const std::function<std::string(Json&)>& add) {
    search_->clear();
    std::string name;
    workspace_.document().edit(title, [&](Json& document) {
        name = add(document);
        // Not at the end of the file, where everyone else's new ones would meet it in a merge.
        placeAfter(document[oddfloor::nameOf(section)], name, workspace_.nameIn(section));
    });
    workspace_.open(section, name);
}

void ProjectPanel::startRenaming() {
    tree_->editItem(tree_->currentItem());
}

void ProjectPanel::rename(Section section, const std::string& name, const std::string& newName) {
    if (const Result<void> usable = checkNewName(workspace_.document().json(), section, newName))
        workspace_.document().edit(tr("rename %1").arg(qs(name)),
                                   [&](Json& document) { renameEntry(document, section, name, newName); });
    else if (newName != name)
        QMetaObject::invokeMethod(
            this, [this, usable] { showProblem(this, tr("Rename"), usable.error()); }, Qt::QueuedConnection);
    display();
}

}  // namespace oddfloor
