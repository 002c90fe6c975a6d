
#include "core/base/text.h"
#include "core/edit/methods/starters.h"
#include "core/project/project_json.h"
#include "core/project/room_template_json.h"
#include "core/rooms/checks/layout_checks.h"
#include "core/rooms/layout_plan.h"
#include "tests/support/fixtures.h"
#include "tests/support/room_graph.h"

namespace oddfloor::test {
namespace {

Json sockets(const Strings& rules = {}) {
    return withRules(levelAlone(sample("heist"), "sockets"), rules);
}

std::set<Point> cellsOf(const Room& room) {
    std::set<Point> cells;
    for (const Point tile : room.tiles.bounds())
        if (room.tiles[tile] != Structure::Outside) cells.insert(cellOf(tile));
    return cells;
}

/// Whether the hallways are the layout's, and each socket is filled exactly.
bool follows(const Level& level, const LayoutPlan& plan) {
    std::set<std::set<Point>> wanted;
    for (const Socket& socket : plan.sockets) {
        std::set<Point> cells;
        for (const Point cell : socket.cells.bounds())
            if (socket.cells[cell]) cells.insert(cell);
        wanted.insert(cells);
    }
    std::set<std::set<Point>> taken;
    for (const Room& room : level.storeys[0].rooms) taken.insert(cellsOf(room));
    return taken == wanted && std::ssize(level.storeys[0].corridors) == std::ranges::count(plan.hallways.values(), 1) &&
           std::ranges::all_of(level.storeys[0].corridors,
                               [&](const Corridor& corridor) { return plan.hallways.valueOr(corridor.cell); });
}

TEST(Sockets, FillOneOfTheLayoutsExactlyAndRepeatNoRoom) {
    const Project project = readProject(sockets());
    const PreparedRules prepared = prepareRules(project, project.levels[0]);
    std::set<std::string> layouts;
    std::set<std::string_view> shapes;
    for (Seed seed = 1; seed <= 60; ++seed) {
        const Level level = generate(prepared, seed).level;
        std::set<std::string> templates;
        for (const Room& room : level.storeys[0].rooms) EXPECT_TRUE(templates.insert(room.templateName).second) << seed;
        bool found = false;
        for (const std::string& name : project.namesOf(Referent::Layout)) {
            for (const Transform turn : kTransforms) {
                const LayoutPlan plan = planLayout(project.findTemplate(name)->cells, turn);
                if (!follows(level, plan)) continue;
                found = true;
                layouts.insert(name);
                for (const Socket& socket : plan.sockets) shapes.insert(socket.shape());
            }
        }
        EXPECT_TRUE(found) << seed;
    }
    EXPECT_EQ(layouts.size(), 4);
    EXPECT_THAT(shapes, ElementsAre("elbow", "rectangular", "square"));
}

TEST(Sockets, TooFewTemplatesIsAProblemThatCountsThem) {
    Json document = sockets({R"(sockets.layouts=["spine"])"});
    for (const char* name : {"open_office", "cold_aisle", "banking_hall"}) document["templates"].erase(name);
    EXPECT_THAT(textOf(attempt(document).problems),
                AllOf(HasSubstr("Layout spine has 2 sockets of this shape: elbow, 6 x 6 cells less 3 x 3."),
                      HasSubstr("fill 1 of them"), HasSubstr("Add 1 template of 12 x 12 tiles")));
    addStarters(document, "sockets");
    EXPECT_THAT(attempt(document).problems, IsEmpty());
}

TEST(Sockets, ATemplateThatFitsAnywhereMakesWayForOneThatDoesNot) {
    Json document = sample("starter", {"method=sockets", "rooms.den={}"});
    Json& templates = document["templates"];
    templates["layout"] = {{"type", "layout"},
                           {"turns", {"0"}},
                           {"cells", {"AA SSS", "AA SSS", "...SSS", "BB....", "BB EEE", "   EEE", "   EEE"}}};
    templates["any"] = {{"kind", "den"}, {"weight", 1000}, {"tiles", {"#D##", "#..#", "#..#", "####"}}};
    templates["south_only"] = {{"kind", "den"}, {"turns", {"0"}}, {"tiles", {"####", "#..#", "#..#", "#D##"}}};
    for (Seed seed = 1; seed <= 20; ++seed) {
        const Level level = levelOf(document, seed);
        EXPECT_EQ(
            cellOf(
                std::ranges::find(level.storeys[0].rooms, "south_only", &Room::templateName)->tiles.bounds().origin()),
            (Point{0, 5}));
    }
}

TEST(Sockets, HaveARequiredTemplateOnEverySeed) {
    Json document = sockets({R"(rooms.bank_room.require=["gallery"])"});
    document["templates"]["gallery"]["weight"] = 0;
    for (Seed seed = 1; seed <= 20; ++seed)
        EXPECT_EQ(std::ranges::count(levelOf(document, seed).storeys[0].rooms, "gallery", &Room::templateName), 1);
}

TEST(Layout, SaysWhatIsWrongWithIt) {
    const auto faultsOf = [](const Strings& rows) {
        Problems problems;
        append(problems, checkLayout(readTemplate("layout", {{"type", "layout"}, {"cells", rows}}, problems)));
        return textOf(problems);
    };
    EXPECT_EQ(faultsOf({"ss.ee"}), "");
    EXPECT_THAT(faultsOf({"S.E .A"}), HasProblem("hallway_cut_off", "templates.layout, tile [8, 0]"));
    EXPECT_THAT(faultsOf({"S.EA"}), HasProblem("socket_cut_off", "templates.layout, tile [6, 0]"));
    EXPECT_THAT(faultsOf({"S.S"}), AllOf(HasSubstr("2 start sockets"), HasSubstr("0 end sockets")));
    EXPECT_THAT(faultsOf({"S.E#"}), HasSubstr("means nothing in a layout"));
    EXPECT_THAT(faultsOf({}), HasProblem("no_hallway", "templates.layout"));
}

}  // namespace
}  // namespace oddfloor::test
