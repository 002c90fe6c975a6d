#include "widgets/explore/gallery.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QListView>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QToolBar>

#include "core/base/text.h"
#include "core/edit/stars.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_glue.h"
#include "widgets/compare/comparison.h"
#include "widgets/explore/star_commands.h"
#include "widgets/plots/metric_box.h"

namespace oddfloor {
namespace {

/// Asks for a thumbnail only when it paints one, which a model cannot tell from being measured.
class Card : public QStyledItemDelegate {
public:
    Card(const GalleryModel& model, Thumbnails& thumbnails, QObject* parent)
        : QStyledItemDelegate(parent), model_(model), thumbnails_(thumbnails) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return kThumbnailSize + QSize(2 * kBorder, 2 * kBorder + 2 * option.fontMetrics.height());
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const SeedReport& report = model_.reportAt(index);
        if (option.state.testFlag(QStyle::State_Selected)) painter->fillRect(option.rect, option.palette.highlight());
        painter->drawImage(option.rect.topLeft() + QPoint(kBorder, kBorder), thumbnails_.of(report.seed));
        painter->setPen(report.failure && !option.state.testFlag(QStyle::State_Selected)
                            ? colourOf(Severity::Error)
                            : option.palette.text().color());
        QRect line(option.rect.topLeft() + QPoint(kBorder, kBorder + kThumbnailSize.height()),
                   QSize(kThumbnailSize.width(), option.fontMetrics.height()));
        for (const QString& text : index.data().toString().split('\n')) {
            painter->drawText(line, Qt::AlignCenter, option.fontMetrics.elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, line.height());
        }
    }

private:
    static constexpr int kBorder = 4;

    const GalleryModel& model_;
    Thumbnails& thumbnails_;
};

}  // namespace

Gallery::Gallery(Workspace& workspace, const SweepRun& run)
    : workspace_(workspace),
      run_(run),
      thumbnails_(run),
      model_(new GalleryModel(workspace, run, this)),
      view_(new QListView),
      order_(new MetricBox(run, {}, tr("Seed"))),
      descending_(new QCheckBox(tr("Most first"))),
      starred_(new QCheckBox),
      count_(new QLabel),
      note_(makeLabel("gallery_note")),
      restore_(new QPushButton(tr("Restore Rules"))) {
    view_->setObjectName("gallery");
    view_->setFlow(QListView::LeftToRight);
    view_->setWrapping(true);
    view_->setResizeMode(QListView::Adjust);
    view_->setUniformItemSizes(true);
    view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    view_->setItemDelegate(new Card(*model_, thumbnails_, this));
    view_->setModel(model_);
    count_->setObjectName("gallery_count");
    restore_->setObjectName("restore_rules");
    restore_->setToolTip(tr("Puts back the rules that this seed was starred under"));
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(6, 2, 6, 2);
    foot->addWidget(note_, 1);
    foot->addWidget(restore_);
    foot->addWidget(count_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeBar());
    layout->addWidget(view_, 1);
    layout->addLayout(foot);

    const auto repaint = [this] { view_->viewport()->update(); };
    connect(&thumbnails_, &Thumbnails::arrived, this, repaint);
    connect(&workspace, &Workspace::changed, this, repaint);
    connect(&workspace, &Workspace::changed, this, &Gallery::describe);
    connect(&run, &SweepRun::restarted, this, &Gallery::reorder);
    connect(&run, &SweepRun::progressed, this, &Gallery::describe);
    connect(&run, &SweepRun::starredChanged, this, &Gallery::describe);
    connect(model_, &GalleryModel::modelReset, this, &Gallery::selectionChanged);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &Gallery::selectionChanged);
    connect(this, &Gallery::selectionChanged, this, &Gallery::describe);
    connect(view_, &QListView::activated, this,
            [this](const QModelIndex& index) { Q_EMIT used(SeedUse::Open, model_->reportAt(index).seed); });
    connect(restore_, &QPushButton::clicked, this, [this] { restoreStar(workspace_, chosen()->seed); });
    describe();
}

