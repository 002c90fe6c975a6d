#include "app/editor/last_exports.h"

#include <QDateTime>
#include <QFileInfo>
#include <QSettings>
#include <QUrl>

#include "core/base/files.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {

LastExports::LastExports(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
    connect(&workspace.document(), &Document::replaced, this, [this] { sinceOpening_.clear(); });
}

std::optional<ExportRequest> LastExports::recall() const {
    const QStringList stored = this->stored();
    if (stored.size() != 6) return {};
    return ExportRequest{toPath(stored[0]),
                         stored[1].toStdString(),
                         static_cast<WhichSeeds>(stored[2].toUInt() % 3),
                         {stored[3].toUInt(), stored[4].toUInt()}};
}

void LastExports::remember(const ExportRequest& request) {
    sinceOpening_[level()] = QStringList{qs(toUtf8(request.path)),
                                         qs(request.kit),
                                         QString::number(static_cast<int>(request.seeds)),
                                         QString::number(request.range.first),
                                         QString::number(request.range.last),
                                         QString::number(newestOf(request))};
    if (!workspace_.document().path().empty()) QSettings().setValue(key(), sinceOpening_[level()]);
}

bool LastExports::wasOverwritten() const {
    return newestOf(*recall()) > stored().back().toLongLong();
}

QStringList LastExports::stored() const {
    return sinceOpening_.value(level(), QSettings().value(key()).toStringList());
}

qint64 LastExports::newestOf(const ExportRequest& request) const {
    qint64 newest = 0;
    for (const ExportTarget& target : targetsOf(*workspace_.level(), request).value_or(std::vector<ExportTarget>()))
        if (const QFileInfo file(target.path); file.exists())
            newest = std::max(newest, file.lastModified().toMSecsSinceEpoch());
    return newest;
}

QString LastExports::level() const {
    return qs(workspace_.level()->name);
}

QString LastExports::key() const {
    return "exports/" + QUrl::toPercentEncoding(qs(toUtf8(workspace_.document().path())) + '#' + level());
}

}  // namespace oddfloor
