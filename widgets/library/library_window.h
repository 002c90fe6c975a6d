#pragma once

#include <QDialog>

#include "widgets/document/preview.h"
#include "widgets/library/campaign_strip.h"

class QTabWidget;

namespace oddfloor {

inline constexpr std::array kLibraryPages{Referent::Faction, Referent::ObjectKind, Referent::Theme, Referent::Modifier,
                                          Referent::Quest,   Referent::Campaign,   Referent::Kit};

/// Edits the things that levels refer to, and campaigns. It stays open beside the main window, and each change is
/// an undo step that shows there at once.
class LibraryWindow : public QDialog {
    Q_OBJECT

public:
    LibraryWindow(Workspace& workspace, const Preview& preview, WalkCampaign walk, QWidget* parent);

    void present(Referent page);

private:
    QTabWidget* pages_;
};

}  // namespace oddfloor
