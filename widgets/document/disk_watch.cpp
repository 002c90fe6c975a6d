#include "widgets/document/disk_watch.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

#include "core/base/files.h"
#include "core/project/project_file.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {

DiskWatch::DiskWatch(Workspace& workspace) : workspace_(workspace), message_(new QLabel) {
    setObjectName("disk_watch");
    setStyleSheet("#disk_watch { background: #7a5a10 } QLabel { color: white }");
    message_->setTextFormat(Qt::PlainText);
    message_->setWordWrap(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 4, 4);
    row->addWidget(message_, 1);
    reload_ = addButton(*row, "update_from_disk", tr("Reload"), [this] { reload(); });
    reload_->setToolTip(tr("Undo brings your own version back"));
    addButton(*row, "ignore_disk", tr("Keep Mine"), [this] {
        dismissed_ = readFile(workspace_.document().path()).value_or("");
        hide();
    })->setToolTip(tr("Saving will ask before it replaces the file"));
    hide();

    // Git and editors write a file in several steps.
    calm_.setInterval(250);
    calm_.setSingleShot(true);
    connect(&calm_, &QTimer::timeout, this, &DiskWatch::look);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &calm_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &calm_, qOverload<>(&QTimer::start));
    for (const auto signal : {&Document::replaced, &Document::saved})
        connect(&workspace.document(), signal, this, [this] {
            dismissed_.reset();
            hide();
            follow();
        });
}

// The folder too, as a file that is replaced drops out of the watch.
void DiskWatch::follow() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.empty())
        watcher_.removePaths(watched);
    if (const QFileInfo file(qs(toUtf8(workspace_.document().path()))); !workspace_.document().path().empty())
        watcher_.addPaths({file.absoluteFilePath(), file.absolutePath()});
}

void DiskWatch::look() {
    const Document& document = workspace_.document();
    // Neither a stroke nor a dialog expects the project to change under it.
    if (document.isPreviewing() || QApplication::activeModalWidget() || QApplication::activePopupWidget())
        return calm_.start();
    follow();
    if (!document.fileChangedOnDisk()) return hide();
    const std::string text = readFile(document.path()).value_or("");
    if (text == dismissed_) return;
    const Result<Json> read = parseProject(text);
    if (read && !document.isModified()) return reload();
    message_->setText(read ? tr("The file has changed on disk, and you have unsaved changes.")
                           : tr("The file has changed on disk, and cannot be read: %1").arg(qs(toText(read.error()))));
    reload_->setVisible(read.has_value());
    show();
}

void DiskWatch::reload() {
    if (const Result<void> loaded = workspace_.document().reload(); !loaded)
        return showProblem(this, tr("Cannot Reload"), loaded.error());
    Q_EMIT workspace_.announced(tr("Reloaded the project, as it changed on disk"));
}

}  // namespace oddfloor
