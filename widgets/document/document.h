#pragma once

#include <QObject>
#include <QUndoStack>
#include <filesystem>
#include <functional>

#include "core/base/json.h"
#include "core/base/json_fwd.h"
#include "core/project/samples.h"
#include "core/rules/project.h"

namespace oddfloor {

/// The open project: its JSON, the typed reading of that, its file and its undo history.
class Document : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Json&)>;

    /// Starts as an untitled copy of the first sample.
    Document();
    ~Document() override;

    const Json& json() const { return isPreviewing() ? draft_ : committed_; }
    const Project& project() const { return *project_; }
    /// Never changes, so another thread may read it.
    std::shared_ptr<const Project> snapshot() const { return project_; }
    std::shared_ptr<const Json> jsonSnapshot() const;
    /// What the file held when it was opened or saved.
    const std::string& savedText() const { return savedText_; }
    /// Empty while untitled.
    const std::filesystem::path& path() const { return path_; }
    QUndoStack& history() { return history_; }
    /// The oldest steps are forgotten once all take more than this, but never the last.
    static constexpr size_t kMostHistoryBytes = size_t{64} << 20;
    void limitHistory(size_t bytes) { historyBytes_ = bytes; }
    bool isModified() const { return !history_.isClean(); }

    /// One undo step, unless it changes nothing.
    void edit(const QString& title, const Edit& edit);
    /// Shows an unfinished gesture: `edit` is applied to the template or level at `entry` as that was before the first
    /// preview, and changes nothing else.
    void preview(const JsonPath& entry, const Edit& edit);
    void commitPreview(const QString& title);
    void cancelPreview();
    bool isPreviewing() const { return !previewed_.empty(); }

    /// On failure, the document stays as it was.
    Result<void> open(const std::filesystem::path& path);
    /// `name` is one of sampleNames().
    void openSample(std::string_view name);
    /// Takes what the file now holds, as a step that can be undone.
    Result<void> reload();
    /// The same, with the unsaved edits on top. Fails if the file has changed what they have.
    Result<void> merge();
    /// What that would give if the file held `text`.
    Result<Json> mergedWith(const std::string& text) const;
    /// Opens `text` as unsaved changes to the file at `original`, or to none if that is empty.
    Result<void> recover(const std::string& text, const std::filesystem::path& original);
    /// Fails if something else changes the file while this waits for its turn.
    Result<void> saveAs(const std::filesystem::path& path);
    enum class OnDisk : uint8_t { Same, Changed, Gone };
    /// What has become of the file since it was opened or saved. One that cannot be read counts as changed.
    OnDisk onDisk() const;
    /// Whether a reload has been undone since, so that saving would drop what someone else wrote.
    bool setsReloadAside() const { return reloadsUndone_ > 0; }

Q_SIGNALS:
    /// `path` holds all that did.
    void changed(const oddfloor::JsonPath& path);
    /// In the place of changed(), for each move of a gesture. Only the views that follow the pointer need listen.
    void previewed();
    /// Another project took this one's place; comes before changed().
    void replaced();
    /// The document and its file agree again.
    void saved();
    /// An undo or a redo changed what is at `path`; comes after changed().
    void retraced(const QString& message, const oddfloor::JsonPath& path);

private:
    class Step;
    class ReloadStep;

    Result<void> load(std::string text, std::filesystem::path path);
    void takeFromDisk(const QString& title, const Json& json);
    void markSaved(std::string text);
    /// Ends any gesture, and puts the subtree into the document.
    void apply(const JsonPath& path, const Json& subtree);
    void push(Step* step);
    void reread(const JsonPath& path);

    Json committed_;
    /// Its twin, to which an edit is made before it is compared, so that no edit has to copy the document.
    Json draft_;
    /// The entry that a gesture is changing in the draft; empty if there is none.
    JsonPath previewed_;
    mutable std::shared_ptr<const Json> snapshot_;
    std::shared_ptr<const Project> project_;
    /// An unchanged project is saved as the very text that was read.
    std::shared_ptr<const Json> savedJson_;
    std::string savedText_;
    std::filesystem::path path_;
    QUndoStack history_;
    size_t historyBytes_ = kMostHistoryBytes;
    int reloadsUndone_ = 0;
};

}  // namespace oddfloor
