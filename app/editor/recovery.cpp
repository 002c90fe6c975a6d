#include "app/editor/recovery.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QPushButton>
#include <QStandardPaths>
#include <QUuid>

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/project/project_file.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

constexpr int kMillisecondsUntilCopy = 3000;

// The copy is a plain project. Beside it stand the path of the original, a hash of what that held, and what was open.
const QString kCopy = ".oddfloor";
const QString kOrigin = ".origin";
const QString kLock = ".lock";

std::string digestOf(const std::string& text) {
    return QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha1).toHex().toStdString();
}

void removeCopy(const QString& stem) {
    for (const QString& extension : {kCopy, kOrigin}) QFile::remove(stem + extension);
}

}  // namespace

Recovery::Recovery(Workspace& workspace)
    : workspace_(workspace), stem_(folder() + '/' + QUuid::createUuid().toString(QUuid::Id128)), lock_(stem_ + kLock) {
    writer_.setMaxThreadCount(1);
    lock_.setStaleLockTime(0);
    // Not started afresh by each edit, or an hour of steady painting would never be copied.
    soon_.setInterval(kMillisecondsUntilCopy);
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &Recovery::update);
    const auto copySoon = [this] {
        if (!soon_.isActive()) soon_.start();
    };
    connect(&workspace.document(), &Document::changed, this, copySoon);
    connect(&workspace.document(), &Document::previewed, this, copySoon);
    for (const auto signal : {&Document::replaced, &Document::saved})
        connect(&workspace.document(), signal, this, &Recovery::update);
}

Recovery::~Recovery() {
    writer_.waitForDone();
    removeCopy(stem_);
}

QString Recovery::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

void Recovery::update() {
    const Document& document = workspace_.document();
    if (!document.isModified() && !document.isPreviewing()) return writer_.start([this] { removeCopy(stem_); });
    if (!lock_.isLocked() && QDir().mkpath(folder())) {
        QFile::setPermissions(folder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        lock_.tryLock();
    }
    std::error_code unreadable;
    const std::string path =
        document.path().empty() ? "" : toUtf8(std::filesystem::absolute(document.path(), unreadable));
    const Json origin{
        {"path", path}, {"section", nameOf(workspace_.section())}, {"entry", workspace_.nameIn(workspace_.section())}};
    writer_.start([this, json = document.jsonSnapshot(), origin, saved = document.savedText()] {
        Json whole = origin;
        whole["digest"] = digestOf(saved);
        const Result<void> written = writeFiles(
            OutputFiles{{toPath(stem_ + kOrigin), formatJson(whole)}, {toPath(stem_ + kCopy), formatJson(*json)}});
        if (!written)
            QMetaObject::invokeMethod(this, [this, written] {
                Q_EMIT workspace_.announced(tr("No recovery copy: %1").arg(qs(written.error().message)));
            });
    });
}

void Recovery::offerCopies(QWidget* parent) {
    for (const QFileInfo& copy : QDir(folder()).entryInfoList({'*' + kCopy}, QDir::Files, QDir::Time)) {
        const QString stem = copy.absoluteFilePath().chopped(kCopy.size());
        QLockFile lock(stem + kLock);
        lock.setStaleLockTime(0);
        if (lock.tryLock() && offer(parent, stem)) return;
    }
}

bool Recovery::offer(QWidget* parent, const QString& stem) {
    const Json origin = readFile(toPath(stem + kOrigin)).and_then(parseJson).value_or(Json());
    const auto noted = [&](const char* key) {
        const Json* text = find(origin, {key});
        return text && text->is_string() ? text->get<std::string>() : "";
    };
    const std::filesystem::path original = pathFromUtf8(noted("path"));
    // Saving over a file that has moved on would undo someone's change without a word.
    const bool fits = readFile(original).map(digestOf) == noted("digest");
    QString question = tr("Oddfloor stopped with unsaved changes to %1, last made %2.")
                           .arg(original.empty() ? tr("an untitled project") : qs(toUtf8(original)),
                                QLocale().toString(QFileInfo(stem + kCopy).lastModified(), QLocale::ShortFormat));
    if (!fits && !original.empty())
        question += tr("\n\nThat file has changed or gone since, so they will open as an untitled project.");
    QMessageBox box(QMessageBox::Question, tr("Recover Work"), question, QMessageBox::Discard, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(box.addButton(tr("&Recover"), QMessageBox::AcceptRole));
    box.setEscapeButton(box.addButton(tr("&Later"), QMessageBox::RejectRole));
    box.exec();
    if (box.buttonRole(box.clickedButton()) == QMessageBox::DestructiveRole) removeCopy(stem);
    if (box.clickedButton() != box.defaultButton()) return false;

    const Result<void> recovered = readFile(toPath(stem + kCopy)).and_then([&](const std::string& text) {
        return workspace_.document().recover(text, fits ? original : std::filesystem::path());
    });
    if (!recovered) {
        showProblem(parent, tr("Cannot Recover"), recovered.error());
        return false;
    }
    if (const auto section = valueNamed<Section>(noted("section"))) workspace_.open(*section, noted("entry"));
    update();
    writer_.waitForDone();
    if (QFile::exists(stem_ + kCopy)) removeCopy(stem);
    return true;
}

}  // namespace oddfloor
