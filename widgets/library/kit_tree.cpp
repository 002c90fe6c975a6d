#include "widgets/library/kit_tree.h"

#include <QHeaderView>
#include <QScrollBar>

#include "core/base/text.h"
#include "core/kit/prefab.h"
#include "core/scene/models.h"
#include "widgets/common/qt_glue.h"
#include "widgets/document/file_dialogs.h"

namespace oddfloor {
namespace {

constexpr int kIndexRole = Qt::UserRole;
constexpr int kAssetColumn = 3;

QString measuresOf(const Piece& piece) {
    return QString("%1 x %2 x %3").arg(piece.size.x).arg(piece.size.y).arg(piece.size.z);
}

/// With what tells it from the part's other rows.
QString describe(const KitRow& row, const MissingAssets& missing) {
    QStringList traits;
    if (missing.contains(row.asset)) traits << tr("not found");
    if (row.anomaly) traits << qs(nameOf(*row.anomaly));
    if (!row.theme.empty()) traits << qs(row.theme);
    for (const auto& [key, value] : row.where)
        if (key != kShapeProperty) traits << qs(key + ' ' + toText(value));
    if (row.weight != 1) traits << tr("weight %1").arg(row.weight);
    return qs(row.asset) + (traits.empty() ? "" : " (" + traits.join(", ") + ')');
}

QString describe(const KitSubject& subject, const Kit& kit, const MissingAssets& missing) {
    const auto named = [&](const std::string& name) {
        QStringList assets;
        for (const KitRow& row : kit.rows(subject.list))
            if (row.subject == name && !row.asset.empty() && row.weight > 0) assets << describe(row, missing);
        return assets.join(", ");
    };
    QString assets = named(subject.name);
    if (assets.isEmpty() && !subject.sizeOf.empty() && !named(subject.sizeOf).isEmpty())
        assets = tr("%1, scaled to fit").arg(qs(subject.sizeOf));
    if (assets.isEmpty() && subject.count > 0 && subject.unmapped == 0) return tr("in prefabs");
    if (assets.isEmpty()) return subject.list == KitList::Pieces ? tr("greybox") : tr("unmapped");
    return subject.unmapped == 0 ? assets : tr("%1 unmapped; %2").arg(QString::number(subject.unmapped), assets);
}

}  // namespace

KitTree::KitTree(Workspace& workspace, const Preview& preview, std::function<std::string()> kit)
    : workspace_(workspace), preview_(preview), kit_(std::move(kit)) {
    setObjectName("kit_tree");
    setHeaderLabels({tr("Part"), tr("In this level"), tr("Size (m)"), tr("Asset")});
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    setUniformRowHeights(true);
    connect(&workspace, &Workspace::changed, this, &KitTree::refresh);
    connect(&preview, &Preview::updated, this, &KitTree::refresh);
    connect(&workspace, &Workspace::revealed, this, &KitTree::reveal);
}

const KitSubject* KitTree::chosen() const {
    return currentItem() && currentItem()->parent() ? &subjects_.at(currentItem()->data(0, kIndexRole).toInt())
                                                    : nullptr;
}

void KitTree::showOnlyUnmapped(bool only) {
    onlyUnmapped_ = only;
    shownFor_ = {};
    refresh();
}

void KitTree::showEvent(QShowEvent* event) {
    QTreeWidget::showEvent(event);
    // Assets may have come or gone meanwhile.
    shownFor_ = {};
    refresh();
}

void KitTree::refresh() {
    const std::tuple wanted{preview_.isWhole() ? preview_.shown() : nullptr, workspace_.document().snapshot(), kit_()};
    if (!isVisible() || std::exchange(shownFor_, wanted) == wanted) return;
    const auto& [shown, project, name] = wanted;
    const KitSubject before = chosen() ? *chosen() : KitSubject{KitList::Pieces, "floor"};
    const int scrolled = chosen() ? verticalScrollBar()->value() : -1;
    QSignalBlocker quiet(this);
    clear();
    const auto kit = std::ranges::find(project->kits, name, &Kit::name);
    subjects_.clear();
    if (kit != project->kits.end()) {
        const MissingAssets missing = findMissingAssets(*kit, filesNearEngine(workspace_.document()));
        subjects_ = coverageOf(shown ? shown->level : Level(), {project.get(), &*kit}, missing);
        list(*kit, missing);
    }
    int pieces = 0;
    int greybox = 0;
    for (QTreeWidgetItemIterator item(this, QTreeWidgetItemIterator::NoChildren); *item && (*item)->parent(); ++item) {
        const KitSubject& subject = subjects_.at((*item)->data(0, kIndexRole).toInt());
        const bool isChosen = subject.list == before.list && subject.name == before.name;
        if (isChosen) setCurrentItem(*item);
        (*item)->setHidden(onlyUnmapped_ && subject.unmapped == 0 && !isChosen);
        pieces += subject.list == KitList::Pieces ? subject.count : 0;
        greybox += subject.list == KitList::Pieces ? subject.unmapped : 0;
    }
    doItemsLayout();
    if (scrolled < 0)
        scrollToItem(currentItem());
    else
        verticalScrollBar()->setValue(scrolled);
    quiet.unblock();
    Q_EMIT summed(pieces == 0 ? tr("A kit maps pieces to the assets of your engine.")
                              : tr("%1 of this level's %2 pieces are greybox.").arg(greybox).arg(pieces));
}

void KitTree::list(const Kit& kit, const MissingAssets& missing) {
    for (const KitList list : valuesOf<KitList>())
        (new QTreeWidgetItem(this, {titleOf(nameOf(list))}))->setExpanded(true);
    for (int index = 0; const KitSubject& subject : subjects_) {
        auto* item = new QTreeWidgetItem(topLevelItem(static_cast<int>(subject.list)),
                                         {qs(subject.name), subject.count > 0 ? QString::number(subject.count) : "", "",
                                          describe(subject, kit, missing)});
        item->setData(0, kIndexRole, index++);
        if (const auto piece = modelNamed(subject.name, workspace_.project().catalog);
            piece && subject.list == KitList::Pieces) {
            item->setText(2, measuresOf(pieceOf(*piece)));
            item->setToolTip(2, tr("Depth, width and height. Its pivot is the %1.").arg(qs(pivotOf(piece->kind))));
        }
        item->setToolTip(kAssetColumn, asTooltip(item->text(kAssetColumn)));
        if (subject.unmapped > 0) item->setForeground(kAssetColumn, colourOf(Severity::Warning));
        if (subject.count == 0) item->setForeground(kAssetColumn, palette().placeholderText());
    }
}

void KitTree::reveal(const Place& place) {
    const JsonPath& path = place.path;
    if (!place.isWithin(kitPath(kit_())) || path.size() < 4) return;
    const auto list = valueNamed<KitList>(path[2]);
    if (!list) return;
    const std::vector<KitRow>& rows = std::ranges::find(workspace_.project().kits, kit_(), &Kit::name)->rows(*list);
    if (std::stoul(path[3]) >= rows.size()) return;
    for (QTreeWidgetItem* item : findItems(qs(rows[std::stoul(path[3])].subject), Qt::MatchRecursive))
        if (item->parent() == topLevelItem(static_cast<int>(*list))) setCurrentItem(item);
}

}  // namespace oddfloor
