#include "widgets/library/library_window.h"

#include <QBoxLayout>
#include <QTabWidget>

#include "core/edit/library.h"
#include "widgets/library/kits_page.h"
#include "widgets/library/pages.h"
#include "widgets/library/progression_pages.h"

namespace oddfloor {

LibraryWindow::LibraryWindow(Workspace& workspace, const Preview& preview, WalkCampaign walk, QWidget* parent)
    : QDialog(parent), pages_(new QTabWidget) {
    setObjectName("library");
    setWindowTitle(tr("Library"));
    pages_->addTab(makeFactionsPage(workspace, preview), tr("Factions"));
    pages_->addTab(makeObjectsPage(workspace, preview), tr("Objects"));
    pages_->addTab(makeThemesPage(workspace, preview), tr("Themes"));
    pages_->addTab(makeModifiersPage(workspace, preview), tr("Modifiers"));
    pages_->addTab(makeQuestsPage(workspace, preview), tr("Quests"));
    pages_->addTab(makeCampaignsPage(workspace, preview, std::move(walk)), tr("Campaigns"));
    pages_->addTab(makeKitsPage(workspace, preview), tr("Kits"));
    (new QVBoxLayout(this))->addWidget(pages_);
    resize(fontMetrics().height() * QSize(66, 42));
}

void LibraryWindow::present(Referent page) {
    pages_->setCurrentIndex(static_cast<int>(std::ranges::find(kLibraryPages, page) - kLibraryPages.begin()));
    show();
    raise();
    activateWindow();
}

}  // namespace oddfloor
