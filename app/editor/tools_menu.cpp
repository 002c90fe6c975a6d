#include <QActionGroup>
#include <QMenuBar>
#include <QToolBar>

#include "app/editor/main_window.h"
#include "app/editor/menus.h"
#include "app/editor/stamp_commands.h"
#include "core/base/json.h"
#include "core/edit/stamps.h"
#include "core/rooms/floor_plan.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_glue.h"
#include "widgets/document/room_commands.h"

namespace oddfloor {
namespace {

/// In the order of Tool. The keys are Tiled's where it has the tool.
std::array<ActionSpec, 8> toolSpecs() {
    return {{{"select",
              tr("&Select"),
              {tr("S")},
              tr("Click an object to inspect it, and drag to move it. Double-click a room on the plan to open its "
                 "template.")},
             {"brush", tr("&Brush"), {tr("B")}, tr("Shift+click draws a line from the last tile. Right-click picks.")},
             {"line", tr("&Line"), {tr("L")}, tr("Drag a straight line.")},
             {"rectangle", tr("&Rectangle"), {tr("P")}, tr("Drag a filled rectangle, or an outline of walls.")},
             {"fill", tr("&Fill"), {tr("F")}, tr("Paints all the joined tiles that are alike.")},
             {"eraser",
              tr("&Eraser"),
              {tr("E")},
              tr("Begun on an object it takes only objects; elsewhere, tiles. On the plan it takes hand paint off.")},
             {"picker",
              tr("&Picker"),
              {tr("I")},
              tr("Takes up what is under the pointer, as a right-click does with any tool.")},
             {"marquee",
              tr("Sele&ct Tiles"),
              {tr("R")},
              tr("Drag a rectangle in a template. Then drag it to move it, turn it, or copy it.")}}};
}

/// Turns the selected object or room under the Select tool, and otherwise the one on the brush.
void turnObject(MainWindow& window, Transform turn) {
    Workspace& workspace = window.workspace();
    Toolbox& toolbox = window.toolbox();
    if (turnSelectedTiles(window, turn)) return;
    const bool onPlan = workspace.section() == Section::Levels;
    const auto inHand = onPlan ? &Toolbox::State::planInk : &Toolbox::State::templateInk;
    if (onPlan && toolbox->tool == Tool::Select) return RoomCommands(workspace, window.preview()).turn(turn);
    if (const auto index = workspace.selectedObject(); index && toolbox->tool == Tool::Select) {
        const Drawing& drawing = workspace.roomTemplate()->drawing;
        const Dir facing =
            transformed(facingOf(drawing.objects[*index], drawing.tiles, workspace.project().catalog), turn);
        workspace.document().edit(tr("turn object"), [&](Json& document) {
            setAt(document, workspace.selectedObjectPath() / "facing", nameOf(facing));
        });
    } else {
        Ink ink = toolbox.get(inHand);
        if (auto* object = std::get_if<TemplateObject>(&ink))
            object->facing = transformed(object->facing.value_or(Dir::South), turn);
        if (auto* marker = std::get_if<Marker>(&ink)) marker->facing = transformed(marker->facing, turn);
        if (auto* stamp = std::get_if<Drawing>(&ink)) *stamp = transformed(*stamp, turn, workspace.project().catalog);
        toolbox.set(inHand, ink);
    }
}

}  // namespace

void addToolsMenu(MainWindow& window) {
    Toolbox& toolbox = window.toolbox();
    auto* tools = new QActionGroup(&window);
    for (int i = 0; const ActionSpec& spec : toolSpecs()) {
        const auto tool = static_cast<Tool>(i++);
        tools->addAction(makeAction(&window, spec, [&toolbox, tool] { toolbox.set(&Toolbox::State::tool, tool); }))
            ->setCheckable(true);
    }
    const auto showTool = [&toolbox, tools] { tools->actions().at(static_cast<int>(toolbox->tool))->setChecked(true); };
    QObject::connect(&toolbox, &Toolbox::changed, tools, showTool);
    showTool();
    // Or a click on the plan after painting a room would paint Space.
    Workspace& workspace = window.workspace();
    QObject::connect(&workspace, &Workspace::changed, tools,
                     [&toolbox, &workspace, section = workspace.section(), other = Tool::Select]() mutable {
                         if (std::exchange(section, workspace.section()) != workspace.section())
                             toolbox.set(&Toolbox::State::tool, std::exchange(other, toolbox->tool));
                     });

    QMenu* menu = window.menuBar()->addMenu(tr("&Tools"));
    menu->addActions(tools->actions());
    menu->addSeparator();
    const auto addTurn = [&](const ActionSpec& spec, Transform turn) {
        menu->addAction(makeAction(&window, spec, [&window, turn] { turnObject(window, turn); }));
    };
    addTurn({"turn_right", tr("&Turn Right"), {tr("Z")}}, Transform::Turn270);
    addTurn({"turn_left", tr("T&urn Left"), {tr("Shift+Z")}}, Transform::Turn90);
    addTurn({"flip_x", tr("Flip East-&West"), {tr("X")}}, Transform::Mirror0);
    addTurn({"flip_y", tr("Flip &North-South"), {tr("Y")}}, Transform::Mirror180);

    const auto addBrushStep = [&](const ActionSpec& spec, int step) {
        menu->addAction(makeAction(&window, spec, [&toolbox, step] {
            toolbox.set(&Toolbox::State::brushSize, std::clamp(toolbox->brushSize + step, 1, kLargestBrush));
        }));
    };
    menu->addSeparator();
    addBrushStep({"brush_smaller", tr("S&maller Anomaly Brush"), {tr("[")}}, -1);
    addBrushStep({"brush_larger", tr("L&arger Anomaly Brush"), {tr("]")}}, 1);

    window.toolBar().addSeparator();
    window.toolBar().addActions(tools->actions());
    menu->addSeparator();
    addStampCommands(window, *menu);
}

}  // namespace oddfloor
