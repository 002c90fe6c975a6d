#pragma once

#include <QWidget>

#include "widgets/document/preview.h"

class QLabel;
class QStackedLayout;

namespace oddfloor {

class LevelWindow;

/// The previewed level in 3D, or the reason why it cannot be shown.
class Viewport : public QWidget {
    Q_OBJECT

public:
    Viewport(Workspace& workspace, const Preview& preview);

    /// Frame all, and show ceilings.
    QList<QAction*> commands() const { return commands_; }
    /// Null without OpenGL.
    QWindow* surface() const;
    bool isBusy() const { return job_.isBusy(); }

private:
    void display();
    void say(const QString& reason);

    const Workspace& workspace_;
    const Preview& preview_;
    LevelWindow* window_ = nullptr;
    QStackedLayout* pages_;
    QLabel* reason_;
    QLabel* hint_;
    QList<QAction*> commands_;
    std::string shownHash_;
    BackgroundJob job_;
};

}  // namespace oddfloor
