#include "widgets/library/library_window.h"

#include <QBoxLayout>
#include <QTabWidget>

#include "core/edit/library.h"
#include "widgets/library/pages.h"

namespace oddfloor {
namespace {

constexpr std::array kPages{Referent::Faction, Referent::ObjectKind, Referent::Theme};

}  // namespace

LibraryWindow::LibraryWindow(Workspace& workspace, const Preview& preview, QWidget* parent)
    : QDialog(parent), pages_(new QTabWidget) {
    setObjectName("library");
    setWindowTitle(tr("Library"));
    pages_->addTab(makeFactionsPage(workspace, preview), tr("Factions"));
    pages_->addTab(makeObjectsPage(workspace, preview), tr("Objects"));
    pages_->addTab(makeThemesPage(workspace, preview), tr("Themes"));
    (new QVBoxLayout(this))->addWidget(pages_);
    resize(fontMetrics().height() * QSize(66, 33));
}

void LibraryWindow::present(Referent page) {
    pages_->setCurrentIndex(static_cast<int>(std::ranges::find(kPages, page) - kPages.begin()));
    show();
    raise();
    activateWindow();
}

}  // namespace oddfloor
