#include <QAction>

#include "app/editor/main_window.h"
#include "app/editor/menus.h"
#include "widgets/explore/explorer.h"
#include "widgets/explore/star_commands.h"

namespace oddfloor {

Explorer* makeExplorer(MainWindow& window) {
    auto* explorer = new Explorer(window.workspace());
    QObject::connect(explorer, &Explorer::used, &window, [&window](SeedUse use, Seed seed) {
        const auto trigger = [&window](const char* action) { window.findChild<QAction*>(action)->trigger(); };
        chooseSeed(window.workspace(), seed);

        if (use == SeedUse::Open) return trigger("view_both");
        if (use == SeedUse::Export) return trigger("export");
        if (!window.preview().isBusy()) return trigger("walk_from_start");
        QObject::connect(
            &window.preview(), &Preview::updated, &window, [=] { trigger("walk_from_start"); },
            Qt::SingleShotConnection);
    });
    QObject::connect(&window.workspace(), &Workspace::changed, explorer, [&window, explorer] {
        if (window.workspace().section() == Section::Templates && explorer->isVisible())
            window.findChild<QAction*>("view_both")->trigger();
    });
    return explorer;
}

}  // namespace oddfloor
