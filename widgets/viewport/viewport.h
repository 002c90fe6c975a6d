#pragma once

#include <QVector3D>
#include <QWidget>

#include "widgets/document/preview.h"

class QLabel;
class QStackedLayout;
class QToolBar;

namespace oddfloor {

class LevelWindow;
class Tour;
class WalkPane;
struct GeneratedCampaign;

/// The previewed level or the open template in 3D, from above or on foot, or the reason why it cannot be shown.
class Viewport : public QWidget {
    Q_OBJECT

public:
    Viewport(Workspace& workspace, const Preview& preview);
    ~Viewport() override;

    /// Frame all, show ceilings, show the template, cut away and pull apart.
    QList<QAction*> commands() const { return commands_; }
    /// Null without OpenGL.
    QWindow* surface() const;
    bool isBusy() const;
    void addToBar(const QList<QAction*>& actions);

    /// The floor or wall that the pointer is over.
    std::optional<Location> hovered() const;
    bool canWalk() const;
    /// From the floor nearest to `near`, or else from the start. It must be on show.
    void walk(std::optional<Location> near);
    /// From the start of that level; each exit leads on to the next.
    void walk(std::shared_ptr<const GeneratedCampaign> campaign, int levelIndex);
    /// Null until the first walk.
    const WalkPane* walkPane() const { return walkPane_; }

Q_SIGNALS:
    void walkEnded();

private:
    /// Made, with its pane, when first wanted.
    Tour& tour();
    void selectRoomSeen(QVector3D eye, QVector3D ray);
    void showSelection();
    void showStoreys();
    void display();
    /// Null unless the template is what is to be shown.
    const RoomTemplate* shownTemplate() const;
    void displayTemplate(const RoomTemplate& room);
    void display(std::shared_ptr<const Level> level, const std::string& hash, Rect tiles);
    void say(const QString& reason);

    Workspace& workspace_;
    const Preview& preview_;
    LevelWindow* window_ = nullptr;
    WalkPane* walkPane_ = nullptr;
    QToolBar* bar_;
    QStackedLayout* pages_;
    QLabel* reason_;
    QLabel* hint_;
    QList<QAction*> commands_;
    std::string shownHash_;
    bool showsTemplate_ = false;
    std::unique_ptr<Tour> tour_;
    BackgroundJob job_;
};

}  // namespace oddfloor
