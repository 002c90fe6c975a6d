#include "widgets/exchange/import_dialog.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/edit/library.h"
#include "core/plan/plan.h"
#include "widgets/canvas/pictures.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

constexpr int kMeaningColumn = 3;
constexpr int kKeyRole = Qt::UserRole;

}  // namespace

ImportDialog::ImportDialog(Workspace& workspace, TileSource source, const QString& name, QWidget* parent)
    : QDialog(parent),
      workspace_(workspace),
      source_(std::move(source)),
      name_(new QLineEdit(name)),
      tiles_(new QTreeWidget),
      picture_(new QLabel),
      note_(makeLabel("note")) {
    setWindowTitle(tr("Import Template"));
    name_->setObjectName("name");
    name_->setMaxLength(kLongestName);
    tiles_->setObjectName("tiles");
    tiles_->setHeaderLabels({tr("Tile"), tr("Type"), tr("Cells"), tr("Becomes")});
    tiles_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    tiles_->setRootIsDecorated(false);
    tiles_->setIconSize({24, 24});
    tiles_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    picture_->setFixedSize(fontMetrics().height() * QSize(20, 20));
    QDialogButtonBox* buttons = makeButtonBox(*this, QDialogButtonBox::Cancel);
    import_ = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);

    auto* grid = new QGridLayout(this);
    grid->addWidget(new QLabel(tr("Name")), 0, 0);
    grid->addWidget(name_, 0, 1);
    grid->addWidget(tiles_, 1, 0, 1, 2);
    grid->addWidget(picture_, 0, 2, 3, 1, Qt::AlignTop);
    grid->addWidget(makeMeaningRow(), 2, 0, 1, 2);
    grid->addWidget(note_, 3, 0, 1, 3);
    grid->addWidget(buttons, 4, 0, 1, 3);
    connect(name_, &QLineEdit::textChanged, this, &ImportDialog::display);
    listTiles();
    display();
}

QWidget* ImportDialog::makeMeaningRow() {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(new QLabel(tr("Selected tiles are")));
    auto* others = new QComboBox;
    others->setPlaceholderText(tr("Other"));
    const std::array common{"floor", "wall", "door"};
    for (const char* meaning : common)
        addButton(*layout, QString("as_") + meaning, titleOf(meaning), [=, this] { giveMeaning(meaning); });
    for (const std::string& meaning : meaningsFor(workspace_.project()))
        if (std::ranges::count(common, meaning) == 0) others->addItem(titleOf(meaning), qs(meaning));
    layout->addWidget(others);
    connect(others, &QComboBox::activated, this, [=, this] {
        giveMeaning(others->currentData().toString().toStdString());
        others->setCurrentIndex(-1);
    });
    return row;
}

void ImportDialog::listTiles() {
    std::map<std::filesystem::path, QPixmap> images;
    for (const TileUse& use : tilesUsedIn(source_, workspace_.project(), meanings_)) {
        const SourceTile& tile = *use.tile;
        auto* item = new QTreeWidgetItem(tiles_, {qs(tile.key), qs(tile.type), QString::number(use.count)});
        item->setData(0, kKeyRole, qs(tile.key));
        if (!images.contains(tile.image)) images[tile.image] = QPixmap(qs(toUtf8(tile.image)));
        if (const QPixmap& image = images[tile.image]; !image.isNull())
            item->setIcon(0, image.copy(tile.pixels.x, tile.pixels.y, tile.pixels.width, tile.pixels.height)
                                 .scaled(tiles_->iconSize()));
        if (use.meaning.empty() && !tiles_->currentItem()) tiles_->setCurrentItem(item);
    }
}

void ImportDialog::giveMeaning(const std::string& meaning) {
    for (const QTreeWidgetItem* item : tiles_->selectedItems())
        meanings_[item->data(0, kKeyRole).toString().toStdString()] = meaning;
    display();
    if (const auto waiting = tiles_->findItems("?", Qt::MatchExactly, kMeaningColumn); !waiting.empty())
        tiles_->setCurrentItem(waiting.front());
}

void ImportDialog::display() {
    const Project& project = workspace_.project();
    int unknown = 0;
    for (int row = 0; const TileUse& use : tilesUsedIn(source_, project, meanings_)) {
        QTreeWidgetItem* item = tiles_->topLevelItem(row++);
        item->setText(kMeaningColumn, use.meaning.empty() ? "?" : titleOf(use.meaning));
        item->setForeground(kMeaningColumn, use.meaning.empty() ? colourOf(Severity::Warning) : palette().text());
        unknown += use.meaning.empty() ? 1 : 0;
    }
    TileMeanings sofar = meanings_;
    sofar.try_emplace(kOtherTiles, kIgnoredTile);
    const Result<ImportedTemplate> imported = toTemplate(source_, project, sofar);
    picture_->setPixmap(
        pictureOf(imported ? imported->drawing : Drawing(), project.catalog, picture_->size(), devicePixelRatio()));

    const std::string name = name_->text().simplified().toStdString();
    QStringList notes;
    if (unknown > 0) notes << tr("Select the tiles marked ?, and say what they are: %1 to go.").arg(unknown);
    if (unknown == 0 && !imported) notes << sentencesOf(imported.error());
    for (const Problem& problem : imported ? imported->warnings : source_.warnings) notes << sentencesOf(problem);
    if (project.findTemplate(name))
        notes << tr("The project has a template of this name. Its tiles and objects will be replaced.");
    note_->setText(notes.join('\n'));
    import_->setText(project.findTemplate(name) ? tr("&Replace") : tr("&Import"));
    import_->setEnabled(unknown == 0 && imported && isUsableName(name));
}

void ImportDialog::accept() {
    const std::string name = name_->text().simplified().toStdString();
    const Result<ImportedTemplate> imported = toTemplate(source_, workspace_.project(), meanings_);
    if (!imported || !isUsableName(name)) return;
    workspace_.document().edit(tr("import template"),
                               [&](Json& document) { storeTemplate(document, name, *imported); });
    workspace_.open(Section::Templates, name);
    QDialog::accept();
}

}  // namespace oddfloor
