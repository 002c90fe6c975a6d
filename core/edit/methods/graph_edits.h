#pragma once

#include "core/base/json.h"
#include "core/rules/project.h"

// Changes to the graph of a flow level. Each keeps the other nodes where the graph editor shows them.

namespace oddfloor {

/// For each node: its own place, or else one in a column for each step from the start.
std::vector<Point> placesOf(const Project& project, const FlowGraph& graph);

/// The first is the start. Without a template, any other is of the kind that the graph or the project has most of; a
/// project with no such kind gets a plain room. Returns its id.
std::string addNode(Json& document, const std::string& level, Point at, const std::string& templateName = {});
void moveNode(Json& document, const std::string& level, const std::string& id, Point to);
/// With its links.
void removeNode(Json& document, const std::string& level, const std::string& id);
void renameNode(Json& document, const std::string& level, const std::string& id, const std::string& newId);
/// `key` is "kind" or "template", and the node loses the other. Null leaves the node with the kind that it had.
void setNodeRoom(Json& document, const std::string& level, const std::string& id, const std::string& key,
                 const Json& value);

/// Returns the index of the link, which may have been there already.
int linkNodes(Json& document, const std::string& level, const std::string& from, const std::string& to);
void removeLink(Json& document, const std::string& level, int index);

/// For each node of the level's graph, a place like that of its room.
std::vector<Point> placesLike(const Level& laidOut);
/// Makes the graph that a mission has grown the drawn one, in place of the mission.
void drawMission(Json& document, const std::string& level, const Level& laidOut);
/// Each node goes where its room lies.
void arrangeLike(Json& document, const std::string& level, const Level& laidOut);

}  // namespace oddfloor
