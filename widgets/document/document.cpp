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
    Step(Document& document, const QString& title, const Change& change)
        : QUndoCommand(title),
          document_(document),
          path_(change.path),
          before_(Json::to_cbor(change.before)),
          after_(Json::to_cbor(change.after)) {}

    void undo() override {
        document_.apply(path_, Json::from_cbor(before_));
        Q_EMIT document_.retraced(tr("Undid: %1").arg(text()), path_);
    }

    void redo() override {
        document_.apply(path_, Json::from_cbor(after_));
        if (std::exchange(wasDone_, true)) Q_EMIT document_.retraced(tr("Redid: %1").arg(text()), path_);
    }

    size_t bytes() const { return before_.size() + after_.size(); }

    /// A stack cannot drop its oldest step, but it passes over one that is obsolete.
    void forget() {
        before_ = Packed();
        after_ = Packed();
        setText(tr("nothing, as the history ends here"));
        setObsolete(true);
    }

protected:
    /// A tenth of the size of the Json.
    using Packed = std::vector<uint8_t>;

    Document& document_;
    JsonPath path_;
    Packed before_;
    Packed after_;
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

std::shared_ptr<const Json> Document::jsonSnapshot() const {
    if (!snapshot_) snapshot_ = std::make_shared<Json>(json());
    return snapshot_;
}

void Document::edit(const QString& title, const Edit& edit) {
    if (isPreviewing()) setAt(draft_, previewed_, *find(committed_, previewed_));
    try {
        edit(draft_);
    } catch (...) {
        draft_ = committed_;
        throw;
    }
    commitPreview(title);
}

void Document::preview(const JsonPath& entry, const Edit& edit) {
    previewed_ = entry;
    const Json shown = std::exchange(*find(draft_, entry), *find(committed_, entry));
    edit(draft_);
    if (*find(draft_, entry) == shown) return;

    reread(entry);
    Q_EMIT previewed();
}

void Document::commitPreview(const QString& title) {
    if (const auto change = changeBetween(committed_, draft_))
        push(new Step(*this, title, *change));
    else
        cancelPreview();
}

void Document::cancelPreview() {
    if (const JsonPath entry = previewed_; !entry.empty()) apply(entry, Json(*find(committed_, entry)));
}

void Document::apply(const JsonPath& path, const Json& subtree) {
    JsonPath changed = path;
    if (const JsonPath entry = std::exchange(previewed_, {}); !entry.empty()) {
        setAt(draft_, entry, *find(committed_, entry));
        changed = Place{path}.isWithin(entry) ? entry : JsonPath();
    }

    setAt(committed_, path, subtree);
    setAt(draft_, path, subtree);
    reread(changed);
    Q_EMIT this->changed(changed);
}

void Document::reread(const JsonPath& path) {
    snapshot_.reset();
    project_ = std::make_shared<Project>(rereadProject(*project_, json(), path));
}

void Document::push(Step* step) {
    history_.push(step);

    size_t bytes = 0;
    for (int index = history_.count() - 1; index >= 0 && !history_.command(index)->isObsolete(); --index) {
        // The stack hands its steps out only to be read.
        auto* earlier = static_cast<Step*>(const_cast<QUndoCommand*>(history_.command(index)));
        bytes += earlier->bytes();
        if (bytes <= historyBytes_ || earlier == step) continue;

        earlier->forget();
        if (history_.cleanIndex() <= index) history_.resetClean();
    }
}

Result<void> Document::open(const std::filesystem::path& path) {
    return readFile(path).and_then([&](const std::string& text) { return load(text, path); });
}

void Document::openSample(std::string_view name) {
    load(sampleText(name).value(), {});
}

Result<void> Document::saveAs(const std::filesystem::path& path) {
    std::string text = committed_ == *savedJson_ ? savedText_ : formatProject(committed_, savedText_);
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
    savedJson_ = std::make_shared<Json>(committed_);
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
        [this](const Json& read) { return mergeProjects(*savedJson_, committed_, read); });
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
    if (const auto change = changeBetween(committed_, json)) push(new ReloadStep(*this, title, *change));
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
    snapshot_ = savedJson_ = std::make_shared<Json>(std::move(*parsed));
    committed_ = draft_ = *savedJson_;
    previewed_.clear();
    project_ = std::make_shared<Project>(readProject(committed_));
    savedText_ = std::move(text);
    path_ = std::move(path);
    reloadsUndone_ = 0;
    history_.clear();
    // Clearing leaves a stack that was empty as it is, modified or not.
    history_.setClean();
    Q_EMIT replaced();
    Q_EMIT changed({});
    return {};
}

}  // namespace oddfloor
