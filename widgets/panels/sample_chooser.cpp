#include "widgets/panels/sample_chooser.h"

#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

#include "core/generate/generate.h"
#include "core/plan/plan.h"
#include "core/project/project_file.h"
#include "core/project/project_json.h"
#include "core/project/samples.h"
#include "widgets/canvas/pictures.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/qt_glue.h"
#include "widgets/sweep/thumbnails.h"

namespace oddfloor {
namespace {

constexpr QSize kPictureSize(230, 180);

struct Blurb {
    const char* sample;
    const char* title;
    const char* text;
};

constexpr std::array<Blurb, 8> kBlurbs{{{"starter", "Empty", "Just a start and an end."},
                                        {"office", "Office", "Matrix and grid, with loops, stairs and portals."},
                                        {"tower", "Tower", "Buildings of several storeys: offices and a ward."},
                                        {"heist", "Heist", "Hallways and sockets, with guards, traps and keys."},
                                        {"hotel", "Hotel", "A figure eight that changes with every lap."},
                                        {"night", "Night", "A short, frightening hotel with every trick of space."},
                                        {"realm", "Realm", "Chambers that grow from one another."},
                                        {"halls", "Halls", "Boxes that you drag out yourself."}}};

QIcon pictureOf(const char* sample, qreal pixelRatio) {
    const Project project = readProject(*sampleText(sample).and_then(parseProject));
    const LevelRules& rules = project.levels.front();
    QImage image = plainImage(kPictureSize, pixelRatio);
    drawThumbnail(image, generate(project, rules, rules.seed).level);
    return untintedIcon(QPixmap::fromImage(image));
}

}  // namespace

SampleChooser::SampleChooser(QWidget* parent) : QDialog(parent), list_(new QListWidget) {
    setWindowTitle(tr("New Project"));
    const QSize tile = kPictureSize + QSize(20, 4 * fontMetrics().lineSpacing());
    list_->setObjectName("samples");
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setWordWrap(true);
    list_->setIconSize(kPictureSize);
    list_->setSpacing(4);
    list_->setMinimumSize(4 * tile.width() + 56, 2 * tile.height() + 24);
    for (const Blurb& blurb : kBlurbs) {
        auto* item = new QListWidgetItem(pictureOf(blurb.sample, devicePixelRatioF()),
                                         tr(blurb.title) + '\n' + tr(blurb.text), list_);
        item->setData(Qt::UserRole, blurb.sample);
        item->setSizeHint(tile);
    }
    list_->setCurrentRow(0);

    QDialogButtonBox* buttons = makeButtonBox(*this, QDialogButtonBox::Cancel);
    QPushButton* create = buttons->addButton(tr("&Create"), QDialogButtonBox::AcceptRole);
    connect(list_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(list_);
    layout->addWidget(buttons);
    create->setDefault(true);
}

std::string SampleChooser::chosen() const {
    return list_->currentItem()->data(Qt::UserRole).toString().toStdString();
}

}  // namespace oddfloor
