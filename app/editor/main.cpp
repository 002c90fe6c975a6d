#include <QApplication>
#include <QCommandLineParser>

#include "app/editor/look.h"
#include "app/editor/main_window.h"
#include "app/editor/window_layout.h"
#include "core/base/interrupt.h"
#include "core/base/resources.h"
#include "core/base/system.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/qt_glue.h"

int main(int argc, char** argv) {
    oddfloor::keepFreedMemory();
    oddfloor::catchInterrupts();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Oddfloor");
    QApplication::setApplicationName("Oddfloor");
    QApplication::setApplicationVersion(oddfloor::qs(oddfloor::programVersion()));
    QCommandLineParser parser;
    parser.setApplicationDescription("Paint rooms, set rules, and generate levels.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("project", "The .oddfloor file; by default a copy of the office sample", "[project]");
    parser.process(application);

    oddfloor::applyLook();
    oddfloor::MainWindow window;
    oddfloor::Result<void> opened;
    if (!parser.positionalArguments().empty())
        opened = window.document().open(oddfloor::toPath(parser.positionalArguments().front()));
    window.windowLayout().restore();
    if (!opened) oddfloor::showProblem(&window, "Cannot Open " + parser.positionalArguments().front(), opened.error());
    window.recovery().offerCopies(&window);
    return QApplication::exec();
}
