#include <QLabel>
#include <QMenuBar>
#include <QRandomGenerator>
#include <QToolBar>

#include "app/editor/main_window.h"
#include "app/editor/menus.h"
#include "core/project/level_rules_json.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_glue.h"
#include "widgets/explore/explorer.h"
#include "widgets/explore/star_commands.h"
#include "widgets/forms/field_binding.h"
#include "widgets/forms/number_box.h"
#include "widgets/forms/typing.h"

namespace oddfloor {

void addSeedMenu(MainWindow& window) {
    Workspace& workspace = window.workspace();
    const auto changeSeed = [&](const ActionSpec& spec, Seed (*next)(Seed)) {
        return makeAction(&window, spec, [&workspace, next] {
            finishTyping();
            if (workspace.level()) chooseSeed(workspace, next(workspace.level()->seed));
        });
    };
    const QList<QAction*> actions{
        changeSeed({"previous", tr("&Previous Seed"), {QKeySequence(","), QKeySequence("Alt+Left")}},
                   [](Seed seed) { return seed > 0 ? seed - 1 : seed; }),
        changeSeed({"next", tr("&Next Seed"), {QKeySequence("."), QKeySequence("Alt+Right")}},
                   [](Seed seed) { return seed < UINT32_MAX ? seed + 1 : seed; }),
        // Six digits are plenty, and can be read out to someone.
        changeSeed({"random", tr("&Random Seed"), {QKeySequence("Ctrl+R")}},
                   [](Seed) { return QRandomGenerator::global()->bounded(1'000'000U); }),
        makeAction(&window,
                   {"star",
                    tr("&Star This Seed..."),
                    {QKeySequence("*")},
                    tr("Marks it in the project, with a note. F8 shows the starred seeds.")},
                   [&] {
                       finishTyping();
                       editStar(workspace,
                                window.explorer() ? window.explorer()->seedInView() : workspace.level()->seed, &window);
                   })};
    window.menuBar()->addMenu(tr("&Seed"))->addActions(actions);

    const auto* seed =
        new FieldBinding({workspace, window.preview(), levelFields(), [&workspace] { return workspace.levelPath(); }},
                         fieldNamed(levelFields(), "seed"));
    seed->label()->setMargin(5);
    seed->input()->setFixedWidth(window.fontMetrics().horizontalAdvance("4294967295") + 16);
    static_cast<NumberBox*>(seed->input())->setButtonSymbols(QAbstractSpinBox::NoButtons);
    QObject::connect(&workspace, &Workspace::changed, seed, [=, &workspace] {
        seed->input()->setEnabled(workspace.level() && !workspace.level()->kept);
        for (QAction* action : actions) action->setEnabled(seed->input()->isEnabled());
    });
    QToolBar& bar = window.toolBar();
    bar.addSeparator();
    bar.addWidget(seed->label());
    bar.addAction(actions[0]);
    bar.addWidget(seed->input());
    bar.addActions(actions.mid(1));
}

}  // namespace oddfloor
