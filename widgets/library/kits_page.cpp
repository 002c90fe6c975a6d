#include "widgets/library/kits_page.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QTimer>

#include "core/base/text.h"
#include "core/import/asset_files.h"
#include "core/project/kit_json.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/qt_glue.h"
#include "widgets/document/file_dialogs.h"
#include "widgets/exchange/exchange_commands.h"
#include "widgets/forms/field_binding.h"
#include "widgets/library/kit_tree.h"
#include "widgets/library/parts.h"

namespace oddfloor {
namespace {

std::vector<JsonPath> rowsOf(const Workspace& workspace, const std::string& kit, const KitSubject* subject) {
    const std::vector<Kit>& kits = workspace.project().kits;
    const auto found = std::ranges::find(kits, kit, &Kit::name);
    std::vector<JsonPath> paths;
    if (!subject || found == kits.end()) return paths;
    const std::vector<KitRow>& rows = found->rows(subject->list);
    for (size_t i = 0; i < rows.size(); ++i)
        if (rows[i].subject == subject->name) paths.push_back(kitPath(kit) / nameOf(subject->list) / std::to_string(i));
    return paths;
}

void browseForAsset(QWidget* parent, Workspace& workspace, const JsonPath& row) {
    const QString file =
        QFileDialog::getOpenFileName(parent, tr("Choose Asset"), lastEngineFolder(workspace.document()));
    if (file.isEmpty()) return;
    noteEngineFolder(QFileInfo(file).path());
    const Result<std::string> asset = assetPathOf(toPath(file));
    if (!asset) return showProblem(parent, tr("Choose Asset"), asset.error());
    workspace.document().edit(tr("set asset"), [&](Json& document) { setAt(document, row / "asset", *asset); });
}

/// The asset and its conditions on lines of their own, then when else it applies, then how it is put down.
size_t lineOf(const Field& field) {
    if (field.key == "asset") return 0;
    if (field.type == FieldType::Properties) return 1;
    return field.type == FieldType::Decimals || field.key == "turn" ? 3 : 2;
}

QWidget* makeRowForm(Workspace& workspace, const Preview& preview, const JsonPath& row) {
    const Fields fields = kitRowFields(*valueNamed<KitList>(row[2]));
    auto* form = new QFrame;
    form->setFrameShape(QFrame::StyledPanel);
    auto* lines = new QVBoxLayout(form);
    lines->setSpacing(3);
    const std::array line{new QHBoxLayout, new QHBoxLayout, new QHBoxLayout, new QHBoxLayout};
    for (QHBoxLayout* one : line) lines->addLayout(one);
    for (const Field& field : fields.subspan(1)) {
        const auto* binding = new FieldBinding({workspace, preview, fields, [row] { return row; }}, field);
        QHBoxLayout* own = line.at(lineOf(field));
        own->addWidget(binding->label());
        own->addWidget(binding->input(), field.type == FieldType::Flag || field.type == FieldType::Integer ? 0 : 1);
        own->addSpacing(6);
    }
    addButton(*line[0], "open_asset", tr("Browse..."),
              [=, &workspace] { browseForAsset(form->window(), workspace, row); });
    line[0]->addWidget(makeRemover(workspace, row));
    return form;
}

void mapFolder(QWidget* parent, Workspace& workspace, const std::string& kit) {
    const QString title = tr("Map a Folder");
    const QString folder = QFileDialog::getExistingDirectory(parent, title, lastEngineFolder(workspace.document()));
    if (folder.isEmpty()) return;
    noteEngineFolder(folder);
    const Project& project = workspace.project();
    const auto assets = findAssets(project, toPath(folder), *std::ranges::find(project.kits, kit, &Kit::name));
    if (!assets) return showProblem(parent, title, assets.error());
    int added = 0;
    workspace.document().edit(tr("map a folder"),
                              [&](Json& document) { added = addAssets(document, kit, assets->found); });
    const QString mapped = tr("Mapped %1.").arg(qs(counted(added, "new asset")));
    Q_EMIT workspace.announced(mapped);
    Problems others;
    for (const std::string& name : assets->others) others.push_back(warning("no_assets_found", {}, name, {}));
    if (!others.empty())
        showProblems(parent, title,
                     mapped + tr(" These files are named after no part, so use Add Asset for any that you want:"),
                     others, QMessageBox::Ok);
}

}  // namespace

QWidget* makeKitsPage(Workspace& workspace, const Preview& preview) {
    const Shelf shelf = makeShelf(workspace, Referent::Kit);
    auto* tree = new KitTree(workspace, preview, shelf.chosen);
    auto* summary = new QLabel;
    summary->setObjectName("kit_summary");
    auto* only = new QCheckBox(tr("Only unmapped"));
    only->setObjectName("only_unmapped");
    auto* top = new QHBoxLayout;
    top->addWidget(summary, 1);
    top->addWidget(only);
    addButton(*top, "open_folder", tr("Map a Folder..."),
              [=, &workspace] { mapFolder(shelf.page, workspace, shelf.chosen()); })
        ->setToolTip(
            tr("Maps each file of an engine's project that is named after a part, such as wall.tscn or SM_Wall_2"));
    addButton(*top, "export_starter", tr("Starter Kit..."), [=, &workspace] {
        exportStarterKit(shelf.page, workspace);
    })->setToolTip(tr("Writes each greybox piece as a .glb, for an artist to model over"));

    const RowList rows = makeRowList(
        workspace, [=, &workspace] { return rowsOf(workspace, shelf.chosen(), tree->chosen()); },
        [&](QGridLayout& grid, const JsonPath& row) {
            grid.addWidget(makeRowForm(workspace, preview, row), grid.rowCount(), 0);
        });
    auto* bottom = new QHBoxLayout;
    QAbstractButton* add = addButton(*bottom, "add_kit_row", tr("Add Asset"), [=, &workspace] {
        const KitSubject subject = *tree->chosen();
        workspace.document().edit(tr("add asset"), [&](Json& document) {
            appendAt(document, kitPath(shelf.chosen()) / nameOf(subject.list),
                     newKitRow(workspace.project(), subject.list, subject.name));
        });
        const auto inputs = rows.area->findChildren<QWidget*>("asset");
        if (inputs.empty()) return;
        QWidget* input = inputs.back();
        input->setFocus();
        QTimer::singleShot(0, input, [=] { rows.area->ensureWidgetVisible(input->parentWidget(), 0, 0); });
    });
    add->setToolTip(tr("Add several for variants, themes or anomalies"));
    bottom->addStretch();

    const auto follow = [=] {
        add->setEnabled(tree->chosen() != nullptr);
        rows.refresh();
    };
    QObject::connect(tree, &KitTree::currentItemChanged, add, follow);
    QObject::connect(tree, &KitTree::summed, add, follow);
    QObject::connect(tree, &KitTree::summed, summary, &QLabel::setText);
    QObject::connect(only, &QCheckBox::toggled, tree, &KitTree::showOnlyUnmapped);

    auto& layout = *static_cast<QBoxLayout*>(shelf.form->layout());
    layout.addLayout(top);
    layout.addWidget(tree, 3);
    layout.addLayout(bottom);
    layout.addWidget(rows.area, 2);
    return shelf.page;
}

}  // namespace oddfloor
