#include "widgets/compare/compare_page.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QStackedWidget>

#include "widgets/common/controls.h"
#include "widgets/common/qt_glue.h"
#include "widgets/compare/compare_plans.h"
#include "widgets/compare/compare_window.h"
#include "widgets/compare/metrics_table.h"
#include "widgets/document/file_dialogs.h"
#include "widgets/render/opengl.h"

namespace oddfloor {
namespace {

bool fitsIn3d(const Comparison& comparison) {
    int64_t tiles = 0;
    for (const Comparison::Entry& entry : comparison.entries) tiles += builtTilesOf(entry.shown->level);
    return tiles <= kMostTilesShown;
}

/// At a size for sharing, whatever the window's.
QImage pictureOfPlans(const std::shared_ptr<const Comparison>& comparison) {
    constexpr int kWidth = 1800;
    const Size cells = comparison->cells;
    const Rect tiles = comparison->bounds.grown(1);
    ComparePlans plans;
    plans.display(comparison);
    plans.resize(kWidth, cells.height * std::min(kWidth / cells.width * tiles.height / tiles.width, kWidth / 2));
    return plans.grab().toImage();
}

}  // namespace

ComparePage::ComparePage(Workspace& workspace, const SweepRun& run)
    : workspace_(workspace),
      run_(run),
      seeds_(new QLineEdit("1..4")),
      in3d_(new QPushButton(tr("3D"))),
      notice_(makeLabel("compare_notice")),
      views_(new QStackedWidget),
      plans_(new ComparePlans),
      table_(new MetricsTable) {
    notice_->setContentsMargins(6, 0, 6, 0);
    plans_->setObjectName("compared_plans");
    plans_->setStatusTip(tr("Drag pans, the wheel zooms, and a double-click opens a seed."));
    views_->addWidget(plans_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(makeBar());
    layout->addWidget(notice_);
    layout->addWidget(views_, 1);
    layout->addWidget(table_);
    connect(plans_, &ComparePlans::opened, this, &ComparePage::opened);
    connect(&run, &SweepRun::restarted, this, &ComparePage::regenerate);
}

QLayout* ComparePage::makeBar() {
    auto* hold = new QPushButton(tr("Hold Rules"));
    auto* fit = new QPushButton(tr("Fit"));
    auto* save = new QPushButton(tr("Save PNG..."));
    seeds_->setObjectName("compared_seeds");
    seeds_->setToolTip(
        tr("Up to %1, as in 1, 4, 7..9. With the rules held, the first %2.").arg(kMostCompared).arg(kMostPairs));
    hold->setObjectName("hold_rules");
    hold->setToolTip(
        asTooltip(tr("Holds the rules and templates as they are. Then edit them, or open another level, to see the "
                     "same seeds under both.")));
    in3d_->setObjectName("compare_3d");
    in3d_->setEnabled(probeOpenGl().fault.isEmpty());
    save->setObjectName("save_png");
    makeToggle(hold);
    makeToggle(in3d_);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(6, 4, 6, 0);
    bar->setSpacing(6);
    for (QWidget* part : QList<QWidget*>{new QLabel(tr("Seeds")), seeds_, hold, in3d_, fit, save}) bar->addWidget(part);

    connect(seeds_, &QLineEdit::textChanged, this, &ComparePage::regenerate);
    connect(in3d_, &QPushButton::toggled, this, &ComparePage::regenerate);
    connect(hold, &QPushButton::toggled, this, [this](bool held) {
        const LevelRules* level = workspace_.level();
        held_ = held && level ? std::make_shared<Version>(workspace_.document().json(), level->name) : nullptr;
        regenerate();
    });
    connect(fit, &QPushButton::clicked, this, [this] {
        plans_->frameAll();
        if (window_) window_->frameAll();
    });
    connect(save, &QPushButton::clicked, this, [this] {
        if (views_->currentWidget() == plans_) return savePicture(pictureOfPlans(comparison_));
        window_->capture([this](const QImage& views) { savePicture(views); });
    });
    return bar;
}

void ComparePage::compare(const std::vector<Seed>& seeds) {
    QStringList numbers;
    for (const Seed seed : seeds) numbers << QString::number(seed);
    seeds_->setText(numbers.join(", "));
}

void ComparePage::showEvent(QShowEvent* /*event*/) {
    regenerate();
}

void ComparePage::regenerate() {
    if (!isVisible() || !run_.version()) return;
    const Result<std::vector<Seed>> seeds = parseSeedList(seeds_->text());
    if (!seeds) {
        job_.cancel();
        return notice_->setText(sentencesOf(seeds.error()));
    }
    job_.start([this, seeds = *seeds, current = run_.version(), held = held_,
                in3d = in3d_->isChecked()](const Cancellation& cancellation) {
        const auto comparison = std::make_shared<Comparison>(compareSeeds(seeds, current, held, cancellation));
        return [this, comparison,
                batches = in3d && fitsIn3d(*comparison) ? makeComparedBatches(*comparison, cancellation)
                                                        : std::vector<DrawBatch>()] {
            comparison_ = comparison;
            display(batches);
        };
    });
}

void ComparePage::display(const std::vector<DrawBatch>& batches) {
    notice_->setText(comparison_->heading);
    plans_->display(comparison_);
    table_->display(*comparison_);
    table_->setFixedHeight(
        std::min(table_->fullSize().height() + table_->horizontalScrollBar()->sizeHint().height(), height() / 3));
    if (in3d_->isChecked() && batches.empty())
        notice_->setText(
            tr("3D shows up to %1 tiles of rooms and corridors in all, so here are the plans.").arg(kMostTilesShown));
    if (!batches.empty() && !window_) views_->addWidget(createWindowContainer(window_ = new CompareWindow));
    if (window_) window_->display(*comparison_, batches);
    views_->setCurrentIndex(batches.empty() ? 0 : 1);
}

void ComparePage::savePicture(const QImage& views) {
    MetricsTable table;
    table.display(*comparison_);
    table.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table.resize(table.fullSize());
    const QImage metrics = table.grab().toImage();
    const int width = std::max(views.width(), metrics.width());
    QLabel label(comparison_->heading);
    label.setTextFormat(Qt::PlainText);
    label.setWordWrap(true);
    label.setMargin(8);
    const int labelWidth = qRound(width / label.devicePixelRatio());
    label.resize(labelWidth, label.heightForWidth(labelWidth));
    const QImage heading = label.grab().toImage();
    QImage picture(width, heading.height() + views.height() + metrics.height(), QImage::Format_RGB32);
    picture.fill(palette().window().color());
    QPainter painter(&picture);
    for (int top = 0; const QImage& part : {heading, views, metrics}) {
        painter.drawImage(part.rect().translated((width - part.width()) / 2, top), part);
        top += part.height();
    }
    painter.end();
    QBuffer png;
    picture.save(&png, "PNG");
    saveAs(this, workspace_, tr("Save Comparison"), {tr("PNG image"), "png"}, png.data().toStdString());
}

}  // namespace oddfloor
