#pragma once

#include <QPushButton>
#include <QWidget>

#include "widgets/document/preview.h"

class QMenu;
class QVBoxLayout;

namespace oddfloor {

/// The level's rule for each kind of room, and a button to ask for another kind.
class RoomRulesList : public QWidget {
    Q_OBJECT

public:
    RoomRulesList(Workspace& workspace, const Preview& preview);

private:
    std::vector<std::string> kindsAskedFor() const;
    void rebuild();
    QWidget* makeCard(const std::string& kind);
    void offerKinds(QMenu& menu);

    Workspace& workspace_;
    const Preview& preview_;
    QVBoxLayout* cards_;
    QPushButton* add_;
    /// The method makes its rooms itself, so a rule can only lock them.
    bool onlyLocks_ = false;
    std::vector<std::string> kinds_;
};

}  // namespace oddfloor