QWidget* Gallery::makeBar() {
    const auto use = [this](SeedUse how) { return [this, how] { Q_EMIT used(how, chosen()->seed); }; };
    forOne_ = {makeAction(this, {"open_seed", tr("Open"), {}, tr("Makes it the level's seed, and shows its plan.")},
                          use(SeedUse::Open)),
               makeAction(this, {"walk_seed", tr("Walk")}, use(SeedUse::Walk)),
               makeAction(this, {"export_seed", tr("Export...")}, use(SeedUse::Export)),
               makeAction(this, {"star_seed", tr("Star..."), {}, tr("Marks it in the project, with a note.")},
                          [this] { editStar(workspace_, chosen()->seed, this); })};
    compare_ = makeAction(this,
                          {"compare_seeds",
                           tr("Compare"),
                           {},
                           tr("Ctrl+click 2 to %1 seeds to see them side by side.").arg(kMostCompared)},
                          [this] { Q_EMIT comparisonWanted(); });
    view_->addActions(forOne_ + QList{compare_});

    starred_->setObjectName("starred");
    starred_->setToolTip(tr("Shows the level's starred seeds, whatever the filter and the sweep"));
    order_->setObjectName("gallery_order");
    auto* bar = new QToolBar;
    bar->setStyleSheet("QToolBar { spacing: 4px }");
    bar->addActions(view_->actions());
    bar->addSeparator();
    for (QWidget* input : QList<QWidget*>{new QLabel(tr("Order by")), order_, descending_, starred_})
        bar->addWidget(input);
    connect(order_, &MetricBox::activated, this, &Gallery::reorder);
    connect(descending_, &QCheckBox::toggled, this, &Gallery::reorder);
    connect(starred_, &QCheckBox::toggled, model_, &GalleryModel::showStarred);
    return bar;
}

void Gallery::setFilter(const Filter& filter) {
    model_->setFilter(filter);
    describe();
}

void Gallery::reorder() {
    model_->orderBy(order_->name(), descending_->isChecked() ? Qt::DescendingOrder : Qt::AscendingOrder);
    view_->scrollToTop();
}

std::vector<SeedReport> Gallery::shown() const {
    std::vector<SeedReport> reports(model_->rowCount());
    for (int row = 0; SeedReport & report : reports) report = model_->reportAt(model_->index(row++, 0));
    return reports;
}

std::vector<Seed> Gallery::selected() const {
    std::vector<Seed> seeds;
    for (const QModelIndex& index : view_->selectionModel()->selectedIndexes())
        seeds.push_back(model_->reportAt(index).seed);
    return seeds;
}

const SeedReport* Gallery::chosen() const {
    const QModelIndexList indexes = view_->selectionModel()->selectedIndexes();
    return indexes.size() == 1 ? &model_->reportAt(indexes.front()) : nullptr;
}

void Gallery::describe() {
    const SeedReport* report = chosen();
    const size_t count = view_->selectionModel()->selectedIndexes().size();
    const LevelRules* level = workspace_.level();
    const Star* star = report && level ? level->findStar(report->seed) : nullptr;
    for (QAction* action : forOne_)
        action->setEnabled(report &&
                           (!report->failure || action == forOne_.front() || (star && action == forOne_.back())));
    const auto isChanged = [level](const SeedReport& one) {
        return level && isOfOtherLevel(level->findStar(one.seed), one.hash);
    };
    const auto changedStars = std::ranges::count_if(run_.starred(), isChanged);
    starred_->setText(changedStars > 0 ? tr("Starred (%1 changed)").arg(changedStars) : tr("Starred"));
    compare_->setEnabled(count >= 2 && count <= kMostCompared);
    count_->setText(tr("%1 of %2").arg(model_->rowCount()).arg(qs(counted(model_->sourceModel()->rowCount(), "seed"))));
    const bool changed = report && isChanged(*report);
    const bool restorable =
        changed && !level->kept && hasOtherRules(workspace_.document().json(), level->name, star->seed);
    restore_->setVisible(restorable);
    QStringList lines;
    if (star && !star->note.empty()) lines << "★ " + qs(star->note);
    if (changed)
        lines << (restorable ? tr("This seed now gives another level than the one that was starred.")
                             : tr("This seed now gives another level under the same rules: a template or the library "
                                  "has changed. Undo that, or star it as it is now."));
    if (report && report->failure) lines << sentencesOf(*report->failure);
    note_->setText(lines.join(QStringLiteral(" · ")));
}

}  // namespace oddfloor
