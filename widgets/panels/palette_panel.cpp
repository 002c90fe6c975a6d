#include "widgets/panels/palette_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include "core/base/json.h"
#include "widgets/canvas/ink_offers.h"
#include "widgets/canvas/pictures.h"
#include "widgets/canvas/sheet.h"
#include "widgets/common/qt_glue.h"
#include "widgets/forms/number_box.h"

namespace oddfloor {
namespace {

QIcon iconOf(const Shapes& swatch) {
    constexpr int kPixels = 48;
    QPixmap pixmap(kPixels, kPixels);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    const ViewTransform view{{0, kPixels}, kPixels};
    Sheet sheet(painter, view, pixmap.rect());
    sheet.draw(swatch);
    sheet.outline(Rect::at({}), Qt::gray);
    painter.end();
    return untintedIcon(pixmap);
}

}  // namespace

PalettePanel::PalettePanel(Workspace& workspace, Toolbox& toolbox)
    : workspace_(workspace),
      toolbox_(toolbox),
      list_(new QListWidget),
      anomalyTools_(new QWidget),
      brushSize_(new NumberBox(1, kLargestBrush)),
      clear_(new QPushButton(tr("Clear Anomalies"))) {
    list_->setObjectName("palette");
    list_->setFrameShape(QFrame::NoFrame);
    list_->setIconSize({16, 16});
    list_->setFlow(QListView::LeftToRight);
    list_->setWrapping(true);
    list_->setResizeMode(QListView::Adjust);
    // Letters are the keys of tools, not a search in this list.
    list_->setFocusPolicy(Qt::NoFocus);
    brushSize_->setToolTip(tr("The width of the anomaly brush, in cells ([ and ])"));
    clear_->setToolTip(tr("Takes all hand paint off the anomaly map"));
    auto* row = new QHBoxLayout(anomalyTools_);
    row->setContentsMargins(4, 0, 0, 0);
    row->addWidget(new QLabel(tr("Brush")));
    row->addWidget(brushSize_);
    row->addWidget(clear_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(list_);
    layout->addWidget(anomalyTools_);

    connect(list_, &QListWidget::pressed, this, [this](const QModelIndex& index) {
        const Ink chosen = offers_.at(index.row()).ink;
        if (std::holds_alternative<LayoutInk>(chosen)) toolbox_.set(&Toolbox::State::tool, Tool::Rectangle);
        toolbox_.dipInto(ink(), chosen);
    });
    connect(brushSize_, &NumberBox::valueChanged, this,
            [this](double size) { toolbox_.set(&Toolbox::State::brushSize, qRound(size)); });
    connect(clear_, &QPushButton::clicked, this, [this] {
        workspace_.document().edit(tr("clear hand paint"), [this](Json& document) {
            eraseAt(document, below(workspace_.levelPath(), paintKeyOf(workspace_.storey())));
        });
    });
    connect(&workspace, &Workspace::changed, this, &PalettePanel::listOffers);
    connect(&toolbox, &Toolbox::changed, this, &PalettePanel::display);
    listOffers();
}

Ink Toolbox::State::*PalettePanel::ink() const {
    return workspace_.section() == Section::Levels ? &Toolbox::State::planInk : &Toolbox::State::templateInk;
}

void PalettePanel::listOffers() {
    const Project& project = workspace_.project();
    InkOffers offers;
    if (workspace_.section() == Section::Templates)
        offers =
            templateInks(project, workspace_.roomTemplate() ? workspace_.roomTemplate()->type : TemplateType::Room);
    else if (workspace_.level())
        offers = planInks(project, *workspace_.level(), !workspace_.selectedRoom().empty());
    if (offers != offers_ || project.catalog.objects != kinds_) {
        offers_ = std::move(offers);
        kinds_ = project.catalog.objects;
        list_->clear();
        for (const InkOffer& offer : offers_) {
            auto* item = new QListWidgetItem(iconOf(swatchOf(offer.ink, project.catalog)), offer.title, list_);
            item->setToolTip(asTooltip(offer.title + '\n' + offer.help));
            item->setStatusTip(offer.help);
            item->setSizeHint({fontMetrics().horizontalAdvance("Operating table") + 29, fontMetrics().height() + 7});
        }
    }
    display();
}

void PalettePanel::display() {
    const bool onPlan = workspace_.section() == Section::Levels;
    const LevelRules* level = workspace_.level();
    list_->setEnabled(onPlan || (workspace_.roomTemplate() && !workspace_.roomTemplate()->recipe));
    anomalyTools_->setVisible(onPlan);
    clear_->setEnabled(level && !level->kept && !level->anomalies.maps[workspace_.storey()].bounds().empty());
    brushSize_->display(toolbox_->brushSize);
    const auto inHand = std::ranges::find_if(
        offers_, [&](const InkOffer& offer) { return isSameSort(offer.ink, toolbox_.get(ink())); });
    if (inHand != offers_.end())
        list_->setCurrentRow(static_cast<int>(inHand - offers_.begin()));
    else if (std::holds_alternative<Drawing>(toolbox_.get(ink())))
        list_->setCurrentRow(-1);
    else if (!offers_.empty())
        toolbox_.set(ink(), offers_.front().ink);
}

}  // namespace oddfloor
