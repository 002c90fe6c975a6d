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
        window.workspace().open(Section::Levels, std::string(window.workspace().nameIn(Section::Levels)));
        if (use == SeedUse::Open) return trigger("view_both");
        if (use == SeedUse::Export) return trigger("export");
        if (!window.preview().isBusy()) return trigger("walk_from_start");
        QObject::connect(
            &window.preview(), &Preview::updated, &window, [=] { trigger("walk_from_start"); },
            Qt::SingleShotConnection);
    });
    return explorer;
}

}  // namespace oddfloor
