#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>

#include "app/editor/command_lists.h"
#include "app/editor/main_window.h"
#include "app/editor/menus.h"
#include "core/base/resources.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {

void addHelpMenu(MainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(tr("&Help"));
    menu->addAction(makeAction(&window, {"first_steps", tr("&First Steps"), {QKeySequence::HelpContents}}, [&window] {
        QMessageBox::information(&window, tr("First Steps"),
                                 tr("<ol><li>Add a template (Ctrl+T). Choose from the Palette and paint it.</li>"
                                    "<li>Click <b>Use in This Level</b> in the Inspector.</li>"
                                    "<li>Open the level, set its Rules, and paint Space and Time on its plan.</li>"
                                    "<li>Step through seeds with the comma and full stop keys.</li>"
                                    "<li>Export the one you like (Ctrl+E).</li></ol>"
                                    "On a canvas, middle-drag or Space+drag pans, and Ctrl+wheel zooms."));
    }));
    menu->addActions({makeAction(&window, {"commands", tr("Find a &Command..."), {QKeySequence("Ctrl+Shift+P")}},
                                 [&window] { showCommandPalette(window); }),
                      makeAction(&window, {"shortcuts", tr("&Shortcuts"), {QKeySequence("Ctrl+F1")}},
                                 [&window] { showShortcutSheet(window); })});
    menu->addAction(tr("&About Oddfloor"), [&window] {
        QMessageBox::about(&window, tr("About Oddfloor"),
                           tr("Oddfloor %1, a level generator for designers.").arg(qs(programVersion())));
    });
    menu->addAction(tr("About &Qt"), &QApplication::aboutQt);
}

}  // namespace oddfloor
