#include "core/generate/methods/sockets/sockets.h"

#include <fmt/format.h>
#include <map>

#include "core/base/text.h"
#include "core/generate/layout/atria.h"
#include "core/generate/layout/connect.h"
#include "core/generate/layout/draft_rooms.h"
#include "core/generate/layout/shafts.h"
#include "core/generate/methods/sockets/matching.h"
#include "core/rooms/checks/layout_checks.h"

namespace oddfloor {
namespace {

std::vector<Transform> turnsOf(const RoomTemplate& layout) {
    std::vector<Transform> turns;
    std::ranges::copy_if(kTransforms, std::back_inserter(turns),
                         [&](Transform turn) { return layout.turns.has(turn); });
    return turns;
}

std::string describe(const Socket& socket) {
    if (socket.glyph == kStartGlyph) return socket.description() + ", for the start";
    return socket.description() + (socket.glyph == kEndGlyph ? ", for the end" : "");
}

/// One problem for each shape of socket that has too few templates.
Problems checkMatching(const RoomTemplate& layout, Transform turn, const LayoutPlan& plan, const Matching& matching,
                       const LevelRules& rules) {
    struct Tally {
        int sockets = 0;
        int filled = 0;
        const Socket* vacant = nullptr;
    };
    std::map<std::string, Tally> shapes;
    for (size_t i = 0; i < plan.sockets.size(); ++i) {
        Tally& tally = shapes[describe(plan.sockets[i])];
        ++tally.sockets;
        if (matching.plugOf(i))
            ++tally.filled;
        else
            tally.vacant = &plan.sockets[i];
    }
    const std::string name = layout.name + (turn == Transform::Turn0 ? "" : fmt::format(", turned {},", nameOf(turn)));
    Problems problems;
    for (const auto& [shape, tally] : shapes)
        if (tally.vacant)
            problems.push_back(error(
                "socket_unfilled", {.path = templatePath(layout.name), .tile = tilesOf(tally.vacant->painted).origin()},
                fmt::format(
                    "Layout {} has {} of this shape: {}. The templates that \"{}\" asks for fill {} of them, as none "
                    "may appear twice on a storey.",
                    name, counted(tally.sockets, "socket"), shape, rules.name, tally.filled),
                fmt::format("Add {} of {} tiles with door slots towards the hallway, and ask for the kind. In the "
                            "editor, double-click the socket.",
                            counted(tally.sockets - tally.filled, "template"),
                            toText(tilesOf(tally.vacant->cells.bounds()).size()))));
    if (const Plug* plug = matching.leftOut(); plug && problems.empty())
        problems.push_back(error("no_socket_for_template", {roomRulePath(rules.name, plug->rule->kind) / "require"},
                                 fmt::format("Layout {} has no socket left for the required template {}.", name,
                                             plug->candidate->room->name),
                                 "Paint a socket of its shape, or stop requiring it."));
    return problems;
}

/// Any of the ways in which it fits.
RoomWithDoors plugIn(const Plug& plug, const LayoutPlan& plan, const Socket& socket, Random& random) {
    std::vector<CellPlacement> placements = plug.candidate->placements;
    random.shuffle(placements);
    const Range doors = plug.rule->doors;
    for (size_t i = 0;; ++i) {
        const auto plugged = plan.plug(socket, placements.at(i));
        if (!plugged || plugged->second.mostDoors < doors.least) continue;
        const auto& [placement, facing] = *plugged;
        return {placement,
                chooseDoors(facing, random.in({doors.least, std::min(doors.most, facing.mostDoors)}), random)};
    }
}

}  // namespace

std::vector<const RoomTemplate*> layoutsFor(const Project& project, const LevelRules& rules) {
    std::vector<const RoomTemplate*> layouts;
    for (const RoomTemplate& layout : project.templates)
        if (layout.type == TemplateType::Layout &&
            (rules.layouts.empty() ? layout.weight > 0 : std::ranges::count(rules.layouts, layout.name) > 0))
            layouts.push_back(&layout);
    std::ranges::sort(layouts, {}, [](const RoomTemplate* layout) {
        return std::pair{layout->cells.extent(' ').size(), layout->name};
    });
    return layouts;
}

/// For each shaft, its socket.
Result<std::vector<size_t>> hostsIn(const LayoutPlan& plan, const PreparedRules& prepared) {
    std::vector<Rect> floors;
    for (const Socket& socket : plan.sockets) {
        const bool isPlain = socket.glyph != kStartGlyph && socket.glyph != kEndGlyph && socket.cells.extent(1).empty();
        floors.push_back(isPlain ? tilesOf(socket.cells.bounds()).grown(-1) : Rect{});
    }
    return chooseHosts(floors, prepared, tilesOf(plan.hallways.bounds()).middle());
}

Problems checkSockets(const PreparedRules& prepared) {
    const LevelRules& rules = *prepared.rules;
    const JsonPath path = below(levelPath(rules.name), "sockets.layouts");
    Problems problems;
    for (const std::vector<std::string> names = prepared.project->namesOf(Referent::Layout);
         const std::string& name : rules.layouts)
        if (std::ranges::count(names, name) == 0)
            problems.push_back(error("unknown_name", {path}, fmt::format("There is no layout \"{}\".", name),
                                     didYouMean(name, names) + "Name one that the project has."));
    const std::vector<const RoomTemplate*> layouts = layoutsFor(*prepared.project, rules);
    if (layouts.empty() && problems.empty())
        return {
            error("no_layouts", {path}, "There is no layout to draw.",
                  "Add a template of type layout (Ctrl+Shift+L in the editor), and paint its hallways and sockets.")};

    Random random(StreamKey(0) / "check");
    size_t mostSockets = 0;
    for (const RoomTemplate* layout : rules.socketsRepeat ? layouts : std::vector<const RoomTemplate*>())
        mostSockets = std::max(mostSockets, planLayout(layout->cells, Transform::Turn0).sockets.size());
    std::vector<Plug> plugs = drawPlugs(prepared, {}, mostSockets, {}, random);
    // Those of several storeys need not all fit on one.
    for (Plug& plug : plugs)
        plug.required = plug.required && (plug.rule->storeys.size() == 1 || isUnaskedKind(plug.rule->kind));
    const bool allTurn = std::ranges::all_of(
        plugs, [](const Plug& plug) { return plug.candidate->room->turns.size() == kTransforms.size(); });
    for (const RoomTemplate* layout : layouts) {
        Problems faults = checkLayout(*layout);
        for (const Transform turn : turnsOf(*layout)) {
            if (!faults.empty()) break;
            const LayoutPlan plan = planLayout(layout->cells, turn);
            faults = checkMatching(*layout, turn, plan, Matching(plan, plugs, random), rules);
            if (const auto hosts = hostsIn(plan, prepared); !hosts) faults.push_back(hosts.error());
            if (allTurn) break;
        }
        append(problems, faults);
    }
    return problems;
}

/// With one door to a hallway.
void addBareRoomIn(const Socket& socket, int storey, Room room, const Project& project, Random& random, Draft& draft) {
    Grid<Structure> tiles = bareRoomFor(socket);
    const std::vector<Door> slots = makeForm({tiles}, project.catalog).slots.alignments.front().doors;
    tiles.moveTo(tilesOf(socket.cells.bounds()).origin());
    std::vector<Door> doors = spreadOverSides(slots, 1, random);
    for (Door& door : doors) door.tiles = door.tiles.moved(tiles.bounds().origin());
    addBareRoom(draft, storey, std::move(room), std::move(tiles), std::move(doors), project);
}

/// Adds the rooms of the sockets that take no template on this storey, and returns the plan of the others.
LayoutPlan addBareRooms(const LayoutPlan& plan, std::span<const size_t> hosts, int storey,
                        const PreparedRules& prepared, Random& random, Draft& draft) {
    const std::vector<Atrium> atria = atriaUnder(draft, storey);
    LayoutPlan rest{plan.hallways, {}};
    for (size_t i = 0; i < plan.sockets.size(); ++i) {
        const Socket& socket = plan.sockets[i];
        const auto liesIn = [&](const Atrium& atrium) {
            return cellsAround(draft.level.storeys[atrium.storey].rooms[atrium.room].tiles.bounds()) ==
                   socket.cells.bounds();
        };
        const auto atrium = std::ranges::find_if(atria, liesIn);
        const bool isOwn = socket.glyph == kStartGlyph ? storey == draft.startStorey : storey == draft.endStorey;
        const bool isEnd = socket.glyph == kStartGlyph || socket.glyph == kEndGlyph;
        if (const auto host = std::ranges::find(hosts, i); host != hosts.end()) {
            addBareRoomIn(socket, storey, shaftRoom(prepared.shafts[host - hosts.begin()], storey, *prepared.rules),
                          *prepared.project, random, draft);
        } else if (isEnd ? isOwn : atrium == atria.end()) {
            rest.sockets.push_back(socket);
        } else if (atrium == atria.end() || !atrium->well.empty()) {
            Room room = galleryOrSpare(draft, {atrium, atrium + (atrium == atria.end() ? 0 : 1)},
                                       tilesOf(socket.cells.bounds()), *prepared.rules);
            if (room.id.empty()) room.id = fmt::format("spare_{}_s{}", i + 1, storey);
            addBareRoomIn(socket, storey, std::move(room), *prepared.project, random, draft);
        }
    }
    return rest;
}

Result<void> layOutSockets(const PreparedRules& prepared, const Attempt& attempt, Draft& draft) {
    const std::vector<const RoomTemplate*> layouts = layoutsFor(*prepared.project, *prepared.rules);
    std::vector<int> weights(layouts.size());
    std::ranges::transform(layouts, weights.begin(),
                           [](const RoomTemplate* layout) { return std::max(layout->weight, 1); });
    Random random(attempt.key / "layout");
    const RoomTemplate& layout = *layouts[random.weighted(weights)];
    const std::vector<Transform> turns = turnsOf(layout);
    const Transform turn = random.pick(turns);
    const LayoutPlan plan = planLayout(layout.cells, turn);

    draft.level.size = plan.hallways.size();
    Zones zones(plan.hallways.bounds());
    for (const Point cell : plan.hallways.bounds()) zones[cell] = plan.hallways[cell] ? kPassageZone : kClosedZone;
    for (DraftStorey& storey : draft.storeys) storey.zones = zones;
    showHallways(draft, attempt);

    const Result<std::vector<size_t>> hosts = hostsIn(plan, prepared);
    if (!hosts) return tl::unexpected(hosts.error());
    std::map<std::string_view, int> ordinals;
    TemplateTally tally;
    for (int storey = 0; storey < draft.level.storeyCount(); ++storey) {
        const LayoutPlan rest = addBareRooms(plan, *hosts, storey, prepared, random, draft);
        std::vector<Plug> plugs = drawPlugs(prepared, storey, rest.sockets.size(), tally, random);
        std::erase_if(plugs, [&](const Plug& plug) {
            return isUnaskedKind(plug.rule->kind) &&
                   storey != (plug.rule->kind == kEndKind ? draft.endStorey : draft.startStorey);
        });
        const Matching matching(rest, plugs, random);
        if (const Problems faults = checkMatching(layout, turn, rest, matching, *prepared.rules); !faults.empty())
            return tl::unexpected(faults.front());
        for (size_t i = 0; i < rest.sockets.size(); ++i) {
            const Plug& plug = *matching.plugOf(i);
            tally.add(*plug.candidate->room);
            const std::string id = roomId(plug.rule->kind, ++ordinals[plug.rule->kind]);
            addRoom(draft, storey, id, *plug.candidate->room, plugIn(plug, rest, rest.sockets[i], random),
                    *prepared.rules);
            if (plug.rule->kind == kStartKind) draft.startRoom = id;
        }
        wallUpBlindWindows(draft.level, storey);
    }
    return {};
}

constinit const LayoutMethod kSocketsMethod{
    .traits = {.takesRoomRules = true, .takesDoorCounts = true, .hasCorridors = true},
    .outline = "layout",
    .check = checkSockets,
    .layOut = layOutSockets,
    .connect = openHallways};

}  // namespace oddfloor
