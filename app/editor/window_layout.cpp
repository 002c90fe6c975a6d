#include "app/editor/window_layout.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QSplitter>

#include "widgets/common/controls.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

constexpr const char* kGeometry = "window/geometry";
constexpr const char* kPanels = "window/panels";
constexpr const char* kViews = "window/views";

QSplitter& viewsOf(const QMainWindow& window) {
    return *window.findChild<QSplitter*>("views");
}

}  // namespace

WindowLayout::WindowLayout(QMainWindow& window) : QObject(&window), window_(window) {}

void WindowLayout::restore() {
    const QSettings settings;
    if (!window_.restoreGeometry(settings.value(kGeometry).toByteArray())) {
        window_.resize(window_.screen()->availableSize());
        window_.setWindowState(Qt::WindowMaximized);
    }
    // Only a window that is on show has given its panels their sizes.
    window_.show();
    usual_ = window_.saveState();
    window_.restoreState(settings.value(kPanels).toByteArray());
    viewsOf(window_).restoreState(settings.value(kViews).toByteArray());
    // So that a crash loses no arrangement.
    for (const QDockWidget* dock : window_.findChildren<QDockWidget*>())
        connect(dock, &QDockWidget::dockLocationChanged, this, &WindowLayout::save, Qt::QueuedConnection);
}

void WindowLayout::save() const {
    QSettings settings;
    settings.setValue(kGeometry, window_.saveGeometry());
    settings.setValue(kPanels, beforeHiding_.isEmpty() ? window_.saveState() : beforeHiding_);
    settings.setValue(kViews, viewsOf(window_).saveState());
}

void WindowLayout::togglePanels() {
    if (!beforeHiding_.isEmpty()) {
        window_.restoreState(std::exchange(beforeHiding_, {}));
        return;
    }
    beforeHiding_ = window_.saveState();
    for (QDockWidget* dock : window_.findChildren<QDockWidget*>()) dock->hide();
}

void WindowLayout::addCommands(QMenu& menu, const QList<QWidget*>& canvases) {
    QAction* toggle = makeAction(this, {"clear_view", tr("&Hide or Show Panels"), {QKeySequence(Qt::Key_Tab)}},
                                 [this] { togglePanels(); });
    toggle->setShortcutContext(Qt::WidgetShortcut);
    for (QWidget* canvas : canvases) canvas->addAction(toggle);
    menu.addAction(toggle);
    menu.addAction(makeAction(this, {"reset_layout", tr("Reset La&yout")}, [this] {
        beforeHiding_.clear();
        window_.restoreState(usual_);
        viewsOf(window_).setSizes({10'000, 10'000, 10'000});
    }));
}

}  // namespace oddfloor
