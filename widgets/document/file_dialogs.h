#pragma once

#include "core/export/targets.h"
#include "widgets/document/workspace.h"

class QWidget;

namespace oddfloor {

struct FileType {
    QString title;
    /// Without the dot.
    QString suffix;

    QString filter() const { return title + " (*." + suffix + ')'; }
};

FileType projectType();

/// That of the project's file, or else the current one.
QString folderOf(const Document& document);
/// Empty if cancelled. The dialog adds the suffix itself, so that it asks before replacing the file that is meant.
QString askWhereToWrite(QWidget* parent, const QString& title, const QString& suggestion, const QList<FileType>& types);
/// Asks where to write something made from the workspace's level, writes it, and says how that went.
void saveAs(QWidget* parent, Workspace& workspace, const QString& title, const FileType& type, std::string bytes);

/// Where the designer last chose assets or exported with a kit; at first the folder of the project.
QString lastEngineFolder(const Document& document);
void noteEngineFolder(const QString& folder);

/// For findMissingAssets.
Paths filesNearEngine(const Document& document);

/// Asks whether to replace files that may hold someone's work. True if there are none.
bool confirmReplacing(QWidget* parent, const QString& title, const Paths& foreign);

}  // namespace oddfloor
