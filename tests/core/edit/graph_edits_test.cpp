
#include "core/edit/methods/graph_edits.h"

#include "core/edit/entries.h"
#include "core/project/project_json.h"
#include "tests/support/fixtures.h"
#include "tests/support/flow_graphs.h"
#include "tests/support/room_graph.h"

namespace oddfloor::test {
namespace {

TEST(GraphEdits, LinksAndQuestsFollowARenamedNodeAndLinksGoWithARemovedOne) {
    Json document = levelAlone(office(), "tutorial");
    renameNode(document, "tutorial", "map", "maze");
    removeNode(document, "tutorial", "jump");
    linkNodes(document, "tutorial", "move", "crouch");
    EXPECT_EQ(linkNodes(document, "tutorial", "crouch", "move"), 4);
    const Level level = levelOf(document);
    EXPECT_THAT(linksOnTiles(level), AllOf(testing::SizeIs(5), Contains(testing::Pair("crouch", "maze"))));
    EXPECT_EQ(markersOf(level, MarkerKind::Objective).at(0).text(kQuestProperty), "first_day");
}

TEST(GraphEdits, NoOtherNodeMovesInTheEditor) {
    Json document = flowOf(randomPlanarLinks(9, 1, 1));
    const auto places = [&] {
        const Project project = readProject(document);
        return placesOf(project, project.levels[0].graph);
    };
    const std::vector<Point> before = places();
    EXPECT_EQ(std::set(before.begin(), before.end()).size(), before.size());
    removeLink(document, "level", 0);
    EXPECT_EQ(places(), before);
}

TEST(GraphEdits, NodesFollowTheirTemplatesAndKinds) {
    Json document = flowOf({{"a", "b"}});
    setNodeRoom(document, "level", "a", "template", "room");
    renameEntry(document, Section::Templates, "room", "hall");
    EXPECT_EQ(roomOf(levelOf(document), "a").templateName, "hall");
    setTemplateKind(document, "hall", "gallery");
    EXPECT_EQ(roomOf(levelOf(document), "b").kind, "gallery");
}

}  // namespace
}  // namespace oddfloor::test
