#include "core/generate/methods/building/building.h"

#include <fmt/format.h>

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/generate/layout/connect.h"
#include "core/generate/layout/entrance.h"
#include "core/generate/methods/building/rooms_of_bays.h"
#include "core/generate/methods/building/sizing.h"
#include "core/rooms/checks/block_checks.h"

namespace oddfloor {
namespace {

struct PreparedBuilding {
    Frame frame;
    /// For each pinned room.
    std::vector<Stances> ofPins;
};

Problem lacksFrontDoor(const RoomTemplate& room) {
    return error(
        "no_front_door", {templatePath(room.name)},
        fmt::format("Template {} has no door slot in an outermost wall, where the corridor of a building runs.",
                    room.name),
        "Paint one there.");
}

const Candidate* candidateOf(const RoomTemplate& room, const PreparedRules& prepared) {
    for (const KindSupply& supply : prepared.supplies)
        if (const auto found = std::ranges::find(supply.candidates, &room, &Candidate::room);
            found != supply.candidates.end())
            return &*found;
    return nullptr;
}

void checkNeighbours(PreparedRules& prepared) {
    const LevelRules& rules = *prepared.rules;
    const std::set<std::string> kinds = rules.roomKinds();
    for (const RoomRule& rule : rules.rooms)
        if (rule.place == RoomPlace::NextTo && !rules.ruleAskingFor(rule.nextTo))
            prepared.problems.push_back(
                error("unknown_kind", {roomRulePath(rules.name, rule.kind) / "next_to"},
                      rule.nextTo.empty() ? "The rule does not say which kind these rooms lie next to."
                                          : fmt::format("The level asks for no room of kind {}.", excerpt(rule.nextTo)),
                      didYouMean(rule.nextTo, {kinds.begin(), kinds.end()}) + "Name a kind that it has."));
}

void prepareBuilding(PreparedRules& prepared) {
    const LevelRules& rules = *prepared.rules;
    checkNeighbours(prepared);
    for (KindSupply& supply : prepared.supplies)
        for (Candidate& candidate : supply.candidates)
            if (!isFragmentKind(supply.rule->kind) &&
                !candidate.ofMethod.emplace<Stances>(*candidate.forms, candidate.room->turns).smallest())
                prepared.problems.push_back(lacksFrontDoor(*candidate.room));

    auto& building = prepared.ofMethod.emplace<PreparedBuilding>();
    building.ofPins.reserve(prepared.pins.size());
    Tenants extra(rules.storeys.count);
    for (const PinnedRoom& pinned : prepared.pins) {
        TransformSet turns = pinned.room->turns;
        turns.add(pinned.pin->turn);
        const Stances& stances = building.ofPins.emplace_back(std::span(pinned.form.get(), 1), turns);
        if (!stances.smallest()) prepared.problems.push_back(lacksFrontDoor(*pinned.room));
        if (!candidateOf(*pinned.room, prepared))
            extra[pinned.pin->storey].push_back({pinned.pin->id, pinned.room, &stances});
    }
    if (hasErrors(prepared.problems)) return;

    if (Result<Frame> frame = fitFrame(prepared, extra))
        building.frame = std::move(*frame);
    else
        prepared.problems.push_back(std::move(frame.error()));
}

Problems checkBuilding(const PreparedRules& prepared) {
    Problems problems;
    for (const std::string& theme : prepared.rules->building.spareThemes)
        appendNew(problems, checkBlocksOf(*prepared.project, theme));
    return problems;
}

Tenants rollTenants(const PreparedRules& prepared, const Attempt& attempt, const Draft& draft) {
    Tenants tenants;
    for (std::vector<ListedRoom>& list : rollRoomLists(prepared, draft, attempt.key / "list", spaceSavingOf(attempt))) {
        std::vector<Tenant>& own = tenants.emplace_back();
        for (ListedRoom& listed : list)
            if (listed.room().role == RoomRole::Asked && !isFragmentKind(listed.room().kind))
                own.push_back({std::move(listed.id), &listed.room(), &stancesOf(*listed.candidate), listed.rule});
    }
    return tenants;
}

/// On the seed that its pins come from, a level is packed as if they were not pinned, so that pinning changes nothing.
/// Returns whether that left each where it is pinned.
bool packAsUnpinned(const PreparedRules& prepared, const Frame& frame, StreamKey key, Seed seed, Tenants& tenants,
                    Bays& bays) {
    for (const PinnedRoom& pinned : prepared.pins) {
        const Candidate* candidate = candidateOf(*pinned.room, prepared);
        if (!candidate || pinned.pin->seed != seed || !pinned.pin->edits.tiles.empty()) return false;
        tenants[pinned.pin->storey].push_back(
            {pinned.pin->id, pinned.room, &stancesOf(*candidate), prepared.rules->ruleAskingFor(pinned.room->kind)});
    }
    bays = packRows(frame, tenants, *prepared.rules, key).value_or(Bays());
    return !bays.empty() && std::ranges::all_of(prepared.rules->pins, [&](const Pin& pin) {
        return std::ranges::any_of(bays[pin.storey], [&](const Bay& bay) {
            return bay.stance && bay.tenant->id == pin.id && bay.stance->placement.transform == pin.turn &&
                   bay.stance->placement.at + bay.origin() == pin.at && bay.stance->placement.form->bays == pin.bays;
        });
    });
}

/// In rectangles that do not overlap.
std::vector<Rect> partsOf(Mask tiles) {
    std::vector<Rect> parts;
    for (const Point first : tiles.bounds()) {
        if (!tiles[first]) continue;
        Rect& part = parts.emplace_back(Rect::at(first));
        for (const Dir way : {Dir::East, Dir::North})
            while (allOf(edgeOf(part, way), [&](Point tile) { return tiles.valueOr(tile + way) != 0; }))
                part = part.united(part.moved(step(way)));
        tiles.fill(part, 0);
    }
    return parts;
}

void layFrame(const Frame& frame, Draft& draft) {
    draft.level.size = frame.corridors.size();
    draft.level.outline = partsOf(frame.outline.tiles);
    Zones zones(frame.corridors.bounds());
    for (const Point cell : zones.bounds()) zones[cell] = frame.corridors[cell] ? kPassageZone : kClosedZone;
    for (DraftStorey& storey : draft.storeys) storey.zones = zones;
}

Result<void> layOutBuilding(const PreparedRules& prepared, const Attempt& attempt, Draft& draft) {
    const auto& [frame, ofPins] = *std::any_cast<PreparedBuilding>(&prepared.ofMethod);
    layFrame(frame, draft);
    showHallways(draft, attempt);

    Tenants tenants = rollTenants(prepared, attempt, draft);
    Bays bays;
    if (prepared.pins.empty() || !packAsUnpinned(prepared, frame, attempt.key / "rows", draft.seed, tenants, bays)) {
        if (!prepared.pins.empty()) tenants = rollTenants(prepared, attempt, draft);
        for (size_t i = 0; const PinnedRoom& pinned : prepared.pins)
            tenants[pinned.pin->storey].push_back({pinned.pin->id, pinned.room, &ofPins[i++], nullptr, &pinned});
        Result<Bays> packed = packRows(frame, tenants, *prepared.rules, attempt.key / "rows");
        if (!packed) return tl::unexpected(std::move(packed.error()));
        bays = std::move(*packed);
    }

    for (int storey = 0; storey < draft.level.storeyCount(); ++storey)
        if (auto added = addRoomsOfBays(bays[storey], frame, storey, prepared, onStorey(attempt.key, storey), draft);
            !added)
            return added;
    if (frame.passage.empty()) return {};
    return addEntranceBelow(cellsAround(frame.passage), prepared, attempt.key / "entrance", draft);
}

}  // namespace

constinit const LayoutMethod kBuildingMethod{.traits = {.takesSize = true,
                                                        .sizesItself = true,
                                                        .takesEntrance = true,
                                                        .takesRoomRules = true,
                                                        .takesRoomCounts = true,
                                                        .takesPins = true,
                                                        .hasCorridors = true,
                                                        .finishesUnasked = true},
                                             .outline = "corridors",
                                             .seatsPins = true,
                                             .prepare = prepareBuilding,
                                             .check = checkBuilding,
                                             .layOut = layOutBuilding,
                                             .connect = openHallways};

}  // namespace oddfloor
