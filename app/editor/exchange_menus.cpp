#include "app/editor/exchange_menus.h"

#include <QMenu>

#include "app/editor/last_exports.h"
#include "app/editor/main_window.h"
#include "core/generate/generate.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/qt_glue.h"
#include "widgets/document/file_dialogs.h"
#include "widgets/exchange/exchange_commands.h"
#include "widgets/exchange/export_dialog.h"
#include "widgets/exchange/template_picker.h"
#include "widgets/forms/typing.h"

namespace oddfloor {
namespace {

void exportLevels(MainWindow& window, LastExports& last, bool again) {
    finishTyping();
    const LevelRules* rules = window.workspace().level();
    if (!rules) return;
    // A star has rules of its own, which may still give a level.
    if (const Problems refusals = prepareRules(window.workspace().project(), *rules).problems;
        hasErrors(refusals) && rules->stars.empty())
        return showProblem(&window, tr("Cannot Export"), firstErrorOf(refusals));
    const std::optional<ExportRequest> before = last.recall();
    const std::vector<Kit>& kits = window.workspace().project().kits;
    const ExportRequest first{toPath(folderOf(window.document())) / pathFromUtf8(fileNameOf(rules->name) + ".glb"),
                              kits.empty() ? "" : kits.front().name,
                              WhichSeeds::Own,
                              {1, 10}};
    ExportRequest request = before.value_or(first);
    if (!again) request.seeds = WhichSeeds::Own;
    if (again && before && last.wasOverwritten()) {
        if (!confirm(
                &window, tr("Export"),
                tr("What you last exported to %1 has been changed since. Replace it?").arg(qs(toUtf8(request.path)))))
            return;
        request.replacing.confirmed = {request.path};
    }
    if (const Outcome kept = rules->kept ? generate(window.workspace().project(), *rules, rules->seed) : Outcome();
        !kept.ok()) {
        request.insist = showProblems(&window, tr("Export"), tr("This level fails its checks. Export it all the same?"),
                                      kept.problems, QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes;
        if (!request.insist) return;
    }
    ExportDialog dialog(window.workspace(), request, &window);
    QObject::connect(&dialog, &ExportDialog::exported, &last, &LastExports::remember);
    if (again && before)
        dialog.repeat();
    else
        dialog.exec();
}

}  // namespace

QAction* addExchangeCommands(MainWindow& window, QMenu& menu) {
    Workspace& workspace = window.workspace();
    auto* last = new LastExports(workspace);
    const auto add = [&window](QMenu& to, const ActionSpec& spec, std::function<void()> onTriggered) {
        QAction* action = makeAction(&window, spec, std::move(onTriggered));
        to.addAction(action);
        return action;
    };
    QMenu& in = *menu.addMenu(tr("&Import"));
    add(in, {"import_template", tr("&Template from Tiled or CSV..."), {tr("Ctrl+I")}},
        [&] { importTemplateFile(&window, workspace); });
    add(in, {"copy_templates", tr("Copy Templates from Another &Project...")},
        [&] { copyTemplatesFromProject(&window, workspace); });
    add(in, {"import_anomalies", tr("&Anomaly Map from PNG...")}, [&] { importAnomalyFile(&window, workspace); });

    add(menu, {"export_again", tr("&Export"), {tr("Ctrl+E")}, tr("Repeats the level's last export.")},
        [&, last] { exportLevels(window, *last, true); });
    QAction* exportAs = add(menu,
                            {"export",
                             tr("E&xport As..."),
                             {tr("Ctrl+Shift+E")},
                             tr("Writes one seed or many for an engine, or as a plan.")},
                            [&, last] { exportLevels(window, *last, false); });
    QMenu& out = *menu.addMenu(tr("Export O&ther"));
    QAction* room =
        add(out, {"export_template", tr("&Template to Tiled...")}, [&] { exportTemplateFile(&window, workspace); });
    add(out, {"export_anomalies", tr("Painted &Anomaly Map to PNG...")},
        [&] { exportAnomalyFile(&window, workspace); });
    add(out,
        {"export_starter_kit",
         tr("&Starter Kit..."),
         {},
         tr("Each greybox piece as a .glb, for an artist to model over.")},
        [&] { exportStarterKit(&window, workspace); });
    for (const Engine engine : valuesOf<Engine>())
        add(out, {"scripts_" + qs(nameOf(engine)), tr("Scripts for %1...").arg(titleOf(nameOf(engine)))},
            [&, engine] { exportEngineScripts(&window, workspace, engine); });
    room->setEnabled(false);
    QObject::connect(&workspace, &Workspace::changed, room,
                     [room, &workspace] { room->setEnabled(workspace.section() == Section::Templates); });
    return exportAs;
}

}  // namespace oddfloor
