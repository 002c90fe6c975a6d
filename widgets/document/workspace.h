#pragma once

#include "core/edit/entries.h"
#include "core/edit/stamps.h"
#include "widgets/document/document.h"

namespace oddfloor {

/// How many rooms of a recipe are shown at a time.
inline constexpr Seed kExamplesPerPage = 6;

/// What the designer is looking at in the document. Views listen to this, which has caught up with an edit by the
/// time it tells them.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(Document& document);

    Document& document() const { return document_; }
    const Project& project() const { return document_.project(); }

    /// Null only if the project has none.
    const LevelRules* level() const { return project().findLevel(level_.name); }
    const RoomTemplate* roomTemplate() const { return project().findTemplate(template_.name); }
    /// Which of the two is on the canvas.
    Section section() const { return section_; }
    const std::string& nameIn(Section section) const { return (section == Section::Levels ? level_ : template_).name; }
    /// That of the level on show.
    int storey() const { return storey_; }
    int storeyCount() const;
    /// An index into the template's objects.
    std::optional<int> selectedObject() const { return selectedObject_; }
    /// Of the template; empty if none are.
    Rect selectedTiles() const { return selectedTiles_; }
    /// Those tiles as they were last moved or turned, or else freshly lifted.
    Floating floatingTiles() const;
    /// The id of a room of the level; empty if none is selected.
    const std::string& selectedRoom() const { return selectedRoom_; }
    /// The selected room, if it is a box of a level that is not kept.
    const RoomBox* selectedBox() const { return level() && !level()->kept ? level()->findBox(selectedRoom_) : nullptr; }
    /// The selected room, if it is a node of a level that is not kept.
    const GraphNode* selectedNode() const;
    /// An index into the links of the level's graph. A link and a room are never both selected.
    std::optional<int> selectedLink() const { return selectedLink_; }
    /// Where each is in the document; empty if there is none.
    JsonPath levelPath() const { return level() ? oddfloor::levelPath(level_.name) : JsonPath(); }
    JsonPath templatePath() const { return roomTemplate() ? oddfloor::templatePath(template_.name) : JsonPath(); }
    JsonPath selectedObjectPath() const {
        return selectedObject_ ? templatePath() / "objects" / std::to_string(*selectedObject_) : JsonPath();
    }
    /// The seed of the chosen example of a recipe.
    Seed example() const { return example_; }

    void open(Section section, const std::string& name);
    /// An index past the last selects nothing, as it may come from a problem that is older than the last edit.
    void selectObject(std::optional<int> index);
    /// Or the nearest that the level has.
    void showStorey(int storey);
    void selectTiles(Rect tiles);
    /// For tiles that have just been put down like that.
    void selectFloating(Floating tiles);
    void selectRoom(const std::string& id);
    void selectLink(std::optional<int> index);
    void selectExample(Seed seed);
    /// Opens what the place belongs to, and has the views point at it.
    void reveal(const Place& place);

Q_SIGNALS:
    /// The document or the selection did.
    void changed();
    /// In the place of changed(), for each move of a gesture on the canvas.
    void previewed();
    /// Another project, level or template is on show; comes after changed().
    void opened(oddfloor::Section section);
    void revealed(const oddfloor::Place& place);
    /// A passing line for the status bar.
    void announced(const QString& message);

private:
    /// An entry that loses its name, to a rename or an undo, gives way to whatever has its position.
    struct Current {
        std::string name;
        size_t position = 0;

        void catchUp(const std::vector<std::string>& names);
    };

    void catchUp();
    void tellOfLostSeams(bool sameLevel);
    void openOwnerOf(const JsonPath& path);

    Document& document_;
    Current level_;
    Current template_;
    Section section_ = Section::Levels;
    int storey_ = 0;
    std::optional<int> selectedObject_;
    Rect selectedTiles_;
    std::optional<Floating> floating_;
    std::string selectedRoom_;
    std::optional<int> selectedLink_;
    size_t objectCount_ = 0;
    size_t linkCount_ = 0;
    Seed example_ = 0;
    bool replaced_ = false;
    std::shared_ptr<const KeptLevel> kept_;
};

}  // namespace oddfloor
