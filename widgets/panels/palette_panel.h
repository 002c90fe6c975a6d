#pragma once

#include <QWidget>

#include "widgets/canvas/ink_offers.h"
#include "widgets/canvas/toolbox.h"
#include "widgets/document/workspace.h"

class QListWidget;
class QPushButton;

namespace oddfloor {

class NumberBox;

/// What can be painted on the canvas that is on show.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    PalettePanel(Workspace& workspace, Toolbox& toolbox);

private:
    /// The toolbox's ink for that canvas.
    Ink Toolbox::State::*ink() const;
    void listOffers();
    void display();

    Workspace& workspace_;
    Toolbox& toolbox_;
    QListWidget* list_;
    QWidget* anomalyTools_;
    NumberBox* brushSize_;
    QPushButton* clear_;
    InkOffers offers_;
    decltype(Catalog::objects) kinds_;
};

}  // namespace oddfloor
