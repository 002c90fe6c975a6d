#include "widgets/library/campaign_strip.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>

#include "core/base/text.h"
#include "core/export/campaign_export.h"
#include "core/plan/plan.h"
#include "widgets/canvas/pictures.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/qt_glue.h"
#include "widgets/document/file_dialogs.h"
#include "widgets/sweep/thumbnails.h"

namespace oddfloor {
namespace {

QListWidgetItem* itemFor(const CampaignLevel& entry, const QImage& picture) {
    const Level& level = entry.outcome.level;
    auto* item = new QListWidgetItem(
        untintedIcon(QPixmap::fromImage(picture)),
        qs(level.name + '\n' + counted(countOf(level, &Storey::rooms), "room") + ", difficulty " +
           std::to_string(entry.difficulty) + '\n' +
           (entry.modifiers.size() > 1 ? counted(std::ssize(entry.modifiers), "modifier") : joined(entry.modifiers))));
    QString tip = tr("Seed %1").arg(level.seed);
    if (!entry.modifiers.empty()) tip += '\n' + qs(joined(entry.modifiers));
    if (!entry.outcome.ok()) {
        tip += '\n' + sentencesOf(entry.outcome.firstError());
        item->setForeground(colourOf(Severity::Error));
    }
    item->setToolTip(asTooltip(tip));
    return item;
}

}  // namespace

CampaignStrip::CampaignStrip(Workspace& workspace, std::function<std::string()> chosen, WalkCampaign walk)
    : workspace_(workspace),
      chosen_(std::move(chosen)),
      list_(new QListWidget),
      fault_(makeLabel("campaign_fault")),
      kit_(new QComboBox) {
    list_->setObjectName("strip");
    list_->setViewMode(QListView::IconMode);
    list_->setWrapping(false);
    list_->setMovement(QListView::Static);
    list_->setIconSize(kThumbnailSize);
    list_->setSpacing(3);
    list_->setFixedHeight(kThumbnailSize.height() + 5 * fontMetrics().height());

    const auto walkOn = [this, walk = std::move(walk)] {
        if (buttons_.front()->isEnabled()) walk(generated_, std::max(list_->currentRow(), 0));
    };
    auto* row = new QHBoxLayout;
    row->addWidget(fault_, 1);
    kit_->setObjectName("campaign_kit");
    kit_->setToolTip(tr("The kit whose assets the exported manifests get"));
    row->addWidget(kit_);
    buttons_ = {addButton(*row, "walk_campaign", tr("Walk"), walkOn),
                addButton(*row, "export_campaign", tr("Export..."), [this] { exportAll(); })};
    buttons_[0]->setToolTip(tr("From the chosen level on; each exit leads to the next"));
    buttons_[1]->setToolTip(tr("A .glb and a manifest for each level, and an index"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(list_);
    layout->addLayout(row);
    connect(list_, &QListWidget::itemDoubleClicked, this, walkOn);
    connect(&workspace, &Workspace::changed, this, &CampaignStrip::regenerate);
}

void CampaignStrip::showEvent(QShowEvent* /*event*/) {
    regenerate();
}

void CampaignStrip::regenerate() {
    const std::pair wanted{workspace_.document().snapshot(), chosen_()};
    if (!isVisible() || std::exchange(requested_, wanted) == wanted) return;
    listKits();
    for (QAbstractButton* button : buttons_) button->setEnabled(false);
    if (!wanted.first->findCampaign(wanted.second)) {
        job_.cancel();
        fault_->clear();
        return list_->clear();
    }
    const QImage blank = plainImage(kThumbnailSize, devicePixelRatio());
    job_.start(
        [this, blank, name = wanted.second, document = workspace_.document().json()](const Cancellation& cancellation) {
            const auto generated =
                std::make_shared<const GeneratedCampaign>(generateCampaign(document, name, {}, cancellation));
            QList<QImage> pictures;
            for (const CampaignLevel& entry : generated->levels)
                if (QImage& picture = pictures.emplace_back(blank);
                    countOf(entry.outcome.level, &Storey::rooms) > 0 && !cancellation.requested())
                    drawThumbnail(picture, entry.outcome.level);
            return [this, generated, pictures] {
                generated_ = generated;
                display(pictures);
            };
        });
}

void CampaignStrip::display(const QList<QImage>& pictures) {
    list_->clear();
    for (qsizetype i = 0; i < pictures.size(); ++i) list_->addItem(itemFor(generated_->levels[i], pictures[i]));
    const bool failed = hasErrors(generated_->problems);
    fault_->setText(failed ? sentencesOf(firstErrorOf(generated_->problems)) : QString());
    fault_->setStyleSheet(failed ? "background: #7a2a30; color: white; padding: 4px" : "");
    for (QAbstractButton* button : buttons_) button->setEnabled(!failed);
}

void CampaignStrip::listKits() {
    const QVariant chosen = kit_->currentData();
    kit_->clear();
    for (const Kit& kit : workspace_.project().kits) kit_->addItem(qs(kit.name), qs(kit.name));
    kit_->addItem(tr("No kit: greybox"), "");
    kit_->setCurrentIndex(std::max(kit_->isHidden() ? 0 : kit_->findData(chosen), 0));
    kit_->setVisible(kit_->count() > 1);
}

void CampaignStrip::exportAll() {
    const QString title = tr("Export Campaign");
    const auto generated = generated_;
    const QString folder = QFileDialog::getExistingDirectory(this, title, folderOf(workspace_.document()));
    if (folder.isEmpty()) return;
    const Campaign& campaign = *workspace_.project().findCampaign(generated->name);
    Paths paths = campaignFiles(campaign);
    for (std::filesystem::path& path : paths) path = toPath(folder) / path;
    const Paths foreign = foreignFilesAmong(paths);
    if (!confirmReplacing(this, title, foreign) ||
        (foreign.empty() && QDir(folder).exists(qs(kCampaignIndex)) &&
         !confirm(this, title, tr("This folder holds a campaign. Replace its files?"))))
        return;
    const Result<void> written =
        chooseKit(workspace_.project(), kit_->currentData().toString().toStdString())
            .and_then([&](const KitChoice& kit) {
                return caught([&] {
                    return exportCampaign(workspace_.document().json(), campaign, generated->seed, toPath(folder),
                                          {.project = workspace_.document().path(), .confirmed = foreign}, kit);
                });
            });
    if (!written) return showProblem(this, title, written.error());
    Q_EMIT workspace_.announced(tr("Wrote %1 to %2").arg(qs(counted(std::ssize(generated->levels), "level")), folder));
}

}  // namespace oddfloor
