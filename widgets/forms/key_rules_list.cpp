#include "widgets/forms/key_rules_list.h"

#include <QCheckBox>
#include <QLabel>
#include <QVBoxLayout>

#include "core/base/json.h"
#include "core/project/key_json.h"
#include "widgets/common/qt_glue.h"

namespace oddfloor {
namespace {

void setConsumed(Workspace& workspace, const std::string& lock, bool isConsumed) {
    workspace.document().edit(QObject::tr("set keys"), [&](Json& document) {
        const JsonPath keys = workspace.levelPath() / "keys";
        if (isConsumed) return setAt(document, keys / lock / "consumed", true);
        eraseAt(document, keys / lock);
        if (keysAt(document, keys).empty()) eraseAt(document, keys);
    });
}

}  // namespace

QWidget* makeKeyRulesList(Workspace& workspace) {
    auto* list = new QWidget;
    auto* layout = new QVBoxLayout(list);
    layout->setContentsMargins({});
    auto* hint = new QLabel(QObject::tr("No lock has a name yet."));
    layout->addWidget(hint);

    const auto display = [&workspace, layout, hint, boxes = std::make_shared<std::map<std::string, QCheckBox*>>()] {
        const LevelRules* level = workspace.level();
        const std::set<std::string> names = level ? level->lockNames() : std::set<std::string>();
        hint->setVisible(names.empty());
        for (const std::string& lock : names) {
            if (boxes->contains(lock)) continue;
            auto* box = (*boxes)[lock] =
                new QCheckBox(QObject::tr("%1 keys are used up").arg(qs(lock).replace('&', "&&")));
            box->setObjectName("keys." + qs(lock) + ".consumed");
            box->setToolTip(qs(keyFields().front().help));
            layout->addWidget(box);
            QObject::connect(box, &QCheckBox::clicked,
                             [&workspace, lock](bool isOn) { setConsumed(workspace, lock, isOn); });
        }
        for (const auto& [lock, box] : *boxes) {
            box->setVisible(names.contains(lock));
            box->setChecked(level && level->consumedKeys.contains(lock));
        }
    };
    QObject::connect(&workspace, &Workspace::changed, list, display);
    display();
    return list;
}

}  // namespace oddfloor
