#include "widgets/document/disk_watch.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/project/project_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {

DiskWatch::DiskWatch(Workspace& workspace) : workspace_(workspace), message_(makeLabel()) {
    setObjectName("disk_watch");
    setStyleSheet("#disk_watch { background: #7a5a10 } QLabel { color: white }");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 4, 4);
    row->addWidget(message_, 1);
    merge_ = addButton(*row, "merge_with_disk", tr("Merge"), [this] { merge(); });
    merge_->setToolTip(tr("Keeps both your changes and those of the file"));
    reload_ = addButton(*row, "update_from_disk", tr("Reload"), [this] { reload(); });
    reload_->setToolTip(tr("Drops your unsaved changes. Undo brings them back."));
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
    const Document::OnDisk state = document.onDisk();
    if (state == Document::OnDisk::Same) return hide();
    const Result<std::string> text = readFile(document.path());
    if (text.value_or("") == dismissed_) return;
    const Result<Json> read = text.and_then(parseProject);
    if (read && !document.isModified()) return reload();
    const Result<Json> merged = text.and_then([&](const std::string& held) { return document.mergedWith(held); });
    if (state == Document::OnDisk::Gone)
        message_->setText(tr("The file is no longer on disk. Saving writes it again."));
    else if (merged)
        message_->setText(tr("The file has changed on disk, and you have other, unsaved changes."));
    else if (read)
        message_->setText(
            tr("The file has changed on disk, and so has your unsaved %1.").arg(qs(toText(merged.error().place))));
    else
        message_->setText(tr("The file has changed on disk, and cannot be read: %1").arg(qs(toText(read.error()))));
    merge_->setVisible(merged.has_value());
    reload_->setVisible(read.has_value());
    show();
}

void DiskWatch::merge() {
    if (const Result<void> merged = workspace_.document().merge(); !merged)
        return showProblem(this, tr("Cannot Merge"), merged.error());
    hide();
}

void DiskWatch::reload() {
    if (const Result<void> loaded = workspace_.document().reload(); !loaded)
        return showProblem(this, tr("Cannot Reload"), loaded.error());
    Q_EMIT workspace_.announced(tr("Reloaded the project, as it changed on disk"));
}

}  // namespace oddfloor
