#include "app/editor/recent_files.h"

#include <QFileInfo>
#include <QSettings>

#include "core/base/files.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

constexpr const char* kKey = "recent_files";
constexpr int kMostRecent = 12;

}  // namespace

QStringList recentFiles() {
    return QSettings().value(kKey).toStringList();
}

void noteRecentFile(const std::filesystem::path& path) {
    if (path.empty()) return;
    const QString file = QFileInfo(qs(toUtf8(path))).absoluteFilePath();
    QStringList files = recentFiles();
    files.removeAll(file);
    files.prepend(file);
    QSettings().setValue(kKey, files.mid(0, kMostRecent));
}

void clearRecentFiles() {
    QSettings().remove(kKey);
}

}  // namespace oddfloor
