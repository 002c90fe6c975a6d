#include "widgets/document/document.h"

#include "core/base/files.h"
#include "core/edit/change.h"
#include "core/edit/merge.h"
#include "core/project/project_file.h"
#include "core/project/project_json.h"
#include "core/project/samples.h"

namespace oddfloor {

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& title, Change change)
        : QUndoCommand(title), document_(document), change_(std::move(change)) {}

    void undo() override {
        apply(change_.before);
        Q_EMIT document_.retraced(tr("Undid: %1").arg(text()), change_.path);
    }

    void redo() override {
        apply(change_.after);
        if (std::exchange(wasDone_, true)) Q_EMIT document_.retraced(tr("Redid: %1").arg(text()), change_.path);
    }

protected:
    void apply(const Json& subtree) {
        auto json = std::make_shared<Json>(*document_.committed_);
        setAt(*json, change_.path, subtree);
        document_.committed_ = json;
        document_.show(std::move(json));
    }

    Document& document_;
    Change change_;
    bool wasDone_ = false;
};

class Document::ReloadStep : public Step {
public:
    using Step::Step;

    void undo() override {
        ++document_.reloadsUndone_;
        Step::undo();
    }
    void redo() override {
        document_.reloadsUndone_ = std::max(document_.reloadsUndone_ - 1, 0);
        Step::redo();
    }
};

Document::Document() {
    openSample(sampleNames().front());
}

// The stack signals as it clears itself, when its listeners may be gone.
Document::~Document() {
    history_.blockSignals(true);
}

void Document::edit(const QString& title, const Edit& edit) {
    Json edited = *committed_;
    edit(edited);
    if (auto change = changeBetween(*committed_, edited))
        history_.push(new Step(*this, title, std::move(*change)));
    else
        cancelPreview();
}

void Document::preview(const Edit& edit) {
    auto edited = std::make_shared<Json>(*committed_);
    edit(*edited);
    if (*edited == *json_)
        json_ = std::move(edited);
    else
        show(std::move(edited));
}

void Document::commitPreview(const QString& title) {
    edit(title, [this](Json& json) { json = *json_; });
}

void Document::cancelPreview() {
    if (*json_ == *committed_)
        json_ = committed_;
    else
        show(committed_);
}

Result<void> Document::open(const std::filesystem::path& path) {
    return readFile(path).and_then([&](const std::string& text) { return load(text, path); });
}

void Document::openSample(std::string_view name) {
    load(sampleText(name).value(), {});
}

Result<void> Document::saveAs(const std::filesystem::path& path) {
    std::string text = *committed_ == *savedJson_ ? savedText_ : formatProject(*committed_, savedText_);
    Result<void> written = takingTurnsAt(path, [&, seen = readFile(path)]() -> Result<void> {
        if (readFile(path) == seen) return saveProject(path, text);
        return failure("changed_on_disk", {}, "Something else has just changed the file.",
                       "Merge or reload it, and save again.");
    });
    if (!written) return written;
    path_ = path;
    markSaved(std::move(text));
    return {};
}

void Document::markSaved(std::string text) {
    savedJson_ = committed_;
    savedText_ = std::move(text);
    reloadsUndone_ = 0;
    history_.setClean();
    Q_EMIT saved();
}

Result<void> Document::reload() {
    return readFile(path_).and_then([this](const std::string& text) {
        return parseProject(text).map([&](const Json& read) {
            takeFromDisk(tr("reload from disk"), read);
            markSaved(text);
        });
    });
}

Result<Json> Document::mergedWith(const std::string& text) const {
    return parseProject(text).and_then(
        [this](const Json& read) { return mergeProjects(*savedJson_, *committed_, read); });
}

Result<void> Document::merge() {
    return readFile(path_).and_then([this](const std::string& text) {
        return mergedWith(text).map([&](const Json& merged) {
            takeFromDisk(tr("merge with the file"), merged);
            savedJson_ = std::make_shared<Json>(*parseProject(text));
            savedText_ = text;
            history_.resetClean();
        });
    });
}

void Document::takeFromDisk(const QString& title, const Json& json) {
    if (auto change = changeBetween(*committed_, json)) history_.push(new ReloadStep(*this, title, std::move(*change)));
}

Result<void> Document::recover(const std::string& text, const std::filesystem::path& original) {
    return parseProject(text).and_then([&](const Json& read) {
        return (original.empty() ? load(text, {}) : open(original)).map([&] {
            edit(tr("recover"), [&](Json& json) { json = read; });
            if (original.empty()) history_.resetClean();
        });
    });
}

Document::OnDisk Document::onDisk() const {
    if (path_.empty() || readFile(path_) == savedText_) return OnDisk::Same;
    std::error_code unreadable;
    return std::filesystem::exists(path_, unreadable) ? OnDisk::Changed : OnDisk::Gone;
}

Result<void> Document::load(std::string text, std::filesystem::path path) {
    Result<Json> parsed = parseProject(text);
    if (!parsed) return tl::unexpected(parsed.error());
    json_ = committed_ = savedJson_ = std::make_shared<Json>(std::move(*parsed));
    project_ = std::make_shared<Project>(readProject(*json_));
    savedText_ = std::move(text);
    path_ = std::move(path);
    reloadsUndone_ = 0;
    history_.clear();
    // Clearing leaves a stack that was empty as it is, modified or not.
    history_.setClean();
    Q_EMIT replaced();
    Q_EMIT changed();
    return {};
}

void Document::show(std::shared_ptr<const Json> json) {
    json_ = std::move(json);
    project_ = std::make_shared<Project>(readProject(*json_));
    Q_EMIT changed();
}

}  // namespace oddfloor
