#include "app/editor/last_exports.h"

#include <QDateTime>
#include <QFileInfo>
#include <QSettings>
#include <QUrl>

#include "core/base/files.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {

namespace {

constexpr int kKitEntry = 1;

/// The old name and the new, if the lists differ in just that.
std::optional<std::pair<std::string, std::string>> renameBetween(const std::vector<std::string>& before,
                                                                 const std::vector<std::string>& after) {
    const auto [was, is] = std::ranges::mismatch(before, after);
    if (was == before.end() || is == after.end() || !std::equal(was + 1, before.end(), is + 1, after.end())) return {};
    return std::pair{*was, *is};
}

}  // namespace

LastExports::LastExports(Workspace& workspace)
    : QObject(&workspace), workspace_(workspace), before_(workspace.document().snapshot()) {
    connect(&workspace.document(), &Document::replaced, this, [this] {
        sinceOpening_.clear();
        before_.reset();
    });
    connect(&workspace.document(), &Document::changed, this, &LastExports::followRenames);
}

std::optional<ExportRequest> LastExports::recall() const {
    const QStringList stored = this->stored(workspace_.level()->name);
    if (stored.size() != 6) return {};
    return ExportRequest{toPath(stored[0]),
                         stored[kKitEntry].toStdString(),
                         static_cast<WhichSeeds>(stored[2].toUInt() % 3),
                         {stored[3].toUInt(), stored[4].toUInt()}};
}

void LastExports::remember(const ExportRequest& request) {
    store(workspace_.level()->name,
          {qs(toUtf8(request.path)), qs(request.kit), QString::number(static_cast<int>(request.seeds)),
           QString::number(request.range.first), QString::number(request.range.last),
           QString::number(newestOf(request))});
}

bool LastExports::wasOverwritten() const {
    return newestOf(*recall()) > stored(workspace_.level()->name).back().toLongLong();
}

void LastExports::followRenames() {
    const auto before = std::exchange(before_, workspace_.document().snapshot());
    if (!before) return;
    if (const auto level = renameBetween(before->levelNames(), before_->levelNames()))
        store(level->second, stored(level->first));
    const auto kit = renameBetween(before->namesOf(Referent::Kit), before_->namesOf(Referent::Kit));
    if (!kit) return;
    for (const std::string& level : before_->levelNames()) {
        QStringList entry = stored(level);
        if (entry.value(kKitEntry) != qs(kit->first)) continue;
        entry[kKitEntry] = qs(kit->second);
        store(level, entry);
    }
}

QStringList LastExports::stored(const std::string& level) const {
    return sinceOpening_.value(level, QSettings().value(key(level)).toStringList());
}

void LastExports::store(const std::string& level, const QStringList& entry) {
    sinceOpening_[level] = entry;
    if (!workspace_.document().path().empty()) QSettings().setValue(key(level), entry);
}

qint64 LastExports::newestOf(const ExportRequest& request) const {
    qint64 newest = 0;
    for (const ExportTarget& target : targetsOf(*workspace_.level(), request).value_or(std::vector<ExportTarget>()))
        if (const QFileInfo file(target.path); file.exists())
            newest = std::max(newest, file.lastModified().toMSecsSinceEpoch());
    return newest;
}

QString LastExports::key(const std::string& level) const {
    return "exports/" + QUrl::toPercentEncoding(qs(toUtf8(workspace_.document().path())) + '#' + qs(level));
}

}  // namespace oddfloor
