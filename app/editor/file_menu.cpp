#include "app/editor/file_menu.h"

#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>

#include "app/editor/exchange_menus.h"
#include "app/editor/main_window.h"
#include "app/editor/recent_files.h"
#include "core/base/files.h"
#include "core/project/project_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/qt_glue.h"
#include "widgets/document/file_dialogs.h"
#include "widgets/exchange/exchange_commands.h"
#include "widgets/forms/typing.h"
#include "widgets/panels/sample_chooser.h"

namespace oddfloor {

FileMenu::FileMenu(MainWindow& window) : QObject(&window), window_(window) {
    QMenu* menu = window.menuBar()->addMenu(tr("&File"));
    const auto add = [&](const ActionSpec& spec, std::function<void()> onTriggered) {
        QAction* action = makeAction(this, spec, std::move(onTriggered));
        menu->addAction(action);
        return action;
    };
    QAction* create = add({"new", tr("&New..."), {tr("Ctrl+N")}, tr("An empty project, or one of the samples.")},
                          [this] { startNew(); });
    QAction* openFile = add({"open", tr("&Open..."), {tr("Ctrl+O")}}, [this] { open(); });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    const auto noteFile = [this, recent] {
        noteRecentFile(window_.document().path());
        listRecentFiles(*recent);
    };
    for (const auto signal : {&Document::replaced, &Document::saved})
        connect(&window.document(), signal, this, noteFile);
    noteFile();
    menu->addSeparator();
    QAction* saveFile = add({"save", tr("&Save"), {tr("Ctrl+S")}}, [this] { save(); });
    add({"save_as", tr("Save &As..."), {tr("Ctrl+Shift+S")}}, [this] { saveAs(); });
    menu->addSeparator();
    QAction* exportFile = addExchangeCommands(window, *menu);
    menu->addSeparator();
    add({"quit", tr("&Quit"), {tr("Ctrl+Q")}}, [this] { window_.close(); });
    window.toolBar().addActions({create, openFile, saveFile, exportFile});
}

bool FileMenu::mayDiscard() {
    finishTyping();
    const bool isOnlyCopy = window_.document().onDisk() == Document::OnDisk::Gone;
    if (!window_.document().isModified() && !isOnlyCopy) return true;
    const auto answer =
        QMessageBox::warning(&window_, tr("Unsaved Changes"),
                             isOnlyCopy ? tr("The file of this project is no longer on disk. Save it again?")
                                        : tr("Save the changes to this project?"),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileMenu::startNew() {
    if (!mayDiscard()) return;
    if (SampleChooser chooser(&window_); chooser.exec() == QDialog::Accepted)
        window_.document().openSample(chooser.chosen());
}

void FileMenu::open() {
    if (!mayDiscard()) return;
    const QString path = QFileDialog::getOpenFileName(&window_, tr("Open Project"), folderOf(window_.document()),
                                                      projectType().filter() + tr(";;All files (*)"));
    if (!path.isEmpty()) load(path);
}

void FileMenu::load(const QString& file) {
    if (const Result<void> opened = window_.document().open(toPath(file)); !opened)
        showProblem(&window_, tr("Cannot Open %1").arg(QFileInfo(file).fileName()), opened.error());
}

void FileMenu::take(const QString& file) {
    if (QFileInfo(file).suffix().compare(projectType().suffix, Qt::CaseInsensitive) != 0)
        importTemplateFile(&window_, window_.workspace(), file);
    else if (mayDiscard())
        load(file);
}

void FileMenu::listRecentFiles(QMenu& menu) {
    // One of them may be what is running.
    for (QAction* old : menu.actions()) {
        menu.removeAction(old);
        old->deleteLater();
    }
    QStringList files = recentFiles();
    files.removeAll(QFileInfo(qs(toUtf8(window_.document().path()))).absoluteFilePath());
    for (const QString& file : files)
        menu.addAction(asCaption(file),
                       [this, file] {
                           if (mayDiscard()) load(file);
                       })
            ->setShortcut(file == files.front() ? tr("Ctrl+Shift+T") : QString());
    menu.addSeparator();
    menu.addAction(tr("&Clear the List"),
                   [this, &menu] {
                       clearRecentFiles();
                       listRecentFiles(menu);
                   })
        ->setEnabled(!files.empty());
}

bool FileMenu::save() {
    const Document& document = window_.document();
    if (document.path().empty()) return saveAs();
    const bool changed = document.onDisk() == Document::OnDisk::Changed;
    if (!changed && !document.setsReloadAside()) return saveTo(document.path());
    QMessageBox box(
        QMessageBox::Warning, tr("Changed on Disk"),
        changed ? tr("Something else has changed this file since it was opened or saved here.")
                : tr("You have undone a change that came from the file, and saving would remove it from there too."),
        QMessageBox::Cancel, &window_);
    box.addButton(tr("Save &As..."), QMessageBox::AcceptRole);
    box.addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
    box.exec();
    const QMessageBox::ButtonRole answer = box.buttonRole(box.clickedButton());
    return (answer == QMessageBox::AcceptRole && saveAs()) ||
           (answer == QMessageBox::DestructiveRole && saveTo(document.path()));
}

bool FileMenu::saveAs() {
    const std::filesystem::path& current = window_.document().path();
    const QString suggestion =
        current.empty() ? folderOf(window_.document()) + "/untitled.oddfloor" : qs(toUtf8(current));
    const QString path = askWhereToWrite(&window_, tr("Save Project As"), suggestion, {projectType()});
    return !path.isEmpty() && saveTo(toPath(path));
}

bool FileMenu::saveTo(const std::filesystem::path& path) {
    finishTyping();
    const Result<void> saved = window_.document().saveAs(path);
    Q_EMIT window_.workspace().announced(saved ? tr("Saved %1").arg(qs(toUtf8(path))) : tr("Not saved"));
    if (saved) return true;
    QMessageBox box(QMessageBox::Warning, tr("Cannot Save"), sentencesOf(saved.error()), QMessageBox::Ok, &window_);
    box.setTextFormat(Qt::PlainText);
    box.addButton(tr("Save &As..."), QMessageBox::ActionRole);
    box.setEscapeButton(QMessageBox::Ok);
    return box.exec() != QMessageBox::Ok && saveAs();
}

}  // namespace oddfloor
