#include "widgets/document/file_dialogs.h"

#include <QFileDialog>
#include <QSettings>

#include "core/base/files.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {

namespace {

constexpr const char* kEngineFolderKey = "asset_folder";

}  // namespace

FileType projectType() {
    return {tr("Oddfloor project"), "oddfloor"};
}

QString folderOf(const Document& document) {
    return document.path().empty() ? QDir::currentPath() : QFileInfo(qs(toUtf8(document.path()))).absolutePath();
}

QString askWhereToWrite(QWidget* parent, const QString& title, const QString& suggestion,
                        const QList<FileType>& types) {
    QFileDialog dialog(parent, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    QStringList filters;
    for (const FileType& type : types) filters << type.filter();
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(types.front().suffix);
    dialog.setDirectory(QFileInfo(suggestion).path());
    dialog.selectFile(QFileInfo(suggestion).fileName());
    QObject::connect(&dialog, &QFileDialog::filterSelected, [&](const QString& filter) {
        dialog.setDefaultSuffix(types.value(filters.indexOf(filter)).suffix);
    });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void saveAs(QWidget* parent, Workspace& workspace, const QString& title, const FileType& type, std::string bytes) {
    const QString suggestion = folderOf(workspace.document()) + '/' + qs(fileNameOf(workspace.nameIn(Section::Levels)));
    const QString path = askWhereToWrite(parent, title, suggestion, {type});
    if (path.isEmpty()) return;
    const Result<void> written = refuseToReplace(workspace.document().path(), toPath(path)).and_then([&] {
        return writeFile(toPath(path), std::move(bytes));
    });
    if (!written) return showProblem(parent, title, written.error());
    Q_EMIT workspace.announced(tr("Wrote %1").arg(path));
}

QString lastEngineFolder(const Document& document) {
    return QSettings().value(kEngineFolderKey, folderOf(document)).toString();
}

void noteEngineFolder(const QString& folder) {
    QSettings().setValue(kEngineFolderKey, folder);
}

Paths filesNearEngine(const Document& document) {
    return {document.path(), toPath(lastEngineFolder(document)) / "asset"};
}

bool confirmReplacing(QWidget* parent, const QString& title, const Paths& foreign) {
    return foreign.empty() ||
           confirm(parent, title,
                   qs(describeForeign(foreign)) + (foreign.size() == 1 ? tr(" Replace it?") : tr(" Replace them?")));
}

}  // namespace oddfloor
