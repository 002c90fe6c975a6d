#include <QMenuBar>
#include <QToolBar>

#include "app/editor/main_window.h"
#include "app/editor/menus.h"
#include "core/edit/library.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_glue.h"
#include "widgets/library/library_window.h"
#include "widgets/viewport/viewport.h"

namespace oddfloor {

void addLibraryMenu(MainWindow& window) {
    // Made when first wanted: its many inputs would slow every start and every edit.
    const auto present = [&window](Referent page) {
        auto* library = window.findChild<LibraryWindow*>();
        if (!library) {
            const auto walk = [&window](std::shared_ptr<const GeneratedCampaign> campaign, int entry) {
                if (!window.viewport().surface()) return;
                auto* own = window.findChild<LibraryWindow*>();
                own->hide();
                QObject::connect(&window.viewport(), &Viewport::walkEnded, own, &QWidget::show,
                                 Qt::SingleShotConnection);
                window.showViews(false, true);
                window.viewport().walk(std::move(campaign), entry);
            };
            library = new LibraryWindow(window.workspace(), window.preview(), walk, &window);
            for (const char* shared : {"undo", "redo", "save"}) library->addAction(window.findChild<QAction*>(shared));
        }
        library->present(page);
    };
    const QList<QAction*> pages{
        makeAction(&window, {"factions", tr("&Factions..."), {QKeySequence("F9")}},
                   [=] { present(Referent::Faction); }),
        makeAction(&window, {"objects", tr("Kinds of &Object..."), {QKeySequence("F10")}},
                   [=] { present(Referent::ObjectKind); }),
        makeAction(&window, {"themes", tr("&Themes..."), {QKeySequence("F11")}}, [=] { present(Referent::Theme); }),
        makeAction(&window, {"modifiers", tr("&Modifiers...")}, [=] { present(Referent::Modifier); }),
        makeAction(&window, {"quests", tr("&Quests...")}, [=] { present(Referent::Quest); }),
        makeAction(&window, {"campaigns", tr("&Campaigns..."), {QKeySequence("F12")}},
                   [=] { present(Referent::Campaign); }),
        makeAction(&window,
                   {"kits",
                    tr("&Kits..."),
                    {QKeySequence("Ctrl+Shift+K")},
                    tr("Which of your engine's assets stands for each piece.")},
                   [=] { present(Referent::Kit); })};
    window.menuBar()->addMenu(tr("Li&brary"))->addActions(pages);
    window.toolBar().addSeparator();
    window.toolBar().addActions(pages.first(3) << pages.last(2));
    QObject::connect(&window.workspace(), &Workspace::revealed, &window, [=](const Place& place) {
        for (const Referent page : kLibraryPages)
            if (place.isWithin({libraryKey(page)})) present(page);
    });
}

}  // namespace oddfloor
