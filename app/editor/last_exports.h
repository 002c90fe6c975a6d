#pragma once

#include <QMap>
#include <QStringList>

#include "core/export/batch.h"
#include "widgets/document/workspace.h"

namespace oddfloor {

/// The last export of each level. It is the designer's own, so it lives in the settings and not in the project.
class LastExports : public QObject {
public:
    explicit LastExports(Workspace& workspace);

    /// All are for the workspace's level.
    std::optional<ExportRequest> recall() const;
    void remember(const ExportRequest& request);
    /// Whether anything has written to its files since. There must be a last export.
    bool wasOverwritten() const;

private:
    QStringList stored() const;
    /// When the latest of its files was written, in milliseconds.
    qint64 newestOf(const ExportRequest& request) const;
    QString level() const;
    QString key() const;

    Workspace& workspace_;
    QMap<QString, QStringList> sinceOpening_;
};

}  // namespace oddfloor
