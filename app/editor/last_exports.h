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
    /// So that an export outlasts a new name for its level or its kit.
    void followRenames();
    QStringList stored(const std::string& level) const;
    void store(const std::string& level, const QStringList& entry);
    /// When the latest of its files was written, in milliseconds.
    qint64 newestOf(const ExportRequest& request) const;
    QString key(const std::string& level) const;

    Workspace& workspace_;
    QMap<std::string, QStringList> sinceOpening_;
    std::shared_ptr<const Project> before_;
};

}  // namespace oddfloor
