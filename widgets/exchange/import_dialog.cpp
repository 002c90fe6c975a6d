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

constexpr int kCountColumn = 2;
constexpr int kMeaningColumn = 3;
constexpr int kKeyRole = Qt::UserRole;
constexpr int kNumberRole = Qt::UserRole + 1;

/// Sorts tiles by tileset and id, and counts as numbers.
class Row : public QTreeWidgetItem {
public:
    using QTreeWidgetItem::QTreeWidgetItem;

    bool operator<(const QTreeWidgetItem& other) const override {
        const int column = treeWidget()->sortColumn();
        return std::pair{data(column, kNumberRole).toUInt(), text(column)} <
               std::pair{other.data(column, kNumberRole).toUInt(), other.text(column)};
    }
};

QTreeWidget* makeList(const char* name, const QStringList& headings) {
    auto* list = new QTreeWidget;
    list->setObjectName(name);
    list->setHeaderLabels(headings);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->setRootIsDecorated(false);
    list->setIconSize({24, 24});
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    return list;
}

std::string keyOf(const QTreeWidgetItem* row) {
    return row->data(0, kKeyRole).toString().toStdString();
}

}  // namespace

ImportDialog::ImportDialog(Workspace& workspace, TileSource source, const QString& name, QWidget* parent)
    : QDialog(parent),
      workspace_(workspace),
      source_(std::move(source)),
      name_(new QLineEdit(name)),
      layers_(makeList("layers", {tr("Layer"), tr("Shown"), tr("Holds"), tr("Becomes")})),
      tiles_(makeList("tiles", {tr("Tile"), tr("Type"), tr("Cells"), tr("Becomes")})),
      picture_(new QLabel),
      note_(makeLabel("note")) {
    setWindowTitle(tr("Import Template"));
    name_->setObjectName("name");
    name_->setMaxLength(kLongestName);
    picture_->setFixedSize(fontMetrics().height() * QSize(20, 20));
    QDialogButtonBox* buttons = makeButtonBox(*this, QDialogButtonBox::Cancel);
    import_ = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);

    auto* grid = new QGridLayout(this);
    grid->addWidget(new QLabel(tr("Name")), 0, 0);
    grid->addWidget(name_, 0, 1);
    grid->addWidget(layers_, 1, 0, 1, 2);
    grid->addWidget(new QLabel(tr("Select tiles")), 2, 0);
    grid->addWidget(makeRangeBox(), 2, 1);
    grid->addWidget(tiles_, 3, 0, 1, 2);
    grid->addWidget(makeMeaningRow(), 4, 0, 1, 2);
    grid->addWidget(picture_, 0, 2, 5, 1, Qt::AlignTop);
    grid->addWidget(note_, 5, 0, 1, 3);
    grid->addWidget(buttons, 6, 0, 1, 3);
    grid->setRowStretch(1, 2);
    grid->setRowStretch(3, 3);
    connect(name_, &QLineEdit::textChanged, this, &ImportDialog::display);
    // The buttons act on one list at a time.
    for (const auto& [list, other] : {std::pair{layers_, tiles_}, {tiles_, layers_}})
        connect(list, &QTreeWidget::itemSelectionChanged, this, [one = list, another = other] {
            if (!one->selectedItems().empty()) another->clearSelection();
        });
    listLayers();
    listTiles();
    display();
}

QWidget* ImportDialog::makeRangeBox() {
    auto* box = new QLineEdit;
    box->setObjectName("tile_range");
    box->setPlaceholderText(tr("By id, range or type: 5, 30..37, walls:0..15"));
    connect(box, &QLineEdit::textChanged, this, [this](const QString& text) {
        const std::vector<std::string> names = split(text.toStdString(), ',');
        for (QTreeWidgetItemIterator row(tiles_); *row; ++row) {
            const uint32_t number = (*row)->data(0, kNumberRole).toUInt();
            const SourceTile tile = number == 0 ? SourceTile{keyOf(*row)} : source_.tiles.at(number);
            const auto namesIt = [&](const std::string& name) { return isNameOf(name, tile); };
            (*row)->setSelected(std::ranges::any_of(names, namesIt));
        }
        if (!tiles_->selectedItems().empty()) tiles_->scrollToItem(tiles_->selectedItems().front());
    });
    return box;
}

QWidget* ImportDialog::makeMeaningRow() {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(new QLabel(tr("The selected are")));
    auto* others = new QComboBox;
    others->setPlaceholderText(tr("Other"));
    const std::array common{"floor", "wall", "door"};
    for (const char* meaning : common)
        addButton(*layout, QString("as_") + meaning, titleOf(meaning), [=, this] { giveMeaning(meaning); });
    others->setObjectName("other_meanings");
    others->addItem(tr("What They Say Themselves"), qs(kOwnMeanings));
    for (const std::string& meaning : meaningsFor(workspace_.project()))
        if (std::ranges::count(common, meaning) == 0) others->addItem(titleOf(meaning), qs(meaning));
    layout->addWidget(others);
    connect(others, &QComboBox::activated, this, [=, this] {
        giveMeaning(others->currentData().toString().toStdString());
        others->setCurrentIndex(-1);
    });
    return row;
}

