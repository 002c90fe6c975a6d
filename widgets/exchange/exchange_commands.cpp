#include "widgets/exchange/exchange_commands.h"

#include <QFileDialog>
#include <functional>

#include "core/base/text.h"
#include "core/export/anomaly_png.h"
#include "core/export/tiled.h"
#include "core/import/anomaly_import.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/qt_glue.h"
#include "widgets/document/file_dialogs.h"
#include "widgets/exchange/import_dialog.h"

namespace oddfloor {
namespace {

void exportBundle(QWidget* parent, Workspace& workspace, const QString& title,
                  const std::function<OutputFiles()>& make) {
    const QString folder = QFileDialog::getExistingDirectory(parent, title, folderOf(workspace.document()));
    if (folder.isEmpty()) return;
    OutputFiles files = make();
    OutputFiles safe = files;
    if (const auto spared = spareEditedFiles(toPath(folder), safe);
        !spared.empty() && !confirm(parent, title,
                                    tr("The folder has other versions of %1, such as %2. Replace those too?")
                                        .arg(qs(counted(std::ssize(spared), "file")), qs(spared.front()))))
        files = std::move(safe);
    if (const Result<void> written = writeFolder(toPath(folder), files, workspace.document().path()); !written)
        return showProblem(parent, title, written.error());
    Q_EMIT workspace.announced(tr("Wrote %1 to %2").arg(qs(counted(std::ssize(files), "file")), folder));
}

}  // namespace

void importTemplateFile(QWidget* parent, Workspace& workspace, QString file) {
    const QString title = tr("Import Template");
    if (file.isEmpty())
        file = QFileDialog::getOpenFileName(parent, title, folderOf(workspace.document()),
                                            tr("Tiled maps and grids (*.tmx *.tmj *.json *.csv *.tsv *.txt)"));
    if (file.isEmpty()) return;
    if (file.endsWith(".png", Qt::CaseInsensitive)) return importAnomalyFile(parent, workspace, file);
    Result<TileSource> source = loadTileSource(toPath(file));
    if (!source) return showProblem(parent, title, source.error());
    ImportDialog(workspace, std::move(*source), QFileInfo(file).completeBaseName(), parent).exec();
}

void importAnomalyFile(QWidget* parent, Workspace& workspace, QString file) {
    if (!workspace.level()) return;
    const QString title = tr("Import Anomaly Map");
    if (file.isEmpty())
        file = QFileDialog::getOpenFileName(parent, title, folderOf(workspace.document()), tr("PNG pictures (*.png)"));
    if (file.isEmpty()) return;
    const std::string level = workspace.level()->name;
    Json painted = workspace.document().json();
    const Result<Problems> warnings = readFile(toPath(file)).and_then(parsePng).and_then([&](const Picture& picture) {
        return importAnomalyMap(painted, level, picture);
    });
    if (!warnings) return showProblem(parent, title, warnings.error());
    if (hasPaintedMap(*workspace.level()) &&
        !confirm(parent, title, tr("Replace what is painted on %1?").arg(qs(level))))
        return;
    workspace.document().edit(tr("import anomaly map"), [&](Json& document) { document = painted; });
    workspace.open(Section::Levels, level);
    Q_EMIT workspace.announced(tr("Painted the anomaly map"));
    if (!warnings->empty())
        showProblems(parent, title, tr("Painted the anomaly map, but:"), *warnings, QMessageBox::Ok);
}

void exportTemplateFile(QWidget* parent, Workspace& workspace) {
    const QString title = tr("Export Template");
    const std::string name = workspace.nameIn(Section::Templates);
    const auto filesAt = [&](const QString& path) {
        return templateToTiled(workspace.document().json(), name, toPath(path));
    };
    if (const auto possible = filesAt({}); !possible) return showProblem(parent, title, possible.error());
    const QString path = askWhereToWrite(parent, title, folderOf(workspace.document()) + '/' + qs(fileNameOf(name)),
                                         {{tr("Tiled map"), "tmj"}});
    if (path.isEmpty() || !confirmReplacing(parent, title, foreignFilesAmong(Paths{tilesetPathOf(toPath(path))})))
        return;
    const Result<void> written = refuseToReplace(workspace.document().path(), toPath(path))
                                     .and_then([&] { return filesAt(path); })
                                     .and_then([](const OutputFiles& files) { return writeFiles(files); });
    if (!written) return showProblem(parent, title, written.error());
    Q_EMIT workspace.announced(tr("Wrote %1").arg(path));
}

void exportAnomalyFile(QWidget* parent, Workspace& workspace) {
    if (workspace.level())
        saveAs(parent, workspace, tr("Export Painted Anomaly Map"), {tr("PNG picture"), "png"},
               toPaintPng(workspace.project(), *workspace.level()));
}

void exportStarterKit(QWidget* parent, Workspace& workspace) {
    exportBundle(parent, workspace, tr("Export Starter Kit"), [&] { return starterKit(workspace.project()); });
}

void exportEngineScripts(QWidget* parent, Workspace& workspace, Engine engine) {
    exportBundle(parent, workspace, tr("Write Scripts for %1").arg(titleOf(nameOf(engine))),
                 [=] { return engineScripts(engine); });
}

}  // namespace oddfloor
