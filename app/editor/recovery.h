#pragma once

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

#include "widgets/document/workspace.h"

class QWidget;

namespace oddfloor {

/// Keeps a copy of unsaved work in the user's data folder, and offers the copies that a crash left behind.
class Recovery : public QObject {
public:
    explicit Recovery(Workspace& workspace);
    /// Removes the copy: the designer has been asked about their work by then.
    ~Recovery() override;

    static QString folder();

    /// Asks about each, newest first, until one is taken up.
    void offerCopies(QWidget* parent);

private:
    void update();
    bool offer(QWidget* parent, const QString& stem);

    Workspace& workspace_;
    /// The path of its files, without their extensions.
    QString stem_;
    /// Tells a copy that is in use from one whose editor has gone.
    QLockFile lock_;
    QTimer soon_;
    QThreadPool writer_;
};

}  // namespace oddfloor
