#include "widgets/forms/seam_form.h"

#include <QGroupBox>
#include <QPushButton>

#include "core/base/json.h"
#include "core/edit/kept/keep.h"
#include "core/edit/kept/kept_seams.h"
#include "core/edit/seam_pins.h"
#include "core/project/seam_pin_json.h"
#include "widgets/common/qt_glue.h"
#include "widgets/forms/field_binding.h"

namespace oddfloor {
namespace {

/// One that would hold the selected seam as it is shown. Empty if none is selected, or it is a link of the graph.
std::optional<SeamPin> selectedSeam(const Workspace& workspace, const Preview& preview) {
    const LevelRules* level = workspace.level();
    const auto shown = preview.shown();
    const auto seam =
        level && shown ? firstOf(shown->level, &Storey::seams, workspace.selectedRoom(), &Seam::id) : std::nullopt;
    const auto isItsLink = [&](const GraphLink& link) { return link.portal && link.seamId() == (*seam)->id; };
    if (!seam || (!level->kept && std::ranges::any_of(level->graph.links, isItsLink))) return {};
    return pinOfSeam(shown->level, *seam, false);
}

/// A kept seam is built again where it lies, with the settings of its pin.
void rebuildKeptSeam(Json& document, const Workspace& workspace) {
    const LevelRules& rules = *workspace.level();
    Problems unused;
    const std::vector<SeamPin> pins = readSeamPins(*find(document, workspace.levelPath()), {}, unused);
    SeamPin pin = *std::ranges::find(pins, workspace.selectedRoom(), &SeamPin::id);
    editKept(document, rules.name, [&](KeptLevel& kept) {
        const auto seam = firstOf(std::as_const(kept.level), &Storey::seams, pin.id, &Seam::id);
        if (!seam) return;
        const SeamPin now = pinOfSeam(kept.level, *seam, true);
        std::tie(pin.at, pin.storey, pin.to, pin.toStorey, pin.objects) =
            std::tie(now.at, now.storey, now.to, now.toStorey, now.objects);
        placeSeam(kept.level, workspace.project(), rules, pin);
    });
}

}  // namespace

QWidget* makeSeamForm(Workspace& workspace, const Preview& preview) {
    const auto pinPath = [&workspace] {
        const LevelRules* level = workspace.level();
        return level && level->findSeamPin(workspace.selectedRoom())
                   ? seamPinPath(level->name, workspace.selectedRoom())
                   : JsonPath();
    };
    auto* form = new QGroupBox;
    form->setObjectName("seam");
    auto* layout = new QVBoxLayout(form);
    auto* settings = new QWidget;
    layout->addWidget(settings);
    auto* grid = new QGridLayout(settings);
    grid->setContentsMargins({});
    for (const char* key : {"storey", "to_storey", "laps", "length", "test", "corners", "template"}) {
        auto* binding =
            new FieldBinding({workspace, preview, seamPinFields(), pinPath}, fieldNamed(seamPinFields(), key));
        binding->addTo(*grid);
        binding->writeWith([&workspace, pinPath, key](Json& document, const Json& value) {
            if (value.is_null())
                eraseAt(document, pinPath() / key);
            else
                setAt(document, pinPath() / key, value);
            if (workspace.level()->kept) rebuildKeptSeam(document, workspace);
        });
    }

    auto* toggle = new QPushButton;
    toggle->setObjectName("pin_seam");
    layout->addWidget(toggle);
    QObject::connect(toggle, &QPushButton::clicked, [&workspace, &preview, pinPath] {
        const bool isPinned = !pinPath().empty();
        workspace.document().edit(isPinned ? QObject::tr("unpin seam") : QObject::tr("pin seam"), [&](Json& document) {
            if (isPinned)
                removeSeamPin(document, workspace.level()->name, workspace.selectedRoom());
            else if (const auto pin = selectedSeam(workspace, preview))
                writeSeamPin(document, *workspace.level(), withoutPlace(*pin), false);
        });
    });
    QObject::connect(&workspace, &Workspace::changed, form, [=, &workspace, &preview] {
        const bool isPinned = !pinPath().empty();
        form->setVisible(isPinned || selectedSeam(workspace, preview));
        form->setTitle(qs(workspace.selectedRoom()));
        settings->setVisible(isPinned);
        toggle->setVisible(!isPinned || !workspace.level()->kept);
        toggle->setText(isPinned ? QObject::tr("Unpin") : QObject::tr("Change Its Settings"));
        toggle->setToolTip(isPinned ? QObject::tr("Each seed draws it again, and what was painted on its laps goes")
                                    : QObject::tr("They then hold on every seed. To pin its place too, drag it"));
    });
    form->hide();
    return form;
}

}  // namespace oddfloor
