#include "widgets/library/pages.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/edit/library.h"
#include "core/level/level_json.h"
#include "core/project/catalog.h"
#include "core/project/faction_json.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_glue.h"
#include "widgets/library/parts.h"

namespace oddfloor {
namespace {

QWidget* makeNameCell(Workspace& workspace, const JsonPath& path) {
    auto* line = new QLineEdit(qs(path.back()));
    QObject::connect(line, &QLineEdit::editingFinished, [=, &workspace] {
        if (!line->isModified()) return;
        const QString typed = line->text();
        line->setText(qs(path.back()));
        renameOrExplain(workspace, Referent::Faction, path.back(), typed, line->window());
    });
    return line;
}

}  // namespace

QWidget* makeFactionsPage(Workspace& workspace, const Preview& preview) {
    const auto rows = [&workspace] {
        std::vector<JsonPath> own = entriesAt(workspace.document().json(), {"factions"});
        return own.empty() ? std::vector<JsonPath>(1, JsonPath{"factions"} / kDefaultFaction) : own;
    };
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->addWidget(makeTable(workspace, preview, factionFields(), rows,
                                [&workspace](const JsonPath& path) { return makeNameCell(workspace, path); }));
    auto* buttons = new QHBoxLayout;
    addButton(*buttons, "add_faction", tr("New Faction"), [&workspace] {
        workspace.document().edit(tr("add faction"), [](Json& document) { addToLibrary(document, Referent::Faction); });
    });
    buttons->addStretch();
    layout->addLayout(buttons);
    return page;
}

QWidget* makeObjectsPage(Workspace& workspace, const Preview& preview) {
    const Shelf shelf = makeShelf(workspace, Referent::ObjectKind);
    const auto path = [shelf] { return JsonPath{"objects"} / shelf.chosen(); };
    const auto builtIn = [shelf] {
        const auto kind = builtInCatalog().objects.find(shelf.chosen());
        return kind == builtInCatalog().objects.end() ? Json::object() : toJson(kind->second);
    };
    QGridLayout* grid = addGroup(shelf.form, tr("Kind of object"));
    for (const Field& field : objectKindFields()) {
        if (!hasInput(field)) continue;
        auto* binding = new FieldBinding(
            {workspace, preview, objectKindFields(), path,
             [=, &workspace] { return find(workspace.document().json(), path()) ? Json::object() : builtIn(); }},
            field);
        binding->addTo(*grid);
        // The project's kind takes the built-in one's place whole, so the first change copies that.
        binding->writeWith([=, &field](Json& document, const Json& value) {
            if (!find(document, path())) setAt(document, path(), builtIn());
            setAt(document, path() / field.key, value);
        });
    }
    auto* layout = static_cast<QBoxLayout*>(shelf.form->layout());
    auto* buttons = new QHBoxLayout;
    QAbstractButton* addBox = addButton(*buttons, "add_box", {}, [=, &workspace] {
        workspace.document().edit(tr("add box"), [&](Json& document) {
            if (!find(document, path())) return setAt(document, path(), builtIn());
            appendAt(document, path() / "boxes", {{"at", {25, 25, 0}}, {"size", {50, 50, 50}}});
        });
    });
    const auto labelButton = [=, &workspace] {
        addBox->setText(tr(find(workspace.document().json(), path()) ? "Add Box" : "Edit Its Boxes"));
    };
    QObject::connect(&workspace, &Workspace::changed, addBox, labelButton);
    labelButton();
    buttons->addStretch();
    layout->addLayout(buttons);
    layout->addWidget(makeTable(workspace, preview, boxFields(),
                                [=, &workspace] { return entriesAt(workspace.document().json(), path() / "boxes"); }),
                      1);
    return shelf.page;
}

QWidget* makeThemesPage(Workspace& workspace, const Preview& preview) {
    const Shelf shelf = makeShelf(workspace, Referent::Theme);
    const FormContext context{workspace, preview, themeFields(),
                              [shelf] { return JsonPath{"themes"} / shelf.chosen(); },
                              [shelf] { return toJson(inheritedTheme(shelf.chosen())); }};
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    static_cast<QBoxLayout*>(shelf.form->layout())->addLayout(grid);
    static_cast<QBoxLayout*>(shelf.form->layout())->addStretch();
    const size_t settings = std::ranges::find(themeFields(), FieldType::Colour, &Field::type) - themeFields().begin();
    for (const Field& field : themeFields().first(settings)) (new FieldBinding(context, field))->addTo(*grid);
    const int top = grid->rowCount();
    for (int column = 1; const Anomaly anomaly : valuesOf<Anomaly>())
        grid->addWidget(new QLabel(titleOf(nameOf(anomaly))), top, column++, Qt::AlignCenter);
    const int columns = kNames<Anomaly>.size();
    for (int i = 0; const Field& field : themeFields().subspan(settings)) {
        const auto* binding = new FieldBinding(context, field);
        delete binding->label();
        if (i % columns == 0) grid->addWidget(new QLabel(titleOf(split(field.key, '.')[1])), top + 1 + i / columns, 0);
        grid->addWidget(binding->input(), top + 1 + i / columns, 1 + i % columns);
        ++i;
    }
    return shelf.page;
}

}  // namespace oddfloor
