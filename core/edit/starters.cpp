#include "core/edit/starters.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/base/text_rows.h"
#include "core/edit/entries.h"
#include "core/edit/painting.h"
#include "core/layout/sockets/matching.h"
#include "core/layout/sockets/sockets.h"
#include "core/layout/squares/square_fits.h"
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

Grid<Structure> squareWith(DirSet doors) {
    Grid<Structure> tiles = walledFloor(kSquare);
    for (const Dir side : kDirs)
        if (doors.has(side)) tiles.fill(doorwayIn(edgeOf(tiles.bounds(), side)), Structure::Door);
    return tiles;
}

void addSquares(Json& document, const Project& project, const LevelRules& rules) {
    using enum Dir;
    const bool grows = rules.method == Method::Growth;
    const std::vector<std::string> unasked = rules.unaskedKinds();
    for (const std::string& kind : unasked) {
        DirSet doors{West, East};
        if (kind == kExitKind || (grows && kind == kEndKind))
            doors = {South};
        else if (grows || kind != kStartKind)
            doors = {North, East, South, West};
        reserveFor(document, rules.name, kind, addPainted(document, "square_" + kind, kind, squareWith(doors)));
    }
    for (const Supply& supply : makeBrief(project, rules).supplies) {
        const auto fits = [](const Candidate& candidate) {
            return !squareFitsOf(candidate.forms->front(), candidate.room->turns, kSquare).empty();
        };
        if (std::ranges::count(unasked, supply.rule->kind) == 0 && std::ranges::none_of(supply.candidates, fits))
            eraseAt(document, roomRulePath(rules.name, supply.rule->kind));
    }

    const std::string kind = freeName(project.kinds(), grows ? "chamber" : "passage");
    for (const auto& [name, doors] : {std::pair{"dead_end", DirSet{South}},
                                      {"straight", {North, South}},
                                      {"corner", {East, South}},
                                      {"three_way", {East, South, West}},
                                      {"four_way", {North, East, South, West}}})
        if (grows || doors.size() == 2 || doors.size() == 3)
            addPainted(document, kind + '_' + name, kind, squareWith(doors));
    setAt(document, roomRulePath(rules.name, kind), grows ? Json{{"count", Json::array({10, 14})}} : Json::object());
}

void fillSockets(Json& document, const std::string& level) {
    if (const Project project = readProject(document); layoutsFor(project, *project.findLevel(level)).empty())
        addTemplate(document, TemplateType::Layout);
    const Project before = readProject(document);
    for (const RoomTemplate* layout : layoutsFor(before, *before.findLevel(level))) {
        const Project project = readProject(document);
        const Brief brief = makeBrief(project, *project.findLevel(level));
        Random random(StreamKey(0) / "starters");
        const LayoutPlan plan = planLayout(layout->cells, Transform::Turn0);
        const std::vector<Plug> plugs = drawPlugs(brief, random);
        const Matching matching(plan, plugs, random);
        for (size_t i = 0; i < plan.sockets.size(); ++i)
            if (!matching.plugOf(i)) addRoomForSocket(document, level, plan.sockets[i]);
    }
}

/// Slots line up with the cells, and keep clear of the corners.
Grid<Structure> roomFor(const Socket& socket) {
    const Rect bounds = tilesOf(socket.cells.bounds());
    const auto isInside = [&](Rect tiles) {
        for (const Point cell : cellsAround(tiles))
            if (!socket.cells.valueOr(cell)) return false;
        return true;
    };
    Grid<Structure> tiles(bounds);
    for (const Point tile : bounds)
        if (isInside(Rect::at(tile)))
            tiles[tile] = isInside(Rect::at(tile).grown(1)) ? Structure::Floor : Structure::Wall;
    for (const Point cell : socket.cells.bounds()) {
        for (const Dir side : kDirs) {
            const Rect slot = edgeOf(tilesOf(cell), side);
            if (socket.cells[cell] && !socket.cells.valueOr(cell + side) &&
                isInside(slot.moved(step(opposite(side))).grown(1)))
                tiles.fill(slot, Structure::Door);
        }
    }
    tiles.moveTo({});
    return tiles;
}

}  // namespace

bool hasStarters(const LevelRules& rules) {
    return !rules.kept &&
           (rules.method == Method::FigureEight || rules.method == Method::Growth || rules.method == Method::Sockets);
}

void addStarters(Json& document, const std::string& level) {
    const Project project = readProject(document);
    const LevelRules& rules = *project.findLevel(level);
    if (rules.method == Method::Sockets)
        fillSockets(document, level);
    else
        addSquares(document, project, rules);
}

std::string addRoomForSocket(Json& document, const std::string& level, const Socket& socket) {
    const Project project = readProject(document);
    const LevelRules* rules = project.findLevel(level);
    const bool fillsSockets = rules && rules->method == Method::Sockets;
    const bool isPlain = isPlainSocket(socket.glyph);
    // A kind of its own, so that no level of another method draws it.
    std::string kind = "socket_room";
    if (!isPlain) kind = socket.glyph == kStartGlyph ? kStartKind : kEndKind;
    std::string name =
        addPainted(document, std::string(socket.shape()) + '_' + (isPlain ? "room" : kind), kind, roomFor(socket));
    if (!fillsSockets) return name;
    if (isPlain && !find(document, roomRulePath(level, kind))) addRoomRule(document, level, kind);
    // Several layouts may each need another, so then it is left to be drawn.
    if (!isPlain && layoutsFor(project, *rules).size() == 1) reserveFor(document, level, kind, name);

    return name;
}

}  // namespace oddfloor