void ImportDialog::listLayers() {
    for (const SourceLayer& layer : source_.layers) {
        const std::string holds = layer.objects.empty() ? counted(std::ssize(layer.cells), "cell")
                                                        : counted(std::ssize(layer.objects), "object");
        auto* row = new QTreeWidgetItem({qs(layer.name), layer.visible ? tr("yes") : tr("no"), qs(holds)});
        row->setData(0, kKeyRole, qs(layer.name));
        // The uppermost first, as in Tiled.
        layers_->insertTopLevelItem(0, row);
    }
    layers_->setVisible(source_.layers.size() > 1 || (!source_.layers.empty() && !source_.layers.front().visible));
}

void ImportDialog::listTiles() {
    std::map<std::filesystem::path, QPixmap> images;
    for (const auto& [number, tile] : source_.tiles) {
        auto* row = new Row(tiles_, {qs(tile.key), qs(tile.type)});
        row->setData(0, kKeyRole, qs(tile.key));
        row->setData(0, kNumberRole, number);
        if (!images.contains(tile.image)) images[tile.image] = QPixmap(qs(toUtf8(tile.image)));
        if (const QPixmap& image = images[tile.image]; !image.isNull())
            row->setIcon(0, image.copy(tile.pixels.x, tile.pixels.y, tile.pixels.width, tile.pixels.height)
                                .scaled(tiles_->iconSize()));
    }
    // Objects without a tile, by what a meaning can be given to.
    std::map<std::string, int> objects;
    for (const SourceLayer& layer : source_.layers)
        for (const SourceObject& object : layer.objects)
            if (const std::string& word = object.type.empty() ? object.name : object.type;
                object.number == 0 && !word.empty())
                ++objects[word];
    for (const auto& [word, count] : objects) {
        auto* row = new Row(tiles_, {qs(word), tr("object"), QString::number(count)});
        row->setData(0, kKeyRole, qs(word));
        row->setData(kCountColumn, kNumberRole, count);
    }
    showMeanings();
    tiles_->setSortingEnabled(true);
    tiles_->sortByColumn(kCountColumn, Qt::DescendingOrder);
    selectNextUnknown();
}

void ImportDialog::giveMeaning(const std::string& meaning) {
    for (const QTreeWidgetItem* row : layers_->selectedItems()) meanings_.layers[keyOf(row)] = meaning;
    for (const QTreeWidgetItem* row : tiles_->selectedItems()) {
        if (meaning == kOwnMeanings)
            meanings_.tiles.erase(keyOf(row));
        else
            meanings_.tiles[keyOf(row)] = meaning;
    }
    display();
    if (layers_->selectedItems().empty()) selectNextUnknown();
}

void ImportDialog::selectNextUnknown() {
    if (const auto waiting = tiles_->findItems("?", Qt::MatchExactly, kMeaningColumn); !waiting.empty())
        tiles_->setCurrentItem(waiting.front());
}

int ImportDialog::showMeanings() {
    const Interpreter meanings(source_, workspace_.project(), meanings_);
    for (int row = layers_->topLevelItemCount(); const SourceLayer& layer : source_.layers)
        layers_->topLevelItem(--row)->setText(kMeaningColumn, titleOf(meanings.ofLayer(layer)));
    std::map<const SourceTile*, TileUse> uses;
    for (const TileUse& use : meanings.uses()) uses[use.tile] = use;
    // A copy of the list, as a row moves when its count changes.
    for (QTreeWidgetItem* row : tiles_->findItems({}, Qt::MatchContains)) {
        const uint32_t number = row->data(0, kNumberRole).toUInt();
        const TileUse use = number != 0 ? uses[&source_.tiles.at(number)]
                                        : TileUse{.count = row->data(kCountColumn, kNumberRole).toInt(),
                                                  .meaning = meanings.ofWord(keyOf(row))};
        const QString none = use.isUnknown ? "?" : tr("Left out");
        row->setHidden(use.count == 0);
        row->setData(kCountColumn, kNumberRole, use.count);
        row->setText(kCountColumn, QString::number(use.count));
        row->setText(kMeaningColumn, use.meaning.empty() ? none : titleOf(use.meaning));
        row->setForeground(kMeaningColumn, use.meaning.empty() ? colourOf(Severity::Warning) : palette().text());
    }
    return static_cast<int>(std::ranges::count_if(uses, [](const auto& entry) { return entry.second.isUnknown; }));
}

void ImportDialog::display() {
    const Project& project = workspace_.project();
    const int unknown = showMeanings();
    // The picture shows what is known so far.
    Meanings sofar = meanings_;
    sofar.skipsUnknown = true;
    const Result<ImportedTemplate> imported = toTemplate(source_, project, sofar);
    picture_->setPixmap(
        pictureOf(imported ? imported->drawing : Drawing(), project.catalog, picture_->size(), devicePixelRatio()));

    const std::string name = name_->text().simplified().toStdString();
    QStringList notes;
    if (unknown > 0)
        notes << tr("Select the tiles marked ?, or their layers, and say what they are: %1 to go.").arg(unknown);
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
