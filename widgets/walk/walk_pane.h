#pragma once

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>
#include <QWidget>

#include "widgets/walk/hud.h"
#include "widgets/walk/walk_settings.h"

class QKeyEvent;

namespace oddfloor {

/// Walks a level in first person, with the keyboard and the mouse.
class WalkPane : public QWidget {
    Q_OBJECT

public:
    WalkPane();
    ~WalkPane() override;

    /// Takes the keyboard and the mouse, so it must be on show.
    /// `heading` leads the line of status.
    void begin(std::shared_ptr<const WalkScene> walkScene, const Pose& feet, const QString& heading = {});
    void end();

    /// Null between walks.
    const Walker* walker() const { return walker_ ? &*walker_ : nullptr; }
    const WalkScene* walkScene() const { return walkScene_.get(); }
    QWindow* surface() const { return window_; }

Q_SIGNALS:
    void ended();
    /// Once for each locked door, as it is opened.
    void unlocked(const std::string& lock);
    void reachedExit();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void press(const QKeyEvent& event);
    void look(QPoint pointer);
    void holdPointer(bool held);
    Controls controls() const;
    void tick();
    void tellOfUnlockedDoors();

    WalkWindow* window_;
    QWidget* container_;
    std::shared_ptr<const WalkScene> walkScene_;
    std::optional<Walker> walker_;
    WalkSettings settings_;
    Hud hud_;
    Hud::Options options_;
    std::vector<int> lockedDoors_;
    bool toldOfExit_ = false;
    QSet<int> heldKeys_;
    /// A tap that is over before the next frame still counts.
    bool jumpTapped_ = false;
    /// Where the pointer was before it was taken, and where it was last seen or put.
    QPoint pointerBefore_;
    QPoint pointer_;
    bool awaitsWarp_ = false;
    Pose drawnEye_;
    int framesOwed_ = 0;
    QTimer timer_;
    QElapsedTimer clock_;
};

}  // namespace oddfloor
