#include "core/edit/methods/starters.h"

#include <algorithm>
#include <fmt/format.h>

#include "core/base/text.h"
#include "core/base/text_rows.h"
#include "core/edit/entries.h"
#include "core/edit/painting.h"
#include "core/generate/methods/sockets/matching.h"
#include "core/generate/methods/sockets/sockets.h"
#include "core/generate/methods/squares/square_options.h"
#include "core/generate/prepare.h"
#include "core/project/project_json.h"
#include "core/project/room_template_json.h"
#include "core/rooms/box_room.h"

namespace oddfloor {
namespace {

constexpr Size kSquare{10, 10};

std::string addPainted(Json& document, const std::string& wanted, const std::string& kind,
                       const Grid<Structure>& tiles) {
    std::string name = freeName(keysAt(document, {"templates"}), wanted);
    setAt(document, templatePath(name), {{"kind", kind}, {"tiles", rowsFromGrid(tiles, kStructureGlyphs)}});
    return name;
}

/// Required, and with no weight, a start or an end changes no other level.
void reserveFor(Json& document, const std::string& level, const std::string& kind, const std::string& name) {
    setAt(document, templatePath(name) / "weight", 0);
    setAt(document, roomRulePath(level, kind) / "require", Json::array({name}));
}

Grid<Structure> squareWith(Size square, DirSet doors) {
    Grid<Structure> tiles = walledFloor(square);
    for (const Dir side : kDirs)
        if (doors.has(side)) tiles.fill(doorwayIn(edgeOf(tiles.bounds(), side)), Structure::Door);
    return tiles;
}

/// Whether the level may draw a template of the kind that meets the need.
bool hasFit(const KindSupply& supply, Size square, DoorNeed need) {
    return std::ranges::any_of(supply.candidates, [&](const Candidate& candidate) {
        return std::ranges::any_of(squareOptionsOf(candidate.forms->back(), candidate.room->turns, square),
                                   [&](const SquareOption& fit) { return need.isMetBy(fit); });
    });
}

DirSet doorsOfStarter(const std::string& kind, const LevelRules& rules) {
    using enum Dir;
    const bool grows = rules.method == Method::Growth;
    if (kind == kExitKind || (grows && kind == kEndKind)) return {South};
    if (grows || kind != kStartKind) return kAllDirs;
    return rules.entrance == Entrance::Room ? DirSet{West, East} : DirSet{West, East, South};
}

DirSet doorsNeededBy(const std::string& kind, const LevelRules& rules) {
    const bool grows = rules.method == Method::Growth;
    if (kind == kExitKind || (grows && kind == kEndKind)) return {};
    return grows || kind == kStartKind ? doorsOfStarter(kStartKind, rules) : DirSet{Dir::West, Dir::East};
}

/// That of the level's start room, if it has one that suits the method.
std::optional<Size> squareOfStart(const PreparedRules& prepared) {
    const KindSupply& starts = prepared.supplyOf(kStartKind);
    if (starts.candidates.empty()) return {};
    const bool grows = prepared.rules->method == Method::Growth;
    const Size square = squareOf(prepared, grows ? SquareShape::AsStartRoom : SquareShape::Even);
    return hasFit(starts, square, {doorsNeededBy(kStartKind, *prepared.rules), false}) ? std::optional(square)
                                                                                       : std::nullopt;
}

void addConnectingRooms(Json& document, const PreparedRules& prepared, Size square) {
    using enum Dir;
    const LevelRules& rules = *prepared.rules;
    const bool grows = rules.method == Method::Growth;
    std::vector<std::pair<std::string, DirSet>> shapes{
        {"straight", {North, South}}, {"corner", {East, South}}, {"three_way", {East, South, West}}};
    if (grows) shapes.insert(shapes.end(), {{"dead_end", {South}}, {"four_way", {North, East, South, West}}});
    const std::vector<const KindSupply*> asked = connectingSupplies(prepared);
    const auto hasShape = [&](const auto& shape) {
        return std::ranges::any_of(asked,
                                   [&](const KindSupply* supply) { return hasFit(*supply, square, {shape.second}); });
    };
    if (std::ranges::all_of(shapes, hasShape)) return;
    for (const KindSupply* supply : asked)
        if (!hasFit(*supply, square, {{}, false})) eraseAt(document, roomRulePath(rules.name, supply->rule->kind));
    const std::string kind = freeName(prepared.project->kinds(), grows ? "chamber" : "passage");
    for (const auto& [name, doors] : shapes)
        addPainted(document, fmt::format("{}_{}", kind, name), kind, squareWith(square, doors));
    setAt(document, roomRulePath(rules.name, kind), grows ? Json{{"count", Json::array({10, 14})}} : Json::object());
}

void addSquares(Json& document, const PreparedRules& prepared) {
    const LevelRules& rules = *prepared.rules;
    const Size square = squareOfStart(prepared).value_or(kSquare);
    for (const std::string& kind : rules.unaskedKinds())
        if (!isFragmentKind(kind) && !hasFit(prepared.supplyOf(kind), square, {doorsNeededBy(kind, rules), false}))
            reserveFor(document, rules.name, kind,
                       addPainted(document, "square_" + kind, kind, squareWith(square, doorsOfStarter(kind, rules))));
    addConnectingRooms(document, prepared, square);
}

void fillSockets(Json& document, const std::string& level) {
    if (const Project project = readProject(document); layoutsFor(project, *project.findLevel(level)).empty())
        addTemplate(document, TemplateType::Layout);
    const Project before = readProject(document);
    for (const RoomTemplate* layout : layoutsFor(before, *before.findLevel(level))) {
        const Project project = readProject(document);
        const PreparedRules prepared = prepareRules(project, *project.findLevel(level));
        Random random(StreamKey(0) / "starters");
        const LayoutPlan plan = planLayout(layout->cells, Transform::Turn0);
        const std::vector<Plug> plugs = drawPlugs(prepared, {}, plan.sockets.size(), {}, random);
        const Matching matching(plan, plugs, random);
        for (size_t i = 0; i < plan.sockets.size(); ++i)
            if (!matching.plugOf(i)) addRoomForSocket(document, level, plan.sockets[i]);
    }
}

}  // namespace

bool hasSquares(const LevelRules& rules) {
    return !rules.kept && (rules.method == Method::FigureEight || rules.method == Method::Growth);
}

void addStarters(Json& document, const std::string& level) {
    const Project project = readProject(document);
    const LevelRules& rules = *project.findLevel(level);
    if (rules.kept || hasErrors(project.problems)) return;
    if (rules.method == Method::Sockets) fillSockets(document, level);
    if (hasSquares(rules)) addSquares(document, prepareRules(project, rules));
}

bool lacksStarters(const Json& document, const LevelRules& rules) {
    if (!hasSquares(rules) && rules.method != Method::Sockets) return false;
    Json completed = document;
    addStarters(completed, rules.name);
    return completed != document;
}

std::string addTemplateFor(Json& document, const Project& project, const LevelRules* rules) {
    std::string name = addTemplate(document);
    if (!rules || !hasSquares(*rules) || hasErrors(project.problems)) return name;
    const Grid<Structure> tiles =
        squareWith(squareOfStart(prepareRules(project, *rules)).value_or(kSquare), {Dir::South});
    setAt(document, templatePath(name) / "tiles", rowsFromGrid(tiles, kStructureGlyphs));
    return name;
}

std::string addRoomForSocket(Json& document, const std::string& level, const Socket& socket) {
    const Project project = readProject(document);
    const LevelRules* rules = project.findLevel(level);
    const bool fillsSockets = rules && rules->method == Method::Sockets;
    const bool isPlain = isPlainSocket(socket.glyph);
    // A kind of its own, so that no level of another method draws it.
    std::string kind = "socket_room";
    if (!isPlain) kind = socket.glyph == kStartGlyph ? kStartKind : kEndKind;
    const Grid<Structure> tiles = bareRoomFor(socket);
    std::string name = addPainted(document, std::string(socket.shape()) + '_' + (isPlain ? "room" : kind), kind, tiles);
    if (const Point middle = tiles.bounds().middle(); isPlain && tiles[middle] == Structure::Floor)
        setAt(document, templatePath(name) / "objects", Json::array({toJson(TemplateObject{kEnemyPoint, middle})}));
    if (!fillsSockets) return name;
    if (isPlain && !find(document, roomRulePath(level, kind))) addRoomRule(document, level, kind);
    // Several layouts may each need another, so then it is left to be drawn.
    if (!isPlain && layoutsFor(project, *rules).size() == 1) reserveFor(document, level, kind, name);

    return name;
}

}  // namespace oddfloor
